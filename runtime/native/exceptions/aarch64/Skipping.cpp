// Going on after an access that has faulted. The encodings are those of the Arm Architecture
// Reference Manual, C4.1, "Loads and Stores".

#include "exceptions/Context.h"

#include <algorithm>

namespace jaot {
namespace {

struct Instruction {
  uint32_t field(unsigned lowest, unsigned width = 1) const {
    return bits >> lowest & ((1U << width) - 1);
  }
  int64_t signedField(unsigned lowest, unsigned width) const {
    return int32_t(bits << (32 - lowest - width)) >> (32 - width);
  }

  bool isVector() const { return field(26); }
  bool isSingle() const { return (bits & 0x3A000000) == 0x38000000; }
  bool isPair() const { return (bits & 0x3A000000) == 0x28000000; }
  /// ldar and ldaxr.
  bool isOrderedLoad() const { return (bits & 0x3F600000) == 0x08400000; }
  bool isExclusiveLoad() const { return isOrderedLoad() && !field(23); }
  bool isExclusiveStore() const { return (bits & 0x3FE00000) == 0x08000000; }

  bool loadsRegister() const {
    return isOrderedLoad() || (isSingle() && !isVector() && field(22, 2) != 0);
  }

  /// What it adds to its base register.
  int64_t step() const {
    if (isSingle() && !field(24) && !field(21) && field(10))
      return signedField(12, 9);
    if (isPair() && field(23))
      return signedField(15, 7) * (4 << (isVector() ? field(30, 2) : field(31)));
    return 0;
  }

  uint32_t bits;
};

} // namespace

void skipAccess(ucontext_t &context) {
  constexpr unsigned zeroRegister = 31;
  mcontext_t &machine = context.uc_mcontext;
  auto clear = [&](unsigned number) {
    if (number != zeroRegister)
      machine.regs[number] = 0;
  };
  auto *access = reinterpret_cast<const Instruction *>(machine.pc);
  if (int64_t step = access->step())
    machine.regs[access->field(5, 5)] += step;
  if (access->loadsRegister())
    clear(access->field(0, 5));
  // Without the load, its store would fail for ever.
  if (access->isExclusiveLoad()) {
    const Instruction *end = access + 8;
    const Instruction *store = std::ranges::find_if(access, end, &Instruction::isExclusiveStore);
    access = store != end ? store : access;
  }
  if (access->isExclusiveStore())
    clear(access->field(16, 5));
  machine.pc = reinterpret_cast<uintptr_t>(access + 1);
}

void returnZeroTo(_Unwind_Context *frame, ucontext_t &context) {
  constexpr int dwarfFirstVector = 64;
  mcontext_t &machine = context.uc_mcontext;
  // Linux puts this record first.
  auto &vectors = *reinterpret_cast<fpsimd_context *>(machine.__reserved);
  for (int number = 19; number <= dwarfFramePointer; ++number)
    machine.regs[number] = _Unwind_GetGR(frame, number);
  for (int number = 8; number < 16; ++number)
    vectors.vregs[number] = _Unwind_GetGR(frame, dwarfFirstVector + number);
  machine.sp = _Unwind_GetCFA(frame);
  machine.pc = _Unwind_GetIP(frame);
  machine.regs[0] = 0;
}

} // namespace jaot
