// The pauses of the generational collector. docs/internals/collector.md has the design.

#include "gc/Collector.h"

#include "gc/Cards.h"
#include "gc/Collection.h"
#include "gc/MortalObjects.h"
#include "gc/Pacing.h"
#include "gc/References.h"
#include "gc/generational/Background.h"
#include "gc/generational/Helpers.h"
#include "gc/generational/Spans.h"

#include <cstring>
#include <utility>

namespace jaot::gc {
namespace {

constinit Marker leader;
constinit WorkList<Work> dirtyCardsOfPause;
bool hasBackground;

void beginTrace() {
  trace.marker.work.clear();
  trace.marker.postponed.clear();
  trace.nanos = 0;
  memset(heap.traced.words, 0, Bitmap::wordOf(heap.extent) * sizeof(uint64_t));
}

void markFromRoots(Marking marking, Depth depth) {
  leader.marking = marking;
  leader.seeksMortals = depth == Depth::Thorough;
  visitDirtyCards(heap.base, heap.base + heap.extent, [](char *card, char * /*end*/) {
    if (leader.marking != Marking::All)
      leader.addDirtyCard(card);
  });
  if (marking == Marking::YoungDuringTrace)
    for (Work card : leader.work)
      dirtyCardsOfPause.push(card);
  markRoots(depth);
  collector::drain();
  if (marking != Marking::YoungDuringTrace)
    return;
  // An old object that the trace has not reached may be dead, and may only share a dirty card with
  // a live one. Its young objects must survive, but the trace must not take them for roots.
  leader.marking = Marking::Young;
  dirtyCardsOfPause.moveTo(leader.work);
  collector::drain();
  leader.marking = marking;
}

void handOverToTrace() {
  leader.leftForTrace.moveTo(trace.marker.work);
  leader.postponed.moveTo(trace.marker.postponed);
}

/// Call when the young objects are marked. Returns whether all others are too.
bool tryToEndTrace(bool isForced, bool hadCaughtUp) {
  // About two milliseconds.
  constexpr size_t itemsInPause = 100'000;
  handOverToTrace();
  if (isForced)
    scanAll(trace.marker);
  else if (!hadCaughtUp || trace.marker.scan(itemsInPause))
    return false;
  leader.marking = Marking::All;
  while (!trace.marker.postponed.isEmpty())
    discoverReference(trace.marker.postponed.pop());
  trace.marker.work.shrink();
  trace.marker.postponed.shrink();
  return true;
}

} // namespace

namespace collector {

const bool hasGenerations = true;

bool initialize(size_t initialBytes) { return mapHeap(initialBytes); }

void setLimit(size_t bytes) { limitPages(bytes); }

void prepareCollection() {
  startHelpersIfWanted();
  if (measure().old >= leastBytesToTraceConcurrently || stressInterval)
    hasBackground = startBackground();
  suspendBackground();
}

bool collect(Depth depth) {
  if (depth == Depth::Concurrent && !trace.isActive && !hasBackground)
    depth = Depth::Full;
  bool isFull = depth == Depth::Thorough || (depth == Depth::Full && !trace.isActive);
  if (isFull) {
    beginTrace();
    markFromRoots(Marking::All, depth);
  } else if (trace.isActive) {
    bool hadCaughtUp = trace.marker.work.isEmpty();
    markFromRoots(Marking::YoungDuringTrace, Depth::Young);
    isFull = tryToEndTrace(depth == Depth::Full, hadCaughtUp);
  } else if (depth == Depth::Concurrent) {
    beginTrace();
    trace.isActive = true;
    markFromRoots(Marking::YoungDuringTrace, depth);
  } else {
    markFromRoots(Marking::Young, depth);
  }
  finishMarking(isFull);
  handOverToTrace();
  if (isFull) {
    trace.isActive = false;
    std::swap(heap.old, heap.traced);
  }
  sweep(isFull);
  resumeBackground();
  return isFull;
}

bool isTracing() { return trace.isActive; }

int64_t lastTraceNanos() { return trace.nanos; }

bool isMarked(const void *object) {
  size_t offset = heap.offsetOf(object);
  return offset >= heap.extent || findObject(object) != object ||
         (leader.marking == Marking::All ? heap.traced : heap.old).test(offset);
}

void mark(std::span<void *const> words) { leader.mark(words); }

size_t drain() {
  for (;;) {
    scanAll(leader);
    std::span<void *> fields = takeMarkedMortal();
    if (fields.empty())
      return std::exchange(leader.markedBytes, 0);
    leader.mark(fields);
  }
}

} // namespace collector
} // namespace jaot::gc
