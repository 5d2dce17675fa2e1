#include "exceptions/Reentry.h"

[[gnu::naked]] int64_t jaot_reenter(jaot::abi::Thread *, int64_t, int64_t, int64_t, int64_t,
                                    int64_t, const void *, const jaot::Frame *) {
  asm(R"(
    stp x29, x30, [sp, -16]!
    .cfi_def_cfa_offset 16
    .cfi_offset x29, -16
    .cfi_offset x30, -8
    mov x29, x7
    blr x6
    .globl jaot_reentry_return
  jaot_reentry_return:
    ldp x29, x30, [sp], 16
    .cfi_def_cfa_offset 0
    .cfi_same_value x29
    .cfi_same_value x30
    ret
  )");
}
