#include "codegen/Barriers.h"

#include "abi/Cards.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

namespace jaot::codegen {

namespace {

constexpr StringRef noBarrier = "jaot.fresh";

struct Write {
  llvm::Instruction *instruction;
  llvm::Value *address;
  llvm::Value *value;
};

std::optional<Write> writeBy(llvm::Instruction &instruction) {
  if (auto *store = dyn_cast<llvm::StoreInst>(&instruction); store && !store->isVolatile())
    return Write{store, store->getPointerOperand(), store->getValueOperand()};
  if (auto *exchange = dyn_cast<llvm::AtomicRMWInst>(&instruction))
    return Write{exchange, exchange->getPointerOperand(), exchange->getValOperand()};
  if (auto *exchange = dyn_cast<llvm::AtomicCmpXchgInst>(&instruction))
    return Write{exchange, exchange->getPointerOperand(), exchange->getNewValOperand()};
  return std::nullopt;
}

void dirtyCardAfter(const Write &write, Effort effort) {
  llvm::IRBuilder<> builder(write.instruction->getNextNode());
  builder.SetCurrentDebugLocation(write.instruction->getDebugLoc());
  llvm::GlobalVariable *cards = write.instruction->getModule()->getOrInsertGlobal(
      "jaot_cards", llvm::ArrayType::get(builder.getInt8Ty(), abi::cardCount));
  cards->setVisibility(llvm::GlobalValue::HiddenVisibility);
  llvm::Value *low = builder.CreateTrunc(
      builder.CreatePtrToInt(write.address, builder.getInt64Ty()), builder.getInt32Ty());
  llvm::Value *index =
      builder.CreateZExt(builder.CreateLShr(low, abi::cardShift), builder.getInt64Ty());
  builder.CreateStore(builder.getInt8(abi::dirtyCard), builder.CreateInBoundsPtrAdd(cards, index),
                      /*isVolatile=*/true);

  auto *store = dyn_cast<llvm::StoreInst>(write.instruction);
  if (store)
    store->setVolatile(true);
  if (effort >= Effort::Light)
    builder.CreateIntrinsic(llvm::Intrinsic::fake_use, {}, write.value);
  else if (!store)
    builder.CreateCall(llvm::InlineAsm::get(
                           llvm::FunctionType::get(builder.getVoidTy(), builder.getPtrTy(), false),
                           "", "r", /*hasSideEffects=*/true),
                       write.value);
}

class HoldStoredValues final : public llvm::MachineFunctionPass {
public:
  HoldStoredValues() : MachineFunctionPass(id) {}

  void getAnalysisUsage(llvm::AnalysisUsage &usage) const override {
    usage.setPreservesCFG();
    MachineFunctionPass::getAnalysisUsage(usage);
  }

  bool runOnMachineFunction(llvm::MachineFunction &function) override {
    for (llvm::MachineBasicBlock &block : function) {
      const llvm::MachineInstr *stored = nullptr;
      for (llvm::MachineInstr &each : block) {
        if (!each.mayStore() || !each.hasOneMemOperand() || !each.memoperands()[0]->isVolatile())
          continue;
        if (each.memoperands()[0]->getSize() != llvm::LocationSize::precise(1))
          stored = &each;
        else if (stored)
          useOperands(each, *std::exchange(stored, nullptr));
      }
    }
    return true;
  }

private:
  /// Which of them is the value depends on the processor.
  static void useOperands(llvm::MachineInstr &user, const llvm::MachineInstr &store) {
    for (const llvm::MachineOperand &operand : store.all_uses())
      if (operand.getReg().isVirtual()) {
        user.getMF()->getRegInfo().clearKillFlags(operand.getReg());
        user.addOperand(
            llvm::MachineOperand::CreateReg(operand.getReg(), /*isDef=*/false, /*isImp=*/true));
      }
  }

  static inline char id = 0;
};

} // namespace

void omitBarrier(llvm::StoreInst &store) {
  store.setMetadata(noBarrier, llvm::MDNode::get(store.getContext(), {}));
}

void addBarriers(llvm::Function &function, Effort effort) {
  SmallVector<Write> writes;
  for (llvm::Instruction &each : llvm::instructions(function))
    if (std::optional<Write> write = writeBy(each);
        write && write->value->getType()->isPointerTy() && !isa<llvm::Constant>(write->value) &&
        !isa<llvm::AllocaInst>(write->address) && !each.getMetadata(noBarrier))
      writes.push_back(*write);
  for (const Write &write : writes)
    dirtyCardAfter(write, effort);
}

llvm::Pass *newHoldStoredValuesPass() { return new HoldStoredValues(); }

} // namespace jaot::codegen
