#include "codegen/SavedRegisters.h"

#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/TargetRegisterInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"

namespace jaot::codegen {

using llvm::StringRef;

/// The word that each register is in, counted from the caller's stack pointer, or zero.
template <size_t count>
static std::array<int, count> findSlots(const llvm::MachineFunction &function,
                                        const StringRef (&names)[count]) {
  const llvm::MachineFrameInfo &frame = function.getFrameInfo();
  std::array<int, count> slots = {};
  for (const llvm::CalleeSavedInfo &info : frame.getCalleeSavedInfo()) {
    const StringRef *found =
        llvm::find(names, function.getSubtarget().getRegisterInfo()->getName(info.getReg()));
    assert(found != std::end(names) && "the unwinder does not restore this register");
    slots[found - names] = frame.getObjectOffset(info.getFrameIdx()) / 8;
  }
  return slots;
}

uint32_t savedRegistersOnX86(const llvm::MachineFunction &function) {
  using namespace abi::x86_64;
  constexpr StringRef names[savedRegisterCount] = {"RBX", "R12", "R13", "R14", "R15"};
  // Slots count from the caller's stack pointer: the return address is at -1, and rbp below it.
  constexpr int framePointer = -2;
  uint32_t saved = 0;
  for (auto [index, slot] : llvm::enumerate(findSlots(function, names)))
    if (slot != 0)
      saved |= (framePointer - slot) << index * savedRegisterBits;
  return saved;
}

abi::aarch64::FrameShape frameShapeOnAArch64(const llvm::MachineFunction &function) {
  using namespace abi::aarch64;
  constexpr StringRef names[savedRegisterCount + 2] = {
      "X19", "X20", "X21", "X22", "X23", "X24", "X25", "X26", "X27", "X28",
      "D8",  "D9",  "D10", "D11", "D12", "D13", "D14", "D15", "LR",  "FP"};
  auto slots = findSlots(function, names);
  int framePointer = slots.back();
  FrameShape shape = {.callersStack = static_cast<int8_t>(-framePointer)};
  for (auto [relative, slot] : llvm::zip(shape.slots, slots))
    if (slot != 0)
      relative = static_cast<int8_t>(slot - framePointer);
  return shape;
}

} // namespace jaot::codegen
