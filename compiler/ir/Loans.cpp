#include "ir/Loans.h"

#include "ir/Graph.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace jaot::ir {

namespace {

struct Loan {
  /// Control that comes back to the first block is about to make the next loan.
  bool goesOnInto(const Block &block, const Dominators &dominators) const {
    return &block != first && dominators.dominates(*first, block);
  }

  Instruction *lend;
  Block *first;
};

} // namespace

static bool outlivesLoan(const Loan &loan, const Function &function, const Dominators &dominators) {
  llvm::SmallPtrSet<Instruction *, 8> addresses = {loan.lend};
  auto usesAddress = [&](const Instruction *user) {
    return llvm::any_of(user->operands,
                        [&](Instruction *each) { return addresses.contains(each); });
  };
  // In reverse postorder, only the phis of a loop can come before their operands.
  for (Block *block : function.blocks) {
    for (Instruction *phi : block->phis)
      if (usesAddress(phi))
        addresses.insert(phi);
    for (Instruction *instruction : block->instructions)
      if (instruction->op == Op::Arithmetic && usesAddress(instruction))
        addresses.insert(instruction);
  }
  return llvm::any_of(function.blocks, [&](Block *block) {
    return (block->terminator()->op == Op::Return && usesAddress(block->terminator())) ||
           (!loan.goesOnInto(*block, dominators) && llvm::any_of(block->phis, usesAddress));
  });
}

static void end(const Loan &loan, Function &function, const Dominators &dominators) {
  for (Block *block : function.blocks) {
    if (!dominators.dominates(*loan.first, *block))
      continue;
    // A jump back counts too, since a loop may have no way out but an exception.
    auto leaves = [&](Block *next) {
      return !loan.goesOnInto(*next, dominators) || dominators.dominates(*next, *block);
    };
    if (block->successors.empty() || llvm::any_of(block->successors, leaves))
      block->instructions.insert(
          block->instructions.end() - 1,
          function.newInstruction({.op = Op::EndLoan}, loan.lend->operand(0)));
  }
}

bool endLoans(Function &function) {
  SmallVector<Loan> loans;
  for (Block *block : function.blocks)
    for (Instruction *instruction : block->instructions)
      if (instruction->op == Op::Lend)
        loans.push_back({instruction, block});
  if (loans.empty())
    return true;
  Dominators dominators(function);
  for (const Loan &loan : loans) {
    if (outlivesLoan(loan, function, dominators))
      return false;
    end(loan, function, dominators);
  }
  return true;
}

} // namespace jaot::ir
