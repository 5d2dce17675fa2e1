// Throwing, for x86-64. The unwinder follows frame pointers to the first call with a landing pad,
// and on the way collects the callee-saved registers that the frames it leaves had put aside.

#include "exceptions/Calls.h"
#include "system/Fatal.h"

namespace jaot {

/// The machine state that a method would have if the call that it is making returned. The assembly
/// below knows this layout.
struct Registers {
  uintptr_t saved[abi::savedRegisterCount];
  const Frame *frame;
  uintptr_t stackPointer;
  uintptr_t programCounter;
};
static_assert(sizeof(Registers) == 64);

static void leaveFrame(Registers &registers, uint32_t savedRegisters) {
  const Frame *frame = registers.frame;
  for (uintptr_t *saved = registers.saved; savedRegisters; ++saved) {
    if (uint32_t slot = savedRegisters % (1 << abi::savedRegisterBits))
      *saved = *(reinterpret_cast<const uintptr_t *>(frame) - slot);
    savedRegisters >>= abi::savedRegisterBits;
  }
  registers.stackPointer = reinterpret_cast<uintptr_t>(frame + 1);
  registers.programCounter = frame->returnAddress;
  registers.frame = frame->caller;
}

/// Moves `registers` to the landing pad, and hands the exception back.
extern "C" [[gnu::used, gnu::visibility("hidden")]] abi::Object *jaot_unwind(abi::Object *exception,
                                                                             Registers *registers) {
  for (Call call; CallCache::find(registers->programCounter, call);) {
    if (call.landingPad) {
      registers->programCounter = call.landingPad;
      return exception;
    }
    leaveFrame(*registers, call.savedRegisters);
  }
  fatal("an exception left Java code");
}

} // namespace jaot

// The stack pointer moves last, since a signal handler may overwrite all that lies below it.
[[gnu::naked]] void jaot_throw(jaot::abi::Object *) {
  asm(R"(
    movq %rsp, %rax
    subq $72, %rsp
    .cfi_adjust_cfa_offset 72
    movq %rbx, 0(%rsp)
    movq %r12, 8(%rsp)
    movq %r13, 16(%rsp)
    movq %r14, 24(%rsp)
    movq %r15, 32(%rsp)
    movq %rbp, 40(%rsp)
    leaq 8(%rax), %rcx
    movq %rcx, 48(%rsp)
    movq (%rax), %rcx
    movq %rcx, 56(%rsp)
    movq %rsp, %rsi
    callq jaot_unwind
    movq 0(%rsp), %rbx
    movq 8(%rsp), %r12
    movq 16(%rsp), %r13
    movq 24(%rsp), %r14
    movq 32(%rsp), %r15
    movq 40(%rsp), %rbp
    movq 56(%rsp), %rcx
    movq 48(%rsp), %rsp
    jmpq *%rcx
  )");
}

void jaot_personality() { jaot::fatal("a foreign exception reached Java code"); }
