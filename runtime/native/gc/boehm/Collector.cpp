// Boehm's collector as an allocator and a marker. The runtime stops the threads and finds the roots
// itself, and calls Boehm only under the heap's lock.

#include "gc/Collector.h"

#include "gc/Cards.h"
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

/// Boehm has no public way to choose between a partial collection and a full one.
extern "C" int GC_need_full_gc;

namespace jaot::gc {
namespace {

/// Marker threads start once this much is in use. It is a round figure for the heap that one thread
/// marks in less time than it takes to share out the work.
constexpr size_t parallelMarkingBytes = 16 * megabyte;

size_t oldBytes;

// Of the collection in progress.
Depth currentDepth;
bool hasBoehmFinished;

void pushOldObjectsIn(char *from, char *end) {
  size_t size = 0;
  for (char *cell = static_cast<char *>(GC_base(from)); cell && cell < end; cell += size) {
    if (isPointerFree(GC_get_kind_and_size(cell, &size)))
      return;
    if (GC_base(cell) != cell || !GC_is_marked(cell))
      continue;
    Contents contents = collector::contentsOf(cell);
    void **first = std::max(contents.words.data(), reinterpret_cast<void **>(from));
    void **last = std::min(std::to_address(contents.words.end()), reinterpret_cast<void **>(end));
    if (contents.kind != Kind::Frames)
      GC_push_all_eager(first, last);
    for (; contents.kind == Kind::Frames && first < last; ++first)
      if (void *object = GC_base(*first))
        GC_push_all_eager(&object, &object + 1);
  }
}

void pushRoots() {
  visitDirtyCards(
      static_cast<char *>(GC_least_plausible_heap_addr),
      static_cast<char *>(GC_greatest_plausible_heap_addr),
      currentDepth == Depth::Young ? pushOldObjectsIn : [](char *, char *) {});
  markRoots(currentDepth);
  pushBallast();
  // Boehm does not see references to mortal objects. Those that the roots lead to go first.
  for (std::span<void *> fields; !(fields = takeMarkedMortal()).empty();)
    markWords(fields);
}

void endMarking() {
  hasBoehmFinished = true;
  if (currentDepth == Depth::Thorough && (doUnmarkedMortalsMatter() || hasUnmarkedMortalReferent()))
    markMortalsHeldByHeap();
  finishLateMarking();
  finishMarking(currentDepth != Depth::Young);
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
  GC_enable_incremental();
  GC_unregister_my_thread();
  sigaction(unused, &before, nullptr);
}

} // namespace

namespace collector {

const bool tracesConcurrently = false;

bool initialize(size_t initialBytes) {
  GC_set_all_interior_pointers(0);
  GC_set_pages_executable(0);
  GC_set_no_dls(1);
  GC_set_dont_precollect(1);
  // Boehm then keeps its marks, and looks at no page that it is not told of.
  GC_set_manual_vdb_allowed(1);
  GC_set_time_limit(GC_TIME_UNLIMITED);
  GC_set_full_freq(INT32_MAX);
  GC_set_markers_count(machine::processorCount());
  GC_set_warn_proc(GC_ignore_warn_proc);
  startWithoutThreads();
  GC_disable();
  // It divides the heap's size by this for its step of growth, and for its least room.
  GC_set_free_space_divisor(1024);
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
  currentDepth = depth == Depth::Concurrent ? Depth::Full : depth;
  hasBoehmFinished = false;
  GC_enable();
  if (currentDepth == Depth::Young) {
    GC_need_full_gc = 0;
    GC_collect_a_little();
  }
  // Boehm refuses a partial collection if little was allocated.
  if (!hasBoehmFinished) {
    currentDepth = std::max(currentDepth, Depth::Full);
    GC_gcollect();
  }
  GC_disable();
  GC_prof_stats_s stats = readStatistics();
  oldBytes = stats.heapsize_full - stats.free_bytes_full - ballastBytes();
  return currentDepth != Depth::Young;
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
