#include "exceptions/Reentry.h"

[[gnu::naked]] int64_t jaot_reenter(jaot::abi::Thread *, int64_t, int64_t, int64_t, int64_t,
                                    int64_t, const void *, const jaot::Frame *) {
  asm(R"(
    pushq %rbp
    .cfi_def_cfa_offset 16
    .cfi_offset %rbp, -16
    movq 24(%rsp), %rbp
    callq *16(%rsp)
    .globl jaot_reentry_return
  jaot_reentry_return:
    popq %rbp
    .cfi_def_cfa_offset 8
    .cfi_same_value %rbp
    retq
  )");
}
