#include "gc/generational/Background.h"

#include "gc/Collection.h"
#include "gc/Pacing.h"
#include "gc/generational/Helpers.h"
#include "system/Futex.h"

#include <atomic>
#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>

extern "C" int64_t jaot_monotonic_nanos();

namespace jaot::gc {
namespace {

constexpr int64_t second = 1'000'000'000;

bool hasStarted;
constinit Mutex traceMutex;
std::atomic<bool> isPauseWanted;
/// The number of collections.
std::atomic<uint32_t> pauses;
/// The idle memory to keep. The heap's lock guards it.
size_t spareBytes = SIZE_MAX;

/// Returns whether a trace has run out of work, and waits for a collection to end it.
bool traceUntilPause() {
  MutexLock lock(traceMutex);
  int64_t start = jaot_monotonic_nanos();
  constexpr size_t itemsPerRound = 512;
  while (!isPauseWanted && trace.marker.scan(itemsPerRound)) {
  }
  trace.nanos += trace.isActive ? jaot_monotonic_nanos() - start : 0;
  return trace.isActive && trace.marker.work.isEmpty();
}

/// Returns whether more is left.
bool releaseSome(size_t most) {
  size_t excess = idlePageBytes() - std::min(idlePageBytes(), spareBytes);
  return excess != 0 && releasePages(std::min(excess, most));
}

/// In small steps, since threads that allocate need the lock.
void releaseGradually() {
  for (uint32_t seen = pauses; seen == pauses; sched_yield())
    if (MutexLock lock(heapMutex); !releaseSome(2 * megabyte))
      return;
}

/// The first touch of a page costs more than filling it with objects, so this thread does it.
void faultAhead() {
  std::span<char> pages;
  {
    MutexLock lock(heapMutex);
    pages = choosePagesToFault();
  }
  // In steps, since other threads cannot map memory during one.
  constexpr size_t step = 2 * megabyte;
  for (size_t offset = 0; offset < pages.size(); offset += step)
    madvise(&pages[offset], std::min(step, pages.size() - offset), MADV_POPULATE_WRITE);
}

void *run(void * /*unused*/) {
  prctl(PR_SET_NAME, "GC Background");
  // An idle program may drop objects without allocating, but each look finds that less likely.
  constexpr int64_t shortestIdle = 2 * second, longestIdle = 300 * second;
  int64_t idle = shortestIdle;
  for (uint32_t afterOwn = 0;;) {
    uint32_t seen = pauses;
    faultAhead();
    bool hasCaughtUp = traceUntilPause();
    if (!isPauseWanted)
      releaseGradually();
    idle = seen == afterOwn ? idle : shortestIdle;
    if (futexWait(&pauses, seen, jaot_monotonic_nanos() + (hasCaughtUp ? second / 20 : idle)))
      continue;
    MutexLock lock(heapMutex);
    if (seen != pauses || (!trace.isActive && !isTraceOverdue()))
      continue;
    idle = trace.isActive ? idle : std::min(2 * idle, longestIdle);
    collect(trace.isActive ? Depth::Young : Depth::Concurrent, Cause::Timer);
    afterOwn = pauses;
  }
}

} // namespace

bool startBackground() { return hasStarted = hasStarted || startCollectorThread(run, nullptr); }

void suspendBackground() {
  isPauseWanted = true;
  traceMutex.lock();
}

void resumeBackground() {
  isPauseWanted = false;
  traceMutex.unlock();
  ++pauses;
  if (hasStarted)
    futexWakeOne(&pauses);
}

void collector::trim(size_t spare, bool isUrgent) {
  spareBytes = spare;
  if (isUrgent || !hasStarted)
    releaseSome(SIZE_MAX);
}

} // namespace jaot::gc
