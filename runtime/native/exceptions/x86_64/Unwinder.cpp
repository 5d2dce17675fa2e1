#include "exceptions/Unwinder.h"

namespace jaot {

using namespace abi::x86_64;

/// Hands the exception back.
extern "C" [[gnu::used, gnu::visibility("hidden")]] abi::Object *
jaot_unwind(abi::Object *exception, Registers<savedRegisterCount> *registers) {
  registers->moveToLandingPad([=](const Call &call, const uintptr_t *frame) {
    uintptr_t *saved = registers->saved;
    for (uint32_t slots = call.savedRegisters; slots; slots >>= savedRegisterBits, ++saved)
      if (uint32_t slot = slots % (1 << savedRegisterBits))
        *saved = *(frame - slot);
    registers->stackPointer = reinterpret_cast<uintptr_t>(frame) + sizeof(Frame);
  });
  return exception;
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
