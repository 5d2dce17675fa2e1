// Starting the collector, and the requests that Java code makes of it.

#include "gc/Heap.h"

#include "gc/Check.h"
#include "gc/Collection.h"
#include "gc/Mutators.h"
#include "gc/Pacing.h"
#include "gc/References.h"
#include "gc/Sizing.h"

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <unistd.h>

namespace jaot::gc {
namespace {

uint64_t readStressInterval() {
  const char *text = getenv("JAOT_GC_STRESS");
  if (!text)
    return 0;
  char *end;
  int64_t interval = strtoll(text, &end, 10);
  if (*end || interval < 0) {
    fprintf(stderr, "JAOT_GC_STRESS must be a number of allocations, not '%s'\n", text);
    _exit(1);
  }
  return interval;
}

} // namespace

void initialize() {
  HeapSizes sizes = hasHeapOptions() ? chooseHeapSizes() : HeapSizes{0, UINT64_MAX};
  size_t initial = std::min(std::max(sizes.initial, firstCycleBytes), sizes.limit);
  if (!collector::initialize(initial)) {
    fprintf(stderr, "Error: no memory for an initial heap of %zu MB\n", initial / megabyte);
    _exit(1);
  }
  if (hasHeapOptions())
    collector::setLimit(sizes.limit);
  installStopHandler();
  initializeReferences();
  initializeCollections(initial);
  initializeStatistics(initial);
  stressInterval = readStressInterval();
  isChecking = stressInterval != 0 || getenv("JAOT_GC_CHECK");
}

bool initializeInLibrary() {
  struct sigaction present;
  sigaction(stopSignal(), nullptr, &present);
  if (present.sa_handler != SIG_DFL && present.sa_handler != SIG_IGN)
    return false;
  initialize();
  return true;
}

bool registerThread(void *stackBase) {
  if (jaot_mutator.isListed)
    return false;
  MutexLock lock(heapMutex);
  addMutator(stackBase);
  return true;
}

void unregisterThread() {
  MutexLock lock(heapMutex);
  removeMutator();
}

abi::Runs *createRuns() { return collector::newRuns(); }

void interruptAllThreads() {
  MutexLock lock(heapMutex);
  stopTheWorld();
  resumeTheWorld();
}

extern "C" [[gnu::visibility("hidden")]] void jaot_collect_on_request() {
  MutexLock lock(heapMutex);
  collect(Depth::Thorough, Cause::Request);
}

JAOT_DEFINE_BLOCKED(jaot_heap_collect, jaot_collect_on_request)

extern "C" int32_t jaot_identity_hash(const abi::Object *object) {
  // 2^64 divided by the golden ratio. Multiplying by it spreads neighbouring numbers apart.
  constexpr uint64_t scrambler = 0x9E3779B97F4A7C15;
  uint64_t salt = collector::saltOf(object) * scrambler;
  uint64_t place = reinterpret_cast<uintptr_t>(object) / sizeof(void *) + (salt ^ salt >> 32);
  auto hash = int32_t(place * scrambler >> 33);
  return hash == 0 ? 1 : hash;
}

} // namespace jaot::gc
