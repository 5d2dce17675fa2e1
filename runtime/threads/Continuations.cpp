// Running and suspending virtual threads, for x86-64.
//
// A virtual thread runs on the stack of its carrier. To suspend, it copies its frames to the heap
// and returns to the carrier; to resume, any carrier copies them back. The only addresses of the
// stack in compiled frames are the saved frame pointers, so moving them means adjusting that chain.

#include "exceptions/Frames.h"
#include "gc/FrozenStacks.h"
#include "system/Fatal.h"
#include "threads/JavaThread.h"

#include <cstring>

namespace jaot {
namespace {

using gc::FrozenStack;

/// What both functions in assembly push after their frame pointer.
constexpr size_t savedRegisterBytes = abi::savedRegisterCount * sizeof(uintptr_t);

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
  guest->block.freeLists = carrier->block.freeLists;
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

/// Comes back in rax and rdx.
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
  jaot_virtual_unmount(guest);
  return {Resumed, base};
}

// Both functions build the same frame, so either can return from the frame of the other.
#define ENTER_FRAME                                                                                \
  "pushq %rbp; .cfi_def_cfa_offset 16; .cfi_offset %rbp, -16;"                                     \
  "movq %rsp, %rbp; .cfi_def_cfa_register %rbp;"                                                   \
  "pushq %rbx; pushq %r12; pushq %r13; pushq %r14; pushq %r15;"
#define LEAVE_FRAME                                                                                \
  "leaq -40(%rbp), %rsp;"                                                                          \
  "popq %r15; popq %r14; popq %r13; popq %r12; popq %rbx; popq %rbp; .cfi_def_cfa %rsp, 8;"        \
  ".cfi_same_value %rbp; retq"

/// Runs the guest until it suspends or ends. With no frames to thaw, it starts
/// jaot_java_virtual_thread, which jaot.runtime.VirtualThreads defines.
[[gnu::naked]] void jaot_virtual_run(JavaThread *carrier, JavaThread *guest, FrozenStack *stack) {
  asm(ENTER_FRAME R"(
    andq $-64, %rsp
    movq %rsi, %rbx
    movq %rdx, %r12
    movq %rbp, %rcx
    callq jaot_virtual_mount
    testq %rax, %rax
    jnz 1f
    movq %rbx, %rdi
    callq jaot_java_virtual_thread
    movq %rbx, %rdi
    callq jaot_virtual_unmount
    jmp 2f
  1:
    subq %rax, %rsp
    movq %rsp, %r13
    andq $-16, %rsp
    movq %r13, %rdi
    movq %r12, %rsi
    movq %rbp, %rdx
    callq jaot_virtual_thaw
    leaq 40(%r13), %rbp
    xorl %eax, %eax
  2:
  )" LEAVE_FRAME);
}

/// Returns a SuspendResult.
[[gnu::naked]] int64_t jaot_virtual_suspend(JavaThread *self, FrozenStack *stack) {
  asm(ENTER_FRAME R"(
    andq $-16, %rsp
    movq %rbp, %rdx
    callq jaot_virtual_freeze
    movq %rdx, %rbp
  )" LEAVE_FRAME);
}

JavaThread *jaot_virtual_create(abi::Object *current) {
  JavaThread *thread = JavaThread::createVirtual();
  if (!thread)
    fatal("no room for another virtual thread");
  thread->block.current = current;
  return thread;
}

void jaot_virtual_release(JavaThread *thread) { thread->releaseVirtual(); }

FrozenStack *jaot_virtual_new_stack(const abi::ClassRecord *longArray, size_t capacity) {
  return gc::allocateFrozenStack(*longArray, capacity);
}

/// Whether the JDK's code for a yield cannot overflow the stack.
bool jaot_virtual_has_room(JavaThread *self) {
  constexpr uintptr_t needed = 16 * 1024;
  return reinterpret_cast<uintptr_t>(__builtin_frame_address(0)) > self->block.stackLimit + needed;
}

/// Returns how many frames it stored. The thread must not resume meanwhile.
int32_t jaot_virtual_trace(FrozenStack *stack, abi::ImageAddress *sites, int32_t capacity) {
  SiteCollector collect = {sites, capacity};
  if (stack && stack->size)
    walkVisibleFrames(firstFrame(stack->frames()), collect, stack->frames() - stack->origin);
  return collect.count;
}

} // extern "C"

} // namespace jaot
