#include "exceptions/Interrupted.h"

#include <cstring>
#include <unwind.h>

namespace jaot {
namespace {

constexpr int dwarfRbp = 6;

constexpr uint8_t pushRbp = 0x55;
constexpr uint8_t moveRspToRbp[] = {0x48, 0x89, 0xE5};
constexpr uint8_t returnNear = 0xC3;
constexpr uint8_t callRelative = 0xE8;

const uint8_t *codeAt(uintptr_t address) { return reinterpret_cast<const uint8_t *>(address); }

/// C code need not keep a frame pointer, so libgcc unwinds as far as the first compiled method.
_Unwind_Reason_Code stopAtJava(_Unwind_Context *context, void *argument) {
  auto &stack = *static_cast<InterruptedStack *>(argument);
  if (!CallCache::find(_Unwind_GetIP(context), stack.innermost))
    return _URC_NO_REASON;
  stack.frame = *reinterpret_cast<const Frame *>(_Unwind_GetGR(context, dwarfRbp));
  return _URC_NORMAL_STOP;
}

bool returnsFromCallOf(uintptr_t address, const abi::Function &callee) {
  int32_t distance;
  if (!findFunction(address) || *codeAt(address - sizeof distance - 1) != callRelative)
    return false;
  memcpy(&distance, codeAt(address - sizeof distance), sizeof distance);
  return address + distance == callee.start;
}

/// At its start and its end a method runs with the frame pointer of its caller.
Frame frameOf(const abi::Function &function, const greg_t *registers) {
  const uint8_t *code = codeAt(registers[REG_RIP]);
  auto *top = reinterpret_cast<const uintptr_t *>(registers[REG_RSP]);
  auto *frame = reinterpret_cast<const Frame *>(registers[REG_RBP]);
  if (memcmp(code, moveRspToRbp, sizeof moveRspToRbp) == 0)
    return {frame, top[1]};
  if (code == codeAt(function.start) || *code == pushRbp || *code == returnNear ||
      returnsFromCallOf(top[0], function))
    return {frame, top[0]};
  return *frame;
}

} // namespace

bool InterruptedStack::find(const ucontext_t &context) {
  const greg_t *registers = context.uc_mcontext.gregs;
  uintptr_t address = registers[REG_RIP];
  if (const abi::Function *function = findFunction(address + 1)) {
    innermost = estimatePlace(*function, address);
    frame = frameOf(*function, registers);
  } else {
    _Unwind_Backtrace(stopAtJava, this);
  }
  return frame.returnAddress != 0;
}

} // namespace jaot
