#include "gc/Mutators.h"

// Calls the function in x15. It makes no frame, so that arguments on the stack stay in place, and
// keeps its return address in x20. If a pause has begun, the first loop ends with its signal.
extern "C" [[gnu::naked, gnu::visibility("hidden")]] void jaot_call_blocked() {
  asm(R"(
    mrs x9, tpidr_el0
    adrp x10, :gottprel:jaot_mutator
    ldr x10, [x10, :gottprel_lo12:jaot_mutator]
    add x9, x9, x10
    stp x19, x20, [x9, 16]
    stp x21, x22, [x9, 32]
    stp x23, x24, [x9, 48]
    stp x25, x26, [x9, 64]
    stp x27, x28, [x9, 80]
    stp d8, d9, [x9, 96]
    stp d10, d11, [x9, 112]
    stp d12, d13, [x9, 128]
    stp d14, d15, [x9, 144]
    stp x29, x30, [x9, 160]
    mov x10, sp
    str x10, [x9, 176]
    mov w10, 1
    strb w10, [x9, 4]
  1:
    ldaxr w11, [x9]
    cbnz w11, 1b
    stlxr w11, w10, [x9]
    cbnz w11, 1b
    mov x19, x9
    mov x20, x30
    .cfi_register x30, x20
    blr x15
    mov x30, x20
    .cfi_same_value x30
    mov x9, x19
    ldp x19, x20, [x9, 16]
  2:
    ldaxr w11, [x9]
    cmp w11, 1
    b.ne 3f
    stlxr w11, wzr, [x9]
    cbnz w11, 2b
    strb wzr, [x9, 5]
    str xzr, [x9, 8]
    ret
  3:
    stp x0, x30, [sp, -32]!
    .cfi_def_cfa_offset 32
    .cfi_offset x30, -24
    str x9, [sp, 16]
    str d0, [sp, 24]
    bl jaot_await_resumption
    ldr d0, [sp, 24]
    ldr x9, [sp, 16]
    ldp x0, x30, [sp], 32
    .cfi_def_cfa_offset 0
    .cfi_same_value x30
    b 2b
  )");
}
