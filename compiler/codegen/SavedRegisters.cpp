#include "codegen/SavedRegisters.h"

#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/TargetRegisterInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"

namespace jaot::codegen {

using llvm::StringRef;

/// In the order of runtime/abi/Image.h.
constexpr StringRef namesOnX86[] = {"RBX", "R12", "R13", "R14", "R15"};
constexpr StringRef namesOnAArch64[] = {"X19", "X20", "X21", "X22", "X23", "X24", "X25",
                                        "X26", "X27", "X28", "D8",  "D9",  "D10", "D11",
                                        "D12", "D13", "D14", "D15", "LR",  "FP"};
static_assert(std::size(namesOnX86) == abi::x86_64::savedRegisterCount &&
              std::size(namesOnAArch64) == abi::aarch64::savedRegisterCount + 2);

static size_t positionOf(const llvm::CalleeSavedInfo &info, const llvm::MachineFunction &function,
                         llvm::ArrayRef<StringRef> names) {
  const StringRef *found =
      llvm::find(names, function.getSubtarget().getRegisterInfo()->getName(info.getReg()));
  assert(found != names.end() && "the unwinder does not restore this register");
  return found - names.begin();
}

/// The word that each register is in, counted from the caller's stack pointer, or zero.
template <size_t count>
static std::array<int, count> findSlots(const llvm::MachineFunction &function,
                                        const StringRef (&names)[count]) {
  const llvm::MachineFrameInfo &frame = function.getFrameInfo();
  std::array<int, count> slots = {};
  for (const llvm::CalleeSavedInfo &info : frame.getCalleeSavedInfo())
    slots[positionOf(info, function, names)] = frame.getObjectOffset(info.getFrameIdx()) / 8;
  return slots;
}

SavedRegisterList listSavedRegisters(const llvm::MachineFunction &function) {
  bool isX86 = function.getSubtarget().getTargetTriple().isX86();
  llvm::ArrayRef names = isX86 ? llvm::ArrayRef(namesOnX86) : llvm::ArrayRef(namesOnAArch64);
  SavedRegisterList saved(names.size());
  for (const llvm::CalleeSavedInfo &info : function.getFrameInfo().getCalleeSavedInfo())
    saved[positionOf(info, function, names)] = info.getReg();
  saved.truncate(isX86 ? abi::x86_64::savedRegisterCount : abi::aarch64::savedRegisterCount);
  return saved;
}

uint32_t savedRegistersOnX86(const llvm::MachineFunction &function) {
  using namespace abi::x86_64;
  // Slots count from the caller's stack pointer: the return address is at -1, and rbp below it.
  constexpr int framePointer = -2;
  uint32_t saved = 0;
  for (auto [index, slot] : llvm::enumerate(findSlots(function, namesOnX86)))
    if (slot != 0)
      saved |= (framePointer - slot) << index * savedRegisterBits;
  return saved;
}

abi::aarch64::FrameShape frameShapeOnAArch64(const llvm::MachineFunction &function) {
  using namespace abi::aarch64;
  auto slots = findSlots(function, namesOnAArch64);
  int framePointer = slots.back();
  FrameShape shape = {.callersStack = static_cast<int8_t>(-framePointer)};
  for (auto [relative, slot] : llvm::zip(shape.slots, slots))
    if (slot != 0)
      relative = static_cast<int8_t>(slot - framePointer);
  return shape;
}

} // namespace jaot::codegen
