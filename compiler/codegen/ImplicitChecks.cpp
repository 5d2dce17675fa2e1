#include "codegen/ImplicitChecks.h"

#include "abi/Image.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/Module.h"

namespace jaot::codegen {

namespace {

struct NullCheck {
  llvm::Value *object;
  llvm::BasicBlock *passed;
  llvm::BasicBlock *failed;
};

std::optional<NullCheck> checkAtEndOf(llvm::BasicBlock &block, const llvm::Function &thrower) {
  auto *branch = dyn_cast<llvm::BranchInst>(block.getTerminator());
  auto *test = branch && branch->isConditional() ? dyn_cast<llvm::ICmpInst>(branch->getCondition())
                                                 : nullptr;
  if (!test || !test->isEquality() || !isa<llvm::ConstantPointerNull>(test->getOperand(1)))
    return std::nullopt;
  unsigned ifNull = test->getPredicate() == llvm::CmpInst::ICMP_EQ ? 0 : 1;
  llvm::BasicBlock *failed = branch->getSuccessor(ifNull);
  auto *call = dyn_cast<llvm::CallInst>(&failed->front());
  if (!call || call->getCalledOperand() != &thrower || !failed->getSinglePredecessor())
    return std::nullopt;
  return NullCheck{test->getOperand(0), branch->getSuccessor(1 - ifNull), failed};
}

/// The first thing that the block does, if that is a plain access near the start of the object.
llvm::Instruction *firstAccess(llvm::BasicBlock &block, const llvm::Value &object) {
  llvm::Instruction &first = *llvm::find_if_not(
      block, [](llvm::Instruction &each) { return isa<llvm::GetElementPtrInst>(each); });
  const llvm::Value *address = llvm::getLoadStorePointerOperand(&first);
  llvm::APInt offset(64, 0);
  bool faults = address && !first.isAtomic() &&
                address->stripAndAccumulateInBoundsConstantOffsets(block.getDataLayout(), offset) ==
                    &object &&
                offset.ult(abi::nullPageSize);
  return faults ? &first : nullptr;
}

/// The fast selector works block by block, and does better on long ones.
void appendTo(llvm::BasicBlock &block, llvm::BasicBlock &next) {
  block.getTerminator()->eraseFromParent();
  block.splice(block.end(), &next);
  block.replaceSuccessorsPhiUsesWith(&next, &block);
  next.eraseFromParent();
}

void replace(llvm::BasicBlock &block, const NullCheck &check) {
  auto *branch = cast<llvm::BranchInst>(block.getTerminator());
  bool canJoin = check.passed->getSinglePredecessor() && check.passed->phis().empty();
  llvm::IRBuilder<> builder(branch);
  llvm::Instruction *access = canJoin ? firstAccess(*check.passed, *check.object) : nullptr;
  if (!access)
    access = builder.CreateLoad(builder.getInt32Ty(), check.object);
  if (auto *load = dyn_cast<llvm::LoadInst>(access))
    load->setVolatile(true);
  else
    cast<llvm::StoreInst>(access)->setVolatile(true);
  builder.CreateBr(check.passed);

  auto *test = cast<llvm::Instruction>(branch->getCondition());
  branch->eraseFromParent();
  if (test->use_empty())
    test->eraseFromParent();
  builder.SetInsertPoint(access->getNextNode());
  builder
      .CreateCall(llvm::InlineAsm::get(llvm::FunctionType::get(builder.getVoidTy(), false), "", "",
                                       /*hasSideEffects=*/true))
      ->setDebugLoc(check.failed->front().getDebugLoc());
  check.failed->eraseFromParent();
  if (canJoin)
    appendTo(block, *check.passed);
}

} // namespace

void makeNullChecksImplicit(llvm::Function &function, const llvm::Function &thrower) {
  for (llvm::BasicBlock &block : function)
    while (std::optional<NullCheck> check = checkAtEndOf(block, thrower))
      replace(block, *check);
}

} // namespace jaot::codegen
