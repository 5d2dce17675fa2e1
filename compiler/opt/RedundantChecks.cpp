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
      checkNullBeforeCasts();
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

  /// The instruction that has established the fact, or null.
  Instruction *find(const Key &key) const {
    // Looking further back would cost quadratic time in a long chain of branches.
    constexpr size_t factsTried = 8;
    auto known = facts.find(key);
    if (known != facts.end())
      for (Fact fact : ArrayRef(known->second).take_back(factsTried))
        if (dominators.dominates(*fact.block, *current))
          return fact.instruction;
    return nullptr;
  }

  /// As find, and records this instruction if there is none.
  Instruction *establish(const Key &key, Instruction &instruction) {
    Instruction *earlier = find(key);
    if (!earlier)
      facts[key].push_back({current, &instruction});
    return earlier;
  }

  static Key isLess(const Instruction *left, const Instruction *right) {
    return {Op::If, left, right};
  }
  static Key isNotNegative(const Instruction *value) { return {Op::If, value, nullptr}; }

  void learnOrder(Instruction &branch, Condition holds) {
    Instruction *left = branch.operand(0), *right = branch.operand(1);
    if (holds == Condition::Less)
      establish(isLess(left, right), branch);
    else if (holds == Condition::Greater)
      establish(isLess(right, left), branch);
    else if (holds == Condition::GreaterOrEqual && right->isConstant() && right->value.asInt() >= 0)
      establish(isNotNegative(left), branch);
  }

  bool isInRange(const Instruction *index, const Instruction *length) const {
    return find(isLess(index, length)) &&
           (index->isConstant() ? index->value.asInt() >= 0 : !!find(isNotNegative(index)));
  }

  void learnFromBranch() {
    if (current->predecessors.size() != 1 || current->isHandler())
      return;
    Block &from = *current->predecessors[0];
    Instruction &branch = *from.terminator();
    if (branch.op != Op::If)
      return;
    Condition holds = from.successors[0] == current ? branch.condition : opposite(branch.condition);
    if (branch.operand(0)->type == Kind::Int)
      learnOrder(branch, holds);
    if (holds != Condition::NotEqual || !branch.operand(1)->isConstant() ||
        branch.operand(1)->value.bits != 0)
      return;
    Instruction *tested = branch.operand(0);
    if (tested->op == Op::InstanceOf) {
      establish({Op::Cast, withoutCasts(tested->operand(0)), tested->classType}, branch);
      tested = tested->operand(0);
    }
    if (tested->type == Kind::Reference)
      establish({Op::NullCheck, withoutCasts(tested), nullptr}, branch);
  }

  /// A cast lets null pass and a null check all else, so their order does not show. With the null
  /// check first, the cast need not test for null.
  void checkNullBeforeCasts() {
    std::vector<Instruction *> &all = current->instructions;
    auto cast = all.end();
    for (auto each = all.begin(); each != all.end(); ++each) {
      if (Instruction &check = **each;
          cast != all.end() && check.op == Op::NullCheck && check.operand(0) == *cast) {
        check.operands = (*cast)->operands;
        std::rotate(cast, each, each + 1);
        cast = all.end();
      } else if (check.hasEffect()) {
        cast = check.op == Op::Cast ? each : all.end();
      }
    }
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
      if (isInRange(instruction.operand(0), instruction.operand(1)))
        instruction.remove();
      else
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
