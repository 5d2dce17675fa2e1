// A thread first tries to allocate while it runs, with its stop put off. If it has to wait or to
// collect, it starts again in a blocked call. That is a tail call, so the collector sees the frames
// of compiled code and nothing stale below them.

#include "gc/Allocation.h"

#include "gc/Collection.h"
#include "gc/FrozenStacks.h"
#include "gc/Heap.h"
#include "gc/HeapLimit.h"
#include "gc/Mutators.h"
#include "gc/Pacing.h"
#include "gc/References.h"
#include "gc/StartupObjects.h"

#include <utility>

namespace jaot::gc {
namespace {

/// Those of the thread that prepares for main, or null.
std::atomic<abi::Runs *> startupRuns;
std::atomic<uint64_t> stressCount;

/// In place of an array's length: an instance. A FrozenStack has its own entry.
constexpr int32_t noLength = -1;

struct Request {
  Request(const abi::ClassRecord &type, int32_t length) : type(type), length(length) {
    size_t own = length == noLength ? type.size : sizeof(abi::Array) + size_t{type.size} * length;
    bytes = abi::cellSizeFor(own, /*hasFineSizes=*/true);
    if (type.flags & abi::CanBeUnloaded)
      bytes += sizeof(void *);
    bytes = abi::cellSizeFor(bytes, collector::hasFineSizes && length == noLength);
    if (type.flags & abi::IsReference)
      kind = Kind::Reference;
    else
      kind = type.flags & abi::HasReferences ? Kind::Scanned : Kind::PointerFree;
  }

  abi::Object *initialize(void *cell) const {
    if (!cell)
      return nullptr;
    auto *object = static_cast<abi::Object *>(cell);
    object->classRef = addressOf(&type);
    if (length != noLength)
      asArray(*object).length = length;
    if (type.flags & abi::CanBeUnloaded)
      static_cast<abi::Object **>(cell)[bytes / sizeof(void *) - 1] = type.mirror;
    return published(object);
  }

