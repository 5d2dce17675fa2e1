// Frees the records of classes whose mirrors have died. The collector does not follow headers, so
// each object of such a class has the mirror in an extra word: see Allocation.cpp.
//
// A thread may be stopped with only the address of a record in hand, on its way from an object that
// is now dead to the mirror. So the first full collection that finds a class dead keeps it, and the
// second frees it. Weak references are cleared by the first.

#include "gc/Unloading.h"

#include "gc/Collector.h"
#include "gc/MortalObjects.h"
#include "objects/Arena.h"

#include <utility>

namespace jaot::gc {
namespace {

std::atomic<abi::ClassRecord *> newest;
/// At the last collection, which marked the mirrors from there on.
abi::ClassRecord *newestMarked;
std::atomic<int> postponements;
std::atomic<int64_t> unloadedCount;

/// A mirror that was made before main lies outside the heap, and stays.
bool isAlive(const abi::ClassRecord &type) { return collector::isMarked(type.mirror); }

void markMirror(const abi::ClassRecord &type) {
  void *mirror = type.mirror;
  markWords({&mirror, 1});
}

void markNew(bool keepsThem) {
  for (abi::ClassRecord *type = newest; keepsThem && type != newestMarked;
       type = lifetimeOf(*type).next)
    markMirror(*type);
  newestMarked = newest;
}

/// Returns the bytes that only those classes hold.
size_t keepNewlyDead() {
  for (abi::ClassRecord *type = newest; type; type = lifetimeOf(*type).next)
    if (isAlive(*type) || postponements != 0)
      lifetimeOf(*type).isDying = false;
  for (abi::ClassRecord *type = newest; type; type = lifetimeOf(*type).next)
    if (!isAlive(*type) && !std::exchange(lifetimeOf(*type).isDying, true))
      markMirror(*type);
  return collector::drain();
}

size_t sweep() {
  size_t keptBytes = keepNewlyDead();
  abi::ClassRecord *first = newest;
  for (abi::ClassRecord **link = &first; abi::ClassRecord *type = *link;) {
    if (isAlive(*type)) {
      link = &lifetimeOf(*type).next;
      continue;
    }
    *link = lifetimeOf(*type).next;
    freeMemoryOf(*type);
    ++unloadedCount;
  }
  newest = newestMarked = first;
  return keptBytes;
}

} // namespace

/// Call once the record has its mirror.
extern "C" void jaot_unloading_track(abi::ClassRecord *type) {
  markNewClasses = markNew;
  sweepClasses = sweep;
  abi::ClassRecord *&next = lifetimeOf(*type).next;
  for (next = newest; !newest.compare_exchange_weak(next, type);) {
  }
}

/// No class is freed while the sum of the changes is above zero.
extern "C" void jaot_unloading_postpone(int change) { postponements += change; }

extern "C" int64_t jaot_unloading_count() { return unloadedCount; }

} // namespace jaot::gc
