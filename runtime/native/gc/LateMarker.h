// Marking after Boehm has finished, for which it has no public way: from the objects that wait for
// their finalizers, and from mortal objects that only the heap holds.

#ifndef JAOT_GC_LATEMARKER_H
#define JAOT_GC_LATEMARKER_H

#include "gc/Kinds.h"
#include "gc/WorkList.h"

namespace jaot::gc {

class LateMarker {
public:
  LateMarker();

  void mark(void *address);
  /// Marks all that the objects marked so far lead to, the mortal ones included.
  void finish();
  /// Of the heap's objects that this has marked.
  size_t markedBytes() const { return bytes; }

private:
  void follow(const Contents &contents);

  WorkList pending;
  size_t bytes = 0;
};

} // namespace jaot::gc

#endif
