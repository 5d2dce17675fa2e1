#include "exceptions/Unwinder.h"

#include "exceptions/aarch64/SavedRegisters.h"

namespace jaot {

using namespace abi::aarch64;

/// Hands the exception back.
extern "C" [[gnu::used, gnu::visibility("hidden")]] abi::Object *
jaot_unwind(abi::Object *exception, Registers<savedRegisterCount> *registers) {
  registers->moveToLandingPad([=](const Call &call, const uintptr_t *frame) {
    const auto &shape = *atAddress<FrameShape>(call.sites + int32_t(call.savedRegisters));
    for (unsigned i = 0; i < savedRegisterCount; ++i)
      if (shape.slots[i] != 0)
        registers->saved[i] = frame[shape.slots[i]];
    registers->stackPointer = reinterpret_cast<uintptr_t>(frame + shape.callersStack);
  });
  return exception;
}

} // namespace jaot

// The stack pointer moves last, since a signal handler may overwrite all that lies below it.
[[gnu::naked]] void jaot_throw(jaot::abi::Object *) {
  asm(R"(
    mov x9, sp
    sub sp, sp, 176
    .cfi_def_cfa_offset 176
    stp x29, x9, [sp, 144]
    str x30, [sp, 160]
    str x30, [sp, 168]
    .cfi_offset x30, -8
  )" JAOT_EACH_SAVED_PAIR("stp") R"(
    mov x1, sp
    bl jaot_unwind
  )" JAOT_EACH_SAVED_PAIR("ldp") R"(
    ldp x29, x9, [sp, 144]
    ldr x10, [sp, 160]
    mov sp, x9
    br x10
  )");
}
