// The Java heap on Boehm's collector: its settings, roots, growth and allocation.

#include "gc/Heap.h"

#include "abi/Image.h"
#include "gc/Boehm.h"
#include "gc/ImageRoots.h"
#include "gc/Kinds.h"
#include "gc/LargeArrays.h"
#include "gc/LateMarker.h"
#include "gc/Limit.h"
#include "gc/MortalObjects.h"
#include "gc/Pacing.h"
#include "gc/References.h"
#include "gc/Sizing.h"
#include "gc/StartupObjects.h"
#include "gc/Statistics.h"
#include "gc/Zeroing.h"
#include "objects/Objects.h"

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <unistd.h>

namespace jaot::gc {
namespace {

/// Marker threads start once this much is in use. It is a round figure for the heap that one thread
/// marks in less time than it takes to share out the work.
constexpr size_t parallelMarkingBytes = 16 * megabyte;

struct RegisteredLists {
  abi::FreeLists lists;
  RegisteredLists *next;
};

std::atomic<RegisteredLists *> allLists;
/// Those of the thread that prepares for main, or null.
std::atomic<abi::FreeLists *> startupLists;
GC_push_other_roots_proc pushThreadStacks;

/// What was allocated before the collection in progress, since the one before.
size_t cycleBytes;
std::atomic<bool> markersWanted;

/// The number of threads that are asking for a thorough collection.
std::atomic<int> thoroughRequests;
/// Whether this thread is in System.gc().
thread_local bool isInSystemGc;
bool isThoroughDue;
/// Of the collection in progress.
bool isThorough;
/// The part of this collection's pauseToRunRatio that the pacing leaves out: being thorough, which
/// the next is unlikely to be, and keeping dead classes, which a longer cycle makes no cheaper.
double unpacedShare;
/// The pacing leaves this out too, or each cycle would lengthen the next.
size_t keptGarbageBytes;

/// Zero, or the number of allocations from one forced collection to the next.
uint64_t stressInterval;
std::atomic<uint64_t> stressCount;

void *&nextCell(void *cell) { return *static_cast<void **>(cell); }

void markCells(void *first) {
  for (void *cell = first; cell; cell = nextCell(cell))
    GC_set_mark_bit(cell);
}

void pushRoots() {
  for (RegisteredLists *entry = allLists; entry; entry = entry->next) {
    for (size_t granules = 1; granules <= abi::maxInlineGranules; ++granules) {
      markCells(entry->lists.scanned[granules]);
      markCells(entry->lists.pointerFree[granules]);
    }
  }
  if (pushMoreRoots)
    pushMoreRoots(GC_push_all);
  pushClearedReferences();
  pushBallast();
  if (!isThorough)
    pushStartupObjects();
  // This puts the registers of the collecting thread on its stack.
  __builtin_unwind_init();
  pushThreadStacks();
  if (isThorough) {
    pushRootsAndReachedMortals();
    return;
  }
  // Eagerly, since Boehm aborts if too many ranges wait for it.
  scanWrittenParts(jaot_image.rootsBegin, jaot_image.rootsEnd, GC_push_all_eager);
  const abi::MortalArea &mortal = jaot_image.mortal;
  scanWrittenParts(mortal.begin, mortal.begin + mortal.changingSize, GC_push_all_eager);
}

void endCycle() {
  heapLimit();
  noteHeapReuse();
  GC_prof_stats_s stats;
  GC_get_prof_stats_unsafe(&stats, sizeof stats);
  cycleBytes = stats.bytes_allocd_since_gc;
  noteCollectionStart(isInSystemGc);
  isThorough = isThoroughDue || thoroughRequests != 0;
  if (isThorough)
    beginThoroughMarking();
}

void endMarking() {
  unpacedShare = 0;
  if (isThorough) {
    double before = pauseToRunRatio();
    if (doUnmarkedMortalsMatter() || hasUnmarkedMortalReferent()) {
      markMortalsHeldByHeap();
      LateMarker().finish();
    }
    unpacedShare = pauseToRunRatio() - before;
  }
  clearDeadReferents();
  if (sweepClasses) {
    double before = pauseToRunRatio();
    keptGarbageBytes = sweepClasses();
    unpacedShare += pauseToRunRatio() - before;
  }
  if (isThorough)
    endThoroughMarking();
}

void planNextCycle() {
  GC_prof_stats_s stats;
  GC_get_prof_stats_unsafe(&stats, sizeof stats);
  size_t inUse = stats.heapsize_full - stats.free_bytes_full - ballastBytes();
  inUse -= std::min(inUse, keptGarbageBytes);
  static size_t inUseAfterThorough;
  static unsigned cyclesSinceThorough;
  if (isThorough)
    inUseAfterThorough = inUse;
  cyclesSinceThorough = isThorough ? 0 : cyclesSinceThorough + 1;
  isThoroughDue = isThoroughCollectionDue(inUse, inUseAfterThorough, cyclesSinceThorough);
  GC_set_min_bytes_allocd(
      bytesForNextCycle(inUse, double(cycleBytes) * (pauseToRunRatio() - unpacedShare)));
  if (inUse >= parallelMarkingBytes && stats.markers_m1 == 0)
    markersWanted = true;
}

void onCollectionEvent(GC_EventType event) {
  if (event == GC_EVENT_MARK_END)
    endMarking();
  else if (event == GC_EVENT_RECLAIM_END)
    planNextCycle();
  else if (event == GC_EVENT_START)
    endCycle();
  else if (event == GC_EVENT_END)
    noteCollectionEnd();
}

/// Runs a collection that also finds the dead objects outside the heap. See MortalObjects.h.
void collectThoroughly() {
  ++thoroughRequests;
  GC_gcollect();
  --thoroughRequests;
}

void collectSoftReferents() {
  ++softClearingRequests;
  collectThoroughly();
  --softClearingRequests;
}

/// Returns null, unless the options end the process here.
void *outOfMemory() {
  if (settings.exitsOnOutOfMemory) {
    dprintf(STDOUT_FILENO, "Terminating due to java.lang.OutOfMemoryError: Java heap space\n");
    _exit(3);
  }
  return nullptr;
}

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

/// Collects at the interval that JAOT_GC_STRESS gives. Every fourth collection is thorough, so that
/// both sorts are tested.
void collectForStress() {
  uint64_t count = ++stressCount;
  if (count % (4 * stressInterval) == 0)
    collectThoroughly();
  else if (count % stressInterval == 0)
    GC_gcollect();
}

/// Null for objects that do not come from a thread's lists.
void **listFor(abi::FreeLists &lists, size_t granules, uint32_t classFlags) {
  if (granules > abi::maxInlineGranules || classFlags & abi::IsReference || stressInterval)
    return nullptr;
  return &(classFlags & abi::HasReferences ? lists.scanned : lists.pointerFree)[granules];
}

void *pop(void **list) {
  void *cell = *list;
  *list = nextCell(cell);
  // A collection can start at any instruction, and follows the links from the head.
  std::atomic_signal_fence(std::memory_order_seq_cst);
  nextCell(cell) = nullptr;
  return cell;
}

void *tryAllocate(void **list, size_t bytes, int kind) {
  if (!list)
    return GC_malloc_kind(bytes, kind);
  GC_generic_malloc_many(bytes, kind, list);
  return *list ? pop(list) : nullptr;
}

[[gnu::noinline]] void *allocateFromCollector(void **list, size_t bytes, int kind) {
  if (bytes > megabyte && bytes > heapLimit())
    return outOfMemory();
  if (stressInterval)
    collectForStress();
  // Not in planNextCycle, which runs under the lock that this takes.
  if (markersWanted.load(std::memory_order_relaxed) && markersWanted.exchange(false))
    GC_start_mark_threads();

  if (void *memory = tryAllocate(list, bytes, kind))
    return memory;
  // At the limit Boehm gives up without collecting, if it thinks the last collection recent.
  GC_gcollect();
  if (void *memory = tryAllocate(list, bytes, kind))
    return memory;
  for (void (*collect)() : {collectThoroughly, collectSoftReferents}) {
    collect();
    if (void *memory = tryAllocate(list, bytes, kind))
      return memory;
    if (void *memory = allocateInNewSpace(bytes, kind))
      return memory;
  }
  return outOfMemory();
}

/// Not inlined, so that the common path of `allocate` needs no frame.
[[gnu::noinline]] void *allocateLargeArray(size_t bytes) {
  size_t offset = chooseLargeArrayOffset(bytes);
  auto *memory = static_cast<char *>(allocateFromCollector(nullptr, offset + bytes, GC_I_PTRFREE));
  if (!memory)
    return nullptr;
  jaot_gc_memset(memory + offset, 0, bytes);
  return memory + offset;
}

/// Boehm's own choice is SIGPWR and SIGXCPU, which a Java program may handle or die of. The JDK has
/// SIGRTMAX-2 and threads/Sampling.h SIGRTMAX-3, so the collector takes the next two. gdb would
/// stop at those, so under -g it takes two that gdb passes on in silence.
void chooseSignals() {
  bool isForDebugger = jaot_image.flags & abi::HasDebugInformation;
  GC_set_suspend_signal(isForDebugger ? SIGVTALRM : SIGRTMAX - 4);
  GC_set_thr_restart_signal(isForDebugger ? SIGURG : SIGRTMAX - 5);
}

/// Libraries often block all signals on their threads, and the collector could then not stop one.
void unblockSignals() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, GC_get_suspend_signal());
  sigaddset(&signals, GC_get_thr_restart_signal());
  pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
}

} // namespace