  const abi::ClassRecord &type;
  int32_t length;
  size_t bytes;
  Kind kind;
};

Request requestForFrames(const abi::ClassRecord &longArray, int32_t capacity) {
  Request request(longArray,
                  int32_t((sizeof(FrozenStack) - sizeof(abi::Array) + capacity + sizeof(long) - 1) /
                          sizeof(long)));
  request.kind = Kind::Frames;
  return request;
}

bool tryToResupply(abi::Runs &runs, const Request &request) {
  // Most holders of the lock are done sooner than a thread could go to sleep.
  constexpr int attempts = 100;
  // Zeroing so much would delay a collection, and the limit has to be known.
  if (request.bytes > megabyte || !heapMutex.tryLock(attempts))
    return false;
  bool hasSupply =
      !isCollectionDue(request.bytes) && collector::resupply(runs, request.bytes, request.kind);
  heapMutex.unlock();
  return hasSupply;
}

abi::Object *allocateWhileRunning(abi::Runs &runs, const Request &request) {
  Uninterrupted scope;
  if (stressInterval && ++stressCount % stressInterval == 0) [[unlikely]]
    return nullptr;
  void *cell = nullptr;
  if (&runs == startupRuns.load(std::memory_order_relaxed) && request.kind <= Kind::Scanned &&
      !(request.type.flags & abi::CanBeUnloaded)) [[unlikely]]
    cell = allocateStartupObject(request.bytes, request.kind == Kind::Scanned);
  if (!cell)
    cell = collector::takeCell(runs, request.bytes, request.kind);
  if (!cell && tryToResupply(runs, request))
    cell = collector::takeCell(runs, request.bytes, request.kind);
  return request.initialize(cell);
}

/// Goes through all depths, and lets young collections come during a concurrent trace.
void collectForStress() {
  static uint64_t done;
  constexpr Depth depths[] = {Depth::Young, Depth::Young, Depth::Young,    Depth::Concurrent,
                              Depth::Young, Depth::Young, Depth::Young,    Depth::Full,
                              Depth::Young, Depth::Young, Depth::Thorough, Depth::Full};
  if (uint64_t due = stressCount / stressInterval; done < due) {
    collect(depths[done % std::size(depths)], Cause::Allocation);
    done = due;
  }
}

bool makeRoom(const abi::Thread &thread, size_t bytes, Kind kind) {
  abi::Runs &runs = *thread.runs;
  if (bytes > megabyte && bytes > heapLimit())
    return false;
  if (stressInterval)
    collectForStress();
  bool isDue = isCollectionDue(bytes);
  if (!isDue && collector::resupply(runs, bytes, kind))
    return true;
  Depth depth = nextDepth();
  collect(depth, Cause::Allocation);
  if (collector::resupply(runs, bytes, kind) ||
      (thread.isLinking && resupplyLinker(runs, bytes, kind)))
    return true;
  if (depth < Depth::Full) {
    collect(Depth::Full, Cause::Allocation);
    if (collector::resupply(runs, bytes, kind))
      return true;
  }
  for (bool clears : {false, true}) {
    clearsSoftReferences = clears;
    collect(Depth::Thorough, Cause::Allocation);
    clearsSoftReferences = false;
    if (collector::resupplyAtLimit(runs, bytes, kind))
      return true;
  }
  return false;
}

abi::Object *allocateWhileBlocked(const abi::Thread &thread, const Request &request) {
  MutexLock lock(heapMutex);
  if (!makeRoom(thread, request.bytes, request.kind))
    return nullptr;
  abi::Object *object =
      request.initialize(collector::takeCell(*thread.runs, request.bytes, request.kind));
  jaot_mutator.newObject = object;
  return object;
}

} // namespace

void beginStartup(abi::Runs &runs) {
  initializeStartupObjects();
  startupRuns = &runs;
}

// Defines name_slowly, which allocates in a blocked call.
// NOLINTBEGIN(bugprone-macro-parentheses): it makes definitions
#define DEFINE_SLOW_PATH(name, request, ...)                                                       \
  [[gnu::used, gnu::visibility("hidden")]] abi::Object *name##_blocked(__VA_ARGS__) {              \
    return allocateWhileBlocked(*thread, request);                                                 \
  }                                                                                                \
  [[gnu::naked]] static abi::Object *name##_slowly(__VA_ARGS__) {                                  \
    asm(JAOT_AIM_AT(name##_blocked) "jaot_call_blocked");                                          \
  }
// NOLINTEND(bugprone-macro-parentheses)

extern "C" {

void jaot_heap_end_startup() { startupRuns = nullptr; }

DEFINE_SLOW_PATH(jaot_new_instance, Request(*type, noLength), abi::Thread *thread,
                 const abi::ClassRecord *type)

[[gnu::noinline]] static abi::Object *newInstance(abi::Thread *thread,
                                                  const abi::ClassRecord *type) {
  if (abi::Object *object = allocateWhileRunning(*thread->runs, Request(*type, noLength)))
    return object;
  jaot_mutator.isAllocating = true;
  [[clang::musttail]] return jaot_new_instance_slowly(thread, type);
}

abi::Object *jaot_new_instance(abi::Thread *thread, const abi::ClassRecord *type) {
  if (Uninterrupted scope; abi::Object *object = takeInstanceFromRun(*thread->runs, *type))
    return published(object);
  [[clang::musttail]] return newInstance(thread, type);
}

DEFINE_SLOW_PATH(jaot_new_array, Request(*type, length), abi::Thread *thread,
                 const abi::ClassRecord *type, int32_t length)

[[gnu::noinline]] static abi::Object *newArray(abi::Thread *thread, const abi::ClassRecord *type,
                                               int32_t length) {
  if (abi::Object *array = allocateWhileRunning(*thread->runs, Request(*type, length)))
    return array;
  jaot_mutator.isAllocating = true;
  [[clang::musttail]] return jaot_new_array_slowly(thread, type, length);
}

abi::Object *jaot_new_array(abi::Thread *thread, const abi::ClassRecord *type, int32_t length) {
  if (Uninterrupted scope; abi::Object *array = takeArrayFromRun(*thread->runs, *type, length))
    return published(array);
  [[clang::musttail]] return newArray(thread, type, length);
}

DEFINE_SLOW_PATH(jaot_new_frozen_stack, requestForFrames(*longArray, capacity), abi::Thread *thread,
                 const abi::ClassRecord *longArray, int32_t capacity)

abi::Object *jaot_new_frozen_stack(abi::Thread *thread, const abi::ClassRecord *longArray,
                                   int32_t capacity) {
  if (abi::Object *stack =
          allocateWhileRunning(*thread->runs, requestForFrames(*longArray, capacity)))
    return stack;
  jaot_mutator.isAllocating = true;
  [[clang::musttail]] return jaot_new_frozen_stack_slowly(thread, longArray, capacity);
}

} // extern "C"

} // namespace jaot::gc
