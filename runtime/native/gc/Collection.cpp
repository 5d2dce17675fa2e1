#include "gc/Collection.h"

#include "gc/Bursts.h"
#include "gc/Cards.h"
#include "gc/Check.h"
#include "gc/HeapLimit.h"
#include "gc/MortalObjects.h"
#include "gc/Pacing.h"
#include "gc/References.h"
#include "gc/Stacks.h"
#include "gc/StartupObjects.h"
#include "gc/Unloading.h"

#include <utility>

namespace jaot::gc {
namespace {

constinit Pacing pacing;
constinit Bursts bursts;
uint64_t lastEnd;

// Of the collection in progress.
bool isThorough;
/// The pacing leaves these out, or each cycle would lengthen the next.
size_t keptGarbageBytes;

void markRange(char *from, char *end) {
  markWords({reinterpret_cast<void **>(from), reinterpret_cast<void **>(end)});
}

void markImage(Depth depth) {
  char *roots = jaot_image.rootsBegin;
  const abi::MortalArea &mortal = jaot_image.mortal;
  visitWrittenCards(roots, jaot_image.rootsEnd, depth != Depth::Young, markRange);
  visitWrittenCards(mortal.begin, mortal.begin + mortal.changingSize, depth != Depth::Young,
                    isThorough ? [](char *, char *) {} : markRange);
  if (!isThorough) {
    markRange(startupArea().begin, startupArea().begin + startupArea().changingSize);
    return;
  }
  for (uint32_t piece : std::span(jaot_image.linkedRoots, jaot_image.linkedRootCount))
    markRange(roots + piece, std::min(roots + piece + abi::rootPieceSize, jaot_image.rootsEnd));
}

/// Unlike a field, a word of a frame may point into the middle of an object.
template <bool mayBeFresh> void markStackWord(void *word) {
  void *object = collector::findObject(word);
  if (!object) {
    if (isThorough)
      markMortalAround(word);
    return;
  }
  collector::mark({&object, 1});
  if (size_t bytes = mayBeFresh ? collector::contentsOf(object).words.size_bytes() : 0;
      bytes != 0 && bytes <= abi::maxInlineSize)
    dirtyCards(object, bytes);
}

void markStacks(Depth depth) {
  // A trace keeps whatever any pause within it finds, so one dead word would keep old garbage.
  bool skipsDead = depth != Depth::Young || collector::isTracing();
  for (Mutator *thread = firstMutator(); thread; thread = thread->next) {
    // Such a thread may be about to fill in a new object. See abi/Cards.h.
    bool isRunning = !(thread->state & Mutator::Blocked) || thread->isAllocating;
    // All that an idle thread holds is old.
    if (isRunning || thread->hasRun || depth != Depth::Young)
      forEachStackWord(*thread, skipsDead, isRunning ? markStackWord<true> : markStackWord<false>);
    thread->hasRun = isRunning;
  }
}

} // namespace

void initializeCollections(size_t initialHeap) { pacing.start(initialHeap); }

bool isCollectionDue(size_t bytes) {
  size_t young = collector::measure().young;
  return young != 0 && young + bytes > pacing.room();
}

Depth nextDepth() {
  size_t old = collector::measure().old;
  if (collector::isTracing())
    return pacing.hasOutrunTrace(old) ? Depth::Full : Depth::Young;
  bool isLarge = collector::hasGenerations && old >= leastBytesToTraceConcurrently;
  if (isLarge)
    return pacing.isFullDue(old) || pacing.hasSettled(old) || isTraceOverdue() ? Depth::Concurrent
                                                                               : Depth::Young;
  if (pacing.isThoroughDue(uptime()))
    return Depth::Thorough;
  return pacing.isFullDue(old) || pacing.isFullCheaper() || !collector::hasGenerations
             ? Depth::Full
             : Depth::Young;
}

bool isTraceOverdue() { return pacing.isOverdue(uptime()); }

void markRoots(Depth depth) {
  isThorough = depth == Depth::Thorough;
  if (isThorough)
    beginThoroughMarking();
  markImage(depth);
  cleanCards();
  markStacks(depth);
  if (visitMoreRoots)
    visitMoreRoots(markWords);
  visitClearedReferences(markWords);
  if (markNewClasses)
    markNewClasses(/*keepsThem=*/depth < Depth::Full);
}

void finishMarking(bool isFull) {
  clearDeadReferents();
  keptGarbageBytes = isFull && sweepClasses ? sweepClasses() : 0;
  // Those that only finalizers and dying classes lead to.
  clearDeadReferents();
  if (isThorough)
    endThoroughMarking();
  if (isChecking)
    checkMarks();
}

void collect(Depth depth, Cause cause) {
  size_t limit = heapLimit();
  collector::prepareCollection();
  HeapSize before = collector::measure();
  Collection record = beginRecord(cause);
  bool wasTracing = collector::isTracing();
  size_t runningThreads = stopTheWorld();
  bool wasFull = collector::collect(depth);
  resumeTheWorld();
  announceClearedReferences();
  bool wasConcurrent = wasFull && wasTracing && depth != Depth::Thorough;
  endRecord(record, wasFull, wasConcurrent);

  size_t old = collector::measure().old;
  Pacing::Cycle cycle = {.running = record.start - std::exchange(lastEnd, record.end),
                         .start = record.start,
                         .end = record.end,
                         .allocated = before.young,
                         .oldBefore = before.old,
                         .oldAfter = old - std::min(old, keptGarbageBytes),
                         .runningThreads = runningThreads,
                         .limit = limit};
  if (depth == Depth::Concurrent)
    pacing.noteTraceStart(old);
  if (wasFull)
    pacing.noteFull(cycle,
                    record.end - record.start + (wasConcurrent ? collector::lastTraceNanos() : 0),
                    depth == Depth::Thorough);
  else
    pacing.noteYoung(cycle);
  if (!collector::hasGenerations)
    pacing.leaveRoomForFull(cycle);
  bool isBusy = cause != Cause::Request && before.young >= megabyte;
  size_t kept = bursts.bytesToKeep(before.old + before.young, pacing.neededBytes(old, before.young),
                                   record.end, isBusy);
  collector::trim(kept - old, cause == Cause::Request);
}

} // namespace jaot::gc
