// A check, once passed, holds in every block that its block dominates. So does what a branch
// tested.

#include "ir/Graph.h"
#include "opt/Passes.h"

namespace jaot::opt {

namespace {

using ir::Block;
using ir::Instruction;
using ir::Op;

class CheckRemover {
public:
  explicit CheckRemover(ir::Function &function) : function(function), dominators(function) {}

  void run() {
    bool changed = false;
    for (Block *block : function.blocks) {
      current = block;
      learnFromBranch();
      for (Instruction *instruction : block->instructions) {
        Op before = instruction->op;
        visit(*instruction);
        changed |= instruction->op != before || instruction->replacement;
      }
    }
    if (changed)
      cleanUp(function);
  }

private:
  using Key = std::tuple<Op, const void *, const void *>;
  struct Fact {
    Block *block;
    Instruction *instruction;
  };

  /// Gives the instruction that established the fact before, or else records this one.
  Instruction *establish(const Key &key, Instruction &instruction) {
    SmallVector<Fact, 1> &known = facts[key];
    // Looking further back would cost quadratic time in a long chain of branches.
    constexpr size_t factsTried = 8;
    for (Fact fact : ArrayRef(known).take_back(factsTried))
      if (dominators.dominates(*fact.block, *current))
        return fact.instruction;
    known.push_back({current, &instruction});
    return nullptr;
  }

  void learnFromBranch() {
    if (current->predecessors.size() != 1 || current->isHandler())
      return;
    Block &from = *current->predecessors[0];
    Instruction &branch = *from.terminator();
    if (branch.op != Op::If || branch.condition > Condition::NotEqual ||
        !branch.operand(1)->isConstant() || branch.operand(1)->value.bits != 0 ||
        from.successors[branch.condition == Condition::NotEqual ? 0 : 1] != current)
      return;
    Instruction *tested = branch.operand(0);
    if (tested->op == Op::InstanceOf) {
      establish({Op::Cast, withoutCasts(tested->operand(0)), tested->classType}, branch);
      tested = tested->operand(0);
    }
    if (tested->type == Kind::Reference)
      establish({Op::NullCheck, withoutCasts(tested), nullptr}, branch);
  }

  void visit(Instruction &instruction) {
    auto subject = [&] { return withoutCasts(instruction.operand(0)); };
    auto removeIfKnown = [&](const Key &key) {
      if (establish(key, instruction))
        instruction.remove();
    };
    switch (instruction.op) {
    case Op::NullCheck:
    case Op::ZeroCheck:
      removeIfKnown({instruction.op, subject(), nullptr});
      break;
    case Op::BoundsCheck:
      removeIfKnown({instruction.op, subject(), instruction.operand(1)});
      break;
    case Op::Initialize:
      removeIfKnown({instruction.op, nullptr, instruction.classType});
      break;
    case Op::ReceiverCheck:
      removeIfKnown({Op::Cast, subject(), instruction.classType});
      break;
    case Op::Cast:
      if (establish({Op::Cast, subject(), instruction.classType}, instruction)) {
        instruction.op = Op::Refine;
        instruction.site = nullptr;
      }
      break;
    case Op::Length:
      instruction.replaceWith(establish({instruction.op, subject(), nullptr}, instruction));
      break;
    default:
      break;
    }
  }

  ir::Function &function;
  ir::Dominators dominators;
  llvm::DenseMap<Key, SmallVector<Fact, 1>> facts;
  Block *current = nullptr;
};

} // namespace

void removeRedundantChecks(ir::Function &function) { CheckRemover(function).run(); }

} // namespace jaot::opt
