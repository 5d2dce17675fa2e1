// Running and suspending virtual threads. Switching.cpp has the part in assembly.
//
// A virtual thread runs on the stack of its carrier. To suspend, it copies its frames to the heap
// and returns to the carrier; to resume, any carrier copies them back. The only addresses of the
// stack in compiled frames are the saved frame pointers, so moving them means adjusting that chain.

#include "exceptions/Frames.h"
#include "gc/Cards.h"
#include "gc/FrozenStacks.h"
#include "system/Fatal.h"
#include "threads/JavaThread.h"

#include <cstring>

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

Frame *firstFrame(char *frames) { return reinterpret_cast<Frame *>(frames + savedRegisterBytes); }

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
  carrier->guestBase = base;
  carrier->guest.store(guest, std::memory_order_release);
  return stack ? stack->size : 0;
}

[[gnu::used]] void jaot_virtual_unmount(JavaThread *guest) {
  guest->carrier->guest.store(nullptr, std::memory_order_release);
}

[[gnu::used]] void jaot_virtual_thaw(char *to, FrozenStack *stack, const Frame *base) {
  memcpy(to, stack->frames(), stack->size);
  const void *oldEnd = stack->origin + stack->size;
  Frame *frame = firstFrame(to);
  while (frame->caller < oldEnd) {
    frame->caller = displaced(frame->caller, to - stack->origin);
    frame = const_cast<Frame *>(frame->caller);
  }
  frame->caller = base;
  // A collection can start at any instruction, and must find the frames in one place or the other.
  std::atomic_signal_fence(std::memory_order_seq_cst);
  stack->size = 0;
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
  for (const Frame *frame = top; frame->caller != base; frame = frame->caller)
    if (!isCompiledCode(frame->returnAddress))
      return {HasForeignFrames, top};
  const char *from = reinterpret_cast<const char *>(top) - savedRegisterBytes;
  int64_t size = endOfFrames(base) - from;
  if (!suits(stack, size))
    return {size, top};
  memcpy(stack->frames(), from, size);
  stack->origin = from;
  stack->size = size;
  gc::dirtyCards(stack, sizeof *stack + size);
  std::atomic_signal_fence(std::memory_order_seq_cst);
  jaot_virtual_unmount(guest);
  return {Resumed, base};
}

JavaThread *jaot_virtual_create(abi::Object *current) {
  JavaThread *thread = JavaThread::createVirtual();
  if (!thread)
    fatal("no room for another virtual thread");
  thread->block.current = current;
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
    walkVisibleFrames(firstFrame(stack->frames()), InterpretedFrames(thread->block), collect,
                      stack->frames() - stack->origin);
  return collect.count;
}

} // extern "C"

} // namespace jaot