void initialize(void *stackBase) {
  GC_stack_base base = {stackBase};
  GC_set_stackbottom(nullptr, &base);
  GC_set_all_interior_pointers(0);
  GC_set_pages_executable(0);
  GC_set_no_dls(1);
  GC_set_dont_precollect(1);
  GC_set_min_bytes_allocd(firstCycleBytes);
  // Boehm divides the heap's size by this, both for its own least room between collections and for
  // its step of growth. It is raised from the default of 3, so that Pacing.h decides.
  GC_set_free_space_divisor(8);
  GC_set_markers_count(machine::processorCount());
  chooseSignals();
  GC_set_warn_proc(GC_ignore_warn_proc);
  GC_init();

  GC_clear_roots();
  pushThreadStacks = GC_get_push_other_roots();
  GC_set_push_other_roots(pushRoots);
  GC_set_on_collection_event(onCollectionEvent);
  initializeKinds();
  initializeReferences();
  initializeLargeArrays();

  // The minimum counts only from the first collection, which would come when the heap first fills.
  size_t initial = firstCycleBytes;
  if (hasHeapOptions())
    initial = std::min(std::max(chooseHeapSizes().initial, initial), heapLimit());
  if (!GC_expand_hp(initial - std::min(initial, GC_get_heap_size()))) {
    fprintf(stderr, "Error: no memory for an initial heap of %zu MB\n", initial / megabyte);
    _exit(1);
  }
  initializeStatistics(GC_get_heap_size());
  stressInterval = readStressInterval();
}

