#include "threads/Switching.h"

#define ENTER_FRAME                                                                                \
  "pushq %rbp; .cfi_def_cfa_offset 16; .cfi_offset %rbp, -16;"                                     \
  "movq %rsp, %rbp; .cfi_def_cfa_register %rbp;"                                                   \
  "pushq %rbx; pushq %r12; pushq %r13; pushq %r14; pushq %r15;"
#define LEAVE_FRAME                                                                                \
  "leaq -40(%rbp), %rsp;"                                                                          \
  "popq %r15; popq %r14; popq %r13; popq %r12; popq %rbx; popq %rbp; .cfi_def_cfa %rsp, 8;"        \
  ".cfi_same_value %rbp; retq"

[[gnu::naked]] void jaot_virtual_run(jaot::JavaThread *, jaot::JavaThread *,
                                     jaot::gc::FrozenStack *) {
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
    movq %r12, %rdi
    movq %rbp, %rsi
    callq jaot_virtual_thaw
    leaq 40(%r13), %rbp
    xorl %eax, %eax
  2:
  )" LEAVE_FRAME);
}

[[gnu::naked]] int64_t jaot_virtual_suspend(jaot::JavaThread *, jaot::gc::FrozenStack *) {
  asm(ENTER_FRAME R"(
    andq $-16, %rsp
    movq %rbp, %rdx
    callq jaot_virtual_freeze
    movq %rdx, %rbp
  )" LEAVE_FRAME);
}

[[gnu::naked]] void jaot_virtual_barrier() {
  asm(R"(
    .cfi_undefined %rip
    pushq %rax
    movq %xmm0, %rax
    pushq %rax
    movq %rbp, %rdi
    callq jaot_virtual_pass_barrier
    movq %rax, %rbp
    popq %rax
    movq %rax, %xmm0
    popq %rax
    jmpq *%rdx
  )");
}
