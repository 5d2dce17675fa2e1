// Running and suspending virtual threads. Switching.cpp has the part in assembly.
//
// A virtual thread runs on the stack of its carrier. To suspend, it copies its frames to the heap
// and returns to the carrier; to resume, any carrier copies them back. The only addresses of the
// stack in compiled frames are the saved frame pointers, so moving them means adjusting that chain.
//
// Of a deep stack only the innermost frames are thawed, into the place that they would have if all
// were. More follow when those return or throw, so a switch costs the same at any depth.

#include "exceptions/Frames.h"
#include "gc/Cards.h"
#include "gc/FrozenStacks.h"
#include "system/Fatal.h"
#include "threads/Switching.h"

#include <cstring>
#include <pthread.h>

namespace jaot {
namespace {

using gc::FrozenStack;

/// What both functions in assembly push after their frame pointer.
#ifdef __aarch64__
constexpr size_t savedRegisterBytes = abi::aarch64::savedRegisterCount * sizeof(uintptr_t);
#else
constexpr size_t savedRegisterBytes = abi::x86_64::savedRegisterCount * sizeof(uintptr_t);
#endif

/// Frames move by a multiple of this, since a method may align its own for vectors.
constexpr uintptr_t stackAlignment = 64;

/// Of jaot_virtual_suspend. A positive result is the room that the frames need.
enum SuspendResult : int64_t { Resumed = 0, HasForeignFrames = -1 };

const char *endOfFrames(const Frame *base) {
  return reinterpret_cast<const char *>((reinterpret_cast<uintptr_t>(base) - savedRegisterBytes) &
                                        -stackAlignment);
}

/// A stack up to this size is thawed whole, and so is what is left of a larger one.
constexpr ptrdiff_t shallowSize = 2048;
/// At least so many bytes are thawed at a time.
constexpr ptrdiff_t stepSize = 1024;

const char *bytesOf(const Frame *frame) { return reinterpret_cast<const char *>(frame); }

Frame *displaced(const Frame *frame, ptrdiff_t bytes) {
  return reinterpret_cast<Frame *>(const_cast<char *>(bytesOf(frame)) + bytes);
}

const Frame *firstFrame(FrozenStack &stack) {
  return reinterpret_cast<const Frame *>(stack.frames() + savedRegisterBytes);
}

/// From a frozen frame to its place in the carrier's stack.
ptrdiff_t distanceToStack(FrozenStack &stack, const Frame *base) {
  return endOfFrames(base) - stack.end();
}

/// Copies about `wanted` bytes, starting at `from`. The first Frame from there on is `frame`.
void thaw(FrozenStack &stack, const char *from, const Frame *frame, ptrdiff_t wanted,
          const Frame *base) {
  const Frame *last = frame;
  while (last->caller && (bytesOf(last) - from < wanted || stack.end() - from <= shallowSize))
    last = last->caller;
  ptrdiff_t distance = distanceToStack(stack, base);
  // The last method's arguments may lie in its caller's frame, so that comes too.
  const char *to = last->caller ? bytesOf(last->caller) : stack.end();
  memcpy(const_cast<char *>(from) + distance, from, to - from);
  for (; frame != last; frame = frame->caller)
    displaced(frame, distance)->caller = displaced(frame->caller, distance);
  *displaced(last, distance) =
      last->caller ? Frame{last, ThawBarrier::address} : Frame{base, last->returnAddress};
  // A collection can start at any instruction, and must find the frames in one place or the other.
  std::atomic_signal_fence(std::memory_order_seq_cst);
  stack.size = last->caller ? stack.end() - bytesOf(last) : 0;
}

/// As ThawBarrier::pass.
Frame thawCallers(JavaThread &guest, const Frame *copy, ptrdiff_t wanted) {
  const Frame *base = guest.carrier->guestBase;
  Frame real = {displaced(copy->caller, distanceToStack(*guest.frozen, base)), copy->returnAddress};
  thaw(*guest.frozen, bytesOf(copy->caller), copy->caller, wanted, base);
  return real;
}

/// One deep call should not leave a thread with a large array for life.
bool suits(const FrozenStack *stack, size_t size) {
  constexpr size_t smallSize = 8 * 1024;
  return stack && stack->capacity() >= size && stack->capacity() <= 4 * size + smallSize;
}

} // namespace

extern "C" {

/// Returns the size of the frames to thaw.
[[gnu::used]] size_t jaot_virtual_mount(JavaThread *carrier, JavaThread *guest, FrozenStack *stack,
                                        const Frame *base) {
  guest->block.stackLimit = carrier->block.stackLimit;
  guest->block.runs = carrier->block.runs;
  guest->carrier = carrier;
  guest->frozen = stack;
  carrier->guestBase = base;
  carrier->guest.store(guest, std::memory_order_release);
  return stack ? stack->size : 0;
}

[[gnu::used]] void jaot_virtual_unmount(JavaThread *guest) {
  guest->carrier->guest.store(nullptr, std::memory_order_release);
}

[[gnu::used]] Frame jaot_virtual_pass_barrier(const Frame *copy) {
  return thawCallers(JavaThread::running(), copy, stepSize);
}

[[gnu::used]] void jaot_virtual_thaw(FrozenStack *stack, const Frame *base) {
  thaw(*stack, stack->frames(), firstFrame(*stack), stepSize, base);
}

/// Comes back in two registers.
struct Departure {
  int64_t result;
  /// The frame to return from.
  const Frame *frame;
};

[[gnu::used]] Departure jaot_virtual_freeze(JavaThread *guest, FrozenStack *stack,
                                            const Frame *top) {
  const Frame *base = guest->carrier->guestBase;
  const Frame *last = top;
  for (; last->caller != base && last->returnAddress != ThawBarrier::address; last = last->caller)
    if (!isCompiledCode(last->returnAddress))
      return {HasForeignFrames, top};
  bool isWhole = last->caller == base;
  const char *from = bytesOf(top) - savedRegisterBytes;
  int64_t size = endOfFrames(base) - from;
  if (!suits(stack, size)) {
    // The caller is going to replace the array.
    if (!isWhole)
      *const_cast<Frame *>(last) = thawCallers(*guest, last->caller, PTRDIFF_MAX);
    return {size, top};
  }
  ptrdiff_t distance = -distanceToStack(*stack, base);
  char *copy = stack->end() - size;
  // The barrier's Frame has its copy already. What lies beyond it has been thawed up to the next.
  const char *end = isWhole ? stack->end() : bytesOf(last->caller->caller);
  Frame *lastCopy = displaced(last, distance);
  memcpy(copy, from, bytesOf(last) - from);
  memcpy(lastCopy + 1, last + 1, end - bytesOf(lastCopy + 1));
  if (isWhole)
    *lastCopy = {nullptr, last->returnAddress};
  for (const Frame *frame = top; frame != last; frame = frame->caller)
    displaced(frame, distance)->caller = displaced(frame->caller, distance);
  std::atomic_signal_fence(std::memory_order_seq_cst);
  stack->size = size;
  gc::dirtyCards(copy, end - copy);
  std::atomic_signal_fence(std::memory_order_seq_cst);
  jaot_virtual_unmount(guest);
  return {Resumed, base};
}

JavaThread *jaot_virtual_create(abi::Object *current) {
  JavaThread *thread = JavaThread::createVirtual();
  if (!thread)
    fatal("no room for another virtual thread");
  thread->block.current = current;
  static constinit pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, [] {
    ThawBarrier::address = reinterpret_cast<uintptr_t>(jaot_virtual_barrier);
    ThawBarrier::pass = jaot_virtual_pass_barrier;
  });
  return thread;
}

void jaot_virtual_release(JavaThread *thread) { thread->releaseVirtual(); }

/// Whether the JDK's code for a yield cannot overflow the stack.
bool jaot_virtual_has_room(JavaThread *self) {
  // A generous bound for the few small frames of a yield.
  constexpr uintptr_t needed = 16 * 1024;
  return reinterpret_cast<uintptr_t>(__builtin_frame_address(0)) > self->block.stackLimit + needed;
}

/// Returns how many frames it stored. The thread must not resume meanwhile.
int32_t jaot_virtual_trace(JavaThread *thread, FrozenStack *stack, abi::ImageAddress *sites,
                           int32_t capacity) {
  SiteCollector collect = {sites, capacity};
  if (stack && stack->size)
    walkVisibleFrames(firstFrame(*stack), InterpretedFrames(thread->block), collect);
  return collect.count;
}

} // extern "C"

} // namespace jaot