bool initializeOnForeignThread() {
  chooseSignals();
  struct sigaction present;
  sigaction(GC_get_suspend_signal(), nullptr, &present);
  bool isSignalTaken = present.sa_handler != SIG_DFL && present.sa_handler != SIG_IGN;
  GC_stack_base base;
  if (isSignalTaken || GC_get_stack_base(&base) != GC_SUCCESS)
    return false;
  initialize(base.mem_base);
  unblockSignals();
  return true;
}

int createThread(const pthread_attr_t &attributes, void *(*run)(void *), void *argument) {
  pthread_t thread;
  return GC_pthread_create(&thread, &attributes, run, argument);
}

void acceptForeignThreads() { GC_allow_register_threads(); }

bool registerThread() {
  unblockSignals();
  GC_stack_base base;
  return GC_get_stack_base(&base) == GC_SUCCESS && GC_register_my_thread(&base) == GC_SUCCESS;
}

void unregisterThread() { GC_unregister_my_thread(); }

abi::FreeLists *createFreeLists() {
  auto *entry = static_cast<RegisteredLists *>(calloc(1, sizeof(RegisteredLists)));
  if (!entry)
    return nullptr;
  while (!allLists.compare_exchange_weak(entry->next, entry)) {
  }
  return &entry->lists;
}

void *allocate(abi::FreeLists &lists, size_t bytes, uint32_t classFlags) {
  size_t granules = (bytes + abi::granuleSize - 1) / abi::granuleSize;
  void **list = listFor(lists, granules, classFlags);
  if (list && *list)
    return pop(list);
  size_t size = granules * abi::granuleSize;
  if (&lists == startupLists.load(std::memory_order_relaxed) &&
      !(classFlags & (abi::IsReference | abi::CanBeUnloaded)))
    if (void *memory = allocateStartupObject(size, classFlags & abi::HasReferences))
      return memory;
  if (size >= leastLargeArrayBytes && !(classFlags & abi::HasReferences))
    return allocateLargeArray(size);
  return allocateFromCollector(list, size, kindFor(classFlags));
}

void beginStartup(abi::FreeLists &lists) {
  initializeStartupObjects();
  startupLists = &lists;
}

extern "C" void jaot_heap_end_startup() { startupLists = nullptr; }

FrozenStack *allocateFrozenStack(const abi::ClassRecord &longArray, size_t capacity) {
  prepareFrozenStackKind();
  auto *stack = static_cast<FrozenStack *>(
      allocateFromCollector(nullptr, sizeof(FrozenStack) + capacity, frozenStackKind));
  if (stack) {
    stack->array.header.classRef = addressOf(&longArray);
    stack->array.length = (GC_size(stack) - sizeof(abi::Array)) / sizeof(long);
  }
  return stack;
}

extern "C" void jaot_heap_collect() {
  isInSystemGc = true;
  collectThoroughly();
  isInSystemGc = false;
}

void interruptAllThreads() {
  GC_stop_world_external();
  GC_start_world_external();
}

bool usesSignal(int number) {
  return number == GC_get_suspend_signal() || number == GC_get_thr_restart_signal();
}

} // namespace jaot::gc
