#include "gc/Mutators.h"

// Calls the function in r10. It makes no frame, so that arguments on the stack stay in place, and
// keeps its return address in r12. If a pause has begun, the first loop ends with its signal.
extern "C" [[gnu::naked, gnu::visibility("hidden")]] void jaot_call_blocked() {
  asm(R"(
    movq jaot_mutator@GOTTPOFF(%rip), %r11
    addq %fs:0, %r11
    movq %rbx, 16(%r11)
    movq %r12, 24(%r11)
    movq %r13, 32(%r11)
    movq %r14, 40(%r11)
    movq %r15, 48(%r11)
    movq %rbp, 56(%r11)
    movq (%rsp), %rax
    movq %rax, 64(%r11)
    leaq 8(%rsp), %rax
    movq %rax, 72(%r11)
    movb $1, 4(%r11)
    pushq %rcx
    .cfi_adjust_cfa_offset 8
    movl $1, %ecx
  1:
    xorl %eax, %eax
    lock cmpxchgl %ecx, (%r11)
    jnz 1b
    popq %rcx
    .cfi_adjust_cfa_offset -8
    movq %r11, %rbx
    popq %r12
    .cfi_adjust_cfa_offset -8
    .cfi_register %rip, %r12
    callq *%r10
    pushq %r12
    .cfi_adjust_cfa_offset 8
    .cfi_offset %rip, -8
    movq %rbx, %r11
    movq 16(%r11), %rbx
    movq 24(%r11), %r12
    movq %rax, %r10
  2:
    movl $1, %eax
    xorl %ecx, %ecx
    lock cmpxchgl %ecx, (%r11)
    jnz 3f
    movb $0, 5(%r11)
    movq %rcx, 8(%r11)
    movq %r10, %rax
    retq
  3:
    subq $24, %rsp
    .cfi_adjust_cfa_offset 24
    movq %r10, (%rsp)
    movq %r11, 8(%rsp)
    movq %xmm0, 16(%rsp)
    callq jaot_await_resumption
    movq (%rsp), %r10
    movq 8(%rsp), %r11
    movq 16(%rsp), %xmm0
    addq $24, %rsp
    .cfi_adjust_cfa_offset -24
    jmp 2b
  )");
}
