// Boehm's collector as an allocator and a marker. The runtime stops the threads and finds the roots
// itself, and calls Boehm only under the heap's lock. Each collection is full.

#include "gc/Collector.h"

#include "gc/Collection.h"
#include "gc/MortalObjects.h"
#include "gc/Mutators.h"
#include "gc/Pacing.h"
#include "gc/References.h"
#include "gc/boehm/Kinds.h"
#include "gc/boehm/LateMarker.h"
#include "gc/boehm/Limit.h"
#include "gc/boehm/Supplies.h"
#include "gc/boehm/Zeroing.h"
#include "system/Machine.h"

#include <csignal>

namespace jaot::gc {
namespace {

/// Marker threads start once this much is in use. It is a round figure for the heap that one thread
/// marks in less time than it takes to share out the work.
constexpr size_t parallelMarkingBytes = 16 * megabyte;

size_t oldBytes;

// Of the collection in progress.
bool isThorough;
bool hasBoehmFinished;

void pushRoots() {
  markRoots(isThorough ? Depth::Thorough : Depth::Full);
  pushBallast();
  // Boehm does not see references to mortal objects. Those that the roots lead to go first.
  for (std::span<void *> fields; !(fields = takeMarkedMortal()).empty();)
    markWords(fields);
}

void endMarking() {
  hasBoehmFinished = true;
  if (isThorough && (doUnmarkedMortalsMatter() || hasUnmarkedMortalReferent()))
    markMortalsHeldByHeap();
  finishLateMarking();
  finishMarking(/*isFull=*/true);
  forgetDeadReferences();
}

void onCollectionEvent(GC_EventType event) {
  if (event == GC_EVENT_MARK_END)
    endMarking();
}

GC_prof_stats_s readStatistics() {
  GC_prof_stats_s stats;
  GC_get_prof_stats_unsafe(&stats, sizeof stats);
  return stats;
}

/// Boehm installs handlers for two signals, which it never sends, since it knows of no thread.
void startWithoutThreads() {
  int unused = stopSignal() == SIGVTALRM ? SIGURG : stopSignal() - 1;
  struct sigaction before;
  sigaction(unused, nullptr, &before);
  GC_set_suspend_signal(stopSignal());
  GC_set_thr_restart_signal(unused);
  GC_stack_base base = {__builtin_frame_address(0)};
  GC_set_stackbottom(nullptr, &base);
  GC_init();
  GC_unregister_my_thread();
  sigaction(unused, &before, nullptr);
}

} // namespace

/// The build points Boehm's calls of GC_reset_finalizer_nested here. That would look for Boehm's
/// own record of the collecting thread.
extern "C" void jaot_gc_pass_over_thread() {}

namespace collector {

const bool hasGenerations = false;

bool initialize(size_t initialBytes) {
  GC_set_all_interior_pointers(0);
  GC_set_pages_executable(0);
  GC_set_no_dls(1);
  GC_set_dont_precollect(1);
  GC_set_markers_count(machine::processorCount());
  GC_set_warn_proc(GC_ignore_warn_proc);
  startWithoutThreads();
  GC_disable();
  // It divides the heap's size by this for its step of growth, which Pacing.h is to decide.
  GC_set_free_space_divisor(32);
  GC_clear_roots();
  GC_set_push_other_roots(pushRoots);
  GC_set_on_collection_event(onCollectionEvent);
  initializeKinds();
  initializeSupplies();
  return GC_expand_hp(initialBytes - std::min(initialBytes, GC_get_heap_size()));
}

uint32_t saltOf(const void * /*object*/) { return 0; }

HeapSize measure() {
  GC_prof_stats_s stats = readStatistics();
  return {oldBytes, stats.bytes_allocd_since_gc,
          stats.heapsize_full - stats.unmapped_bytes - ballastBytes()};
}

int markerCount() { return GC_get_parallel() + 1; }

void prepareCollection() {
  if (oldBytes >= parallelMarkingBytes)
    GC_start_mark_threads();
}

bool collect(Depth depth) {
  noteHeapReuse();
  withdrawSupplies();
  isThorough = depth == Depth::Thorough;
  hasBoehmFinished = false;
  GC_enable();
  GC_gcollect();
  GC_disable();
  GC_prof_stats_s stats = readStatistics();
  oldBytes = stats.heapsize_full - stats.free_bytes_full - ballastBytes();
  return true;
}

bool isTracing() { return false; }

int64_t lastTraceNanos() { return 0; }

/// Boehm unmaps the blocks that have stayed free for a few collections.
void trim(size_t /*spareBytes*/, bool /*isUrgent*/) {}

void *findObject(const void *address) {
  bool isPlausible =
      address >= GC_least_plausible_heap_addr && address <= GC_greatest_plausible_heap_addr;
  return isPlausible ? GC_base(const_cast<void *>(address)) : nullptr;
}

bool isMarked(const void *object) {
  // A large array does not start where its memory does.
  void *base = findObject(object);
  return !base || GC_is_marked(base);
}

void mark(std::span<void *const> words) {
  if (!hasBoehmFinished)
    GC_push_all_eager(const_cast<void **>(words.data()),
                      const_cast<void **>(words.data() + words.size()));
  else
    for (void *word : words)
      markLate(word);
}

size_t drain() { return finishLateMarking(); }

} // namespace collector
} // namespace jaot::gc
