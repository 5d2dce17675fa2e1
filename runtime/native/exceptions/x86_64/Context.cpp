#include "exceptions/Context.h"

#include <cstring>

namespace jaot {
namespace {

constexpr uint8_t pushRbp = 0x55;
constexpr uint8_t moveRspToRbp[] = {0x48, 0x89, 0xE5};
constexpr uint8_t returnNear = 0xC3;
constexpr uint8_t callRelative = 0xE8;

const uint8_t *codeAt(uintptr_t address) { return reinterpret_cast<const uint8_t *>(address); }

bool returnsFromCallOf(uintptr_t address, const abi::Function &callee) {
  int32_t distance;
  if (!findFunction(address) || *codeAt(address - sizeof distance - 1) != callRelative)
    return false;
  memcpy(&distance, codeAt(address - sizeof distance), sizeof distance);
  return address + distance == callee.start.address();
}

} // namespace

const int dwarfFramePointer = 6;

uintptr_t instructionOf(const ucontext_t &context) { return context.uc_mcontext.gregs[REG_RIP]; }

const Frame *framePointerOf(const ucontext_t &context) {
  return reinterpret_cast<const Frame *>(context.uc_mcontext.gregs[REG_RBP]);
}

Frame frameOf(const abi::Function &function, const ucontext_t &context) {
  const greg_t *registers = context.uc_mcontext.gregs;
  const uint8_t *code = codeAt(registers[REG_RIP]);
  auto *top = reinterpret_cast<const uintptr_t *>(registers[REG_RSP]);
  const Frame *frame = framePointerOf(context);
  if (memcmp(code, moveRspToRbp, sizeof moveRspToRbp) == 0)
    return {frame, top[1]};
  if (code == function.start.get() || *code == pushRbp || *code == returnNear ||
      returnsFromCallOf(top[0], function))
    return {frame, top[0]};
  return *frame;
}

void undoCall(ucontext_t &context) {
  greg_t *registers = context.uc_mcontext.gregs;
  registers[REG_RIP] = *reinterpret_cast<const greg_t *>(registers[REG_RSP]) - 1;
  registers[REG_RSP] += sizeof(greg_t);
}

} // namespace jaot
