#include "exceptions/Context.h"

#include "threads/JavaThread.h"

#include <cstring>

/// Defined by jaot.exceptions.Faults.
extern "C" void jaot_java_throw_null_pointer(jaot::abi::Thread *);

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

Frame frameOf(const abi::Function &function, const ucontext_t &context) {
  const greg_t *registers = context.uc_mcontext.gregs;
  const uint8_t *code = codeAt(registers[REG_RIP]);
  auto *top = reinterpret_cast<const uintptr_t *>(registers[REG_RSP]);
  auto *frame = reinterpret_cast<const Frame *>(registers[REG_RBP]);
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

bool throwsForNull(const siginfo_t &info, ucontext_t &context) {
  greg_t *registers = context.uc_mcontext.gregs;
  if (info.si_code != SEGV_MAPERR || reinterpret_cast<uintptr_t>(info.si_addr) >= abi::nullPageSize)
    return false;
  uintptr_t check = findNullCheckAfter(registers[REG_RIP]);
  if (!check)
    return false;
  // As if the method had made a call there. It has no handler, so its red zone is dead.
  constexpr greg_t stackAlignment = 16;
  registers[REG_RSP] = (registers[REG_RSP] & -stackAlignment) - greg_t{sizeof check};
  *reinterpret_cast<uintptr_t *>(registers[REG_RSP]) = check;
  registers[REG_RDI] = reinterpret_cast<greg_t>(&JavaThread::running().block);
  registers[REG_RIP] = reinterpret_cast<greg_t>(jaot_java_throw_null_pointer);
  return true;
}

} // namespace jaot
