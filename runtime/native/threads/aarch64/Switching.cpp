#include "threads/Switching.h"

#include "exceptions/aarch64/SavedRegisters.h"

#define ENTER_FRAME                                                                                \
  "stp x29, x30, [sp, -16]!\n mov x29, sp\n"                                                       \
  ".cfi_def_cfa x29, 16\n .cfi_offset x29, -16\n .cfi_offset x30, -8\n"                            \
  "sub sp, sp, 144\n" JAOT_EACH_SAVED_PAIR("stp")
#define LEAVE_FRAME                                                                                \
  "sub sp, x29, 144\n" JAOT_EACH_SAVED_PAIR(                                                       \
      "ldp") "mov sp, x29\n ldp x29, x30, [sp], 16\n"                                              \
             ".cfi_def_cfa sp, 0\n .cfi_same_value x29\n .cfi_same_value x30\n ret"

[[gnu::naked]] void jaot_virtual_run(jaot::JavaThread *, jaot::JavaThread *,
                                     jaot::gc::FrozenStack *) {
  asm(ENTER_FRAME R"(
    mov x9, sp
    and sp, x9, -64
    mov x19, x1
    mov x20, x2
    mov x3, x29
    bl jaot_virtual_mount
    cbnz x0, 1f
    mov x0, x19
    bl jaot_java_virtual_thread
    mov x0, x19
    bl jaot_virtual_unmount
    b 2f
  1:
    sub sp, sp, x0
    mov x0, x20
    mov x1, x29
    bl jaot_virtual_thaw
    add x29, sp, 144
    mov x0, 0
  2:
  )" LEAVE_FRAME);
}

[[gnu::naked]] int64_t jaot_virtual_suspend(jaot::JavaThread *, jaot::gc::FrozenStack *) {
  asm(ENTER_FRAME R"(
    mov x2, x29
    bl jaot_virtual_freeze
    mov x29, x1
  )" LEAVE_FRAME);
}

[[gnu::naked]] void jaot_virtual_barrier() {
  asm(R"(
    .cfi_undefined x30
    fmov x9, d0
    stp x0, x9, [sp, -16]!
    mov x0, x29
    bl jaot_virtual_pass_barrier
    mov x29, x0
    mov x30, x1
    ldp x0, x9, [sp], 16
    fmov d0, x9
    br x30
  )");
}
