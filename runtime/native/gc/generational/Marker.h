// Marks objects and scans them. Any word may or may not be a reference, so each is checked against
// the tables: it must be the start of a cell that is old or was handed out.

#ifndef JAOT_GC_GENERATIONAL_MARKER_H
#define JAOT_GC_GENERATIONAL_MARKER_H

#include "gc/Collector.h"
#include "gc/WorkList.h"
#include "gc/generational/Pages.h"

namespace jaot::gc {

enum class Marking : uint8_t {
  /// Makes the young objects old.
  Young,
  /// The same during a concurrent trace, from the roots and the traced objects alone. They count as
  /// traced, and the old objects that they refer to are left for the trace.
  YoungDuringTrace,
  /// Traces the old objects, and passes over the young. Only this may run beside the program.
  Old,
  /// Traces all objects.
  All,
};

/// Words that have yet to be scanned.
struct Work {
  enum Shape : size_t { // NOLINT(performance-enum-size): it shares a word
    Object,
    /// Of an array.
    Piece,
    /// The objects under a dirty card that are old, or during a trace, traced.
    Card,
  };

  char *begin;
  size_t bytes : 62;
  Shape shape : 2;
};

class Marker {
public:
  void mark(std::span<void *const> words);
  void addDirtyCard(char *card);

  /// Does about so many items of its work, and returns whether any is left.
  bool scan(size_t items);

  Marking marking = Marking::Young;
  /// For a thorough collection.
  bool seeksMortals = false;
  /// Whether other markers run at the same time.
  bool isOneOfSeveral = false;

  WorkList<Work> work;
  WorkList<Work> leftForTrace;
  /// References whose referents only the end of the trace can judge.
  WorkList<void *> postponed;
  size_t markedBytes = 0;
};

} // namespace jaot::gc

#endif
