// Which registers and words of a frame still matter after each call. The collector passes over the
// others, whose old values would keep garbage alive. abi::Function says how they are numbered.

#ifndef JAOT_CODEGEN_LIVEPLACES_H
#define JAOT_CODEGEN_LIVEPLACES_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallBitVector.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/Pass.h"

namespace jaot::codegen {

/// For one function at a time.
class LivePlaces {
public:
  /// It must run after registers are allocated, while instructions still name their stack slots.
  llvm::Pass *newSlotsPass();

  /// For the finished code. A call that never comes back to its frame has no entry.
  using ByCall = llvm::DenseMap<const llvm::MachineInstr *, llvm::SmallBitVector>;
  ByCall atCalls(const llvm::MachineFunction &function) const;

private:
  class SlotsPass;

  struct Slots {
    /// By frame index.
    llvm::SmallBitVector live;
    /// The callee may leave an argument where it was passed.
    uint64_t argumentBytes = 0;
  };

  void findSlots(const llvm::MachineFunction &function);

  const llvm::MachineFunction *analysed = nullptr;
  /// Later passes may copy a call, and the copies share its location.
  llvm::DenseMap<const llvm::DILocation *, Slots> slotsByLocation;
};

} // namespace jaot::codegen

#endif
