// One walk over the blocks in order, rewriting each instruction from what its operands are.

#include "ir/Fold.h"
#include "ir/Graph.h"
#include "opt/Passes.h"

namespace jaot::opt {

namespace {

using ir::Block;
using ir::Instruction;
using ir::Op;

class Simplifier {
public:
  Simplifier(ir::Function &function, WholeProgram &world)
      : function(function), world(world), reachability(world.reachability),
        stamps(function, world.proofs) {}

  /// True if an edge went, after which phis may have become constants.
  bool run() {
    bool lostEdge = false;
    bool changed = false;
    for (Block *block : function.blocks) {
      for (auto [index, instruction] : llvm::enumerate(block->instructions)) {
        Op before = instruction->op;
        ir::fold(*instruction, world.heap, world.interpreter);
        if (instruction->op == Op::CallVirtual && !devirtualize(*instruction)) {
          endBefore(function, *block, index);
          lostEdge = true;
          break;
        }
        rewrite(*instruction);
        changed |= instruction->op != before || instruction->replacement;
        stamps.refresh(*instruction);
        if (instruction->op == Op::NullCheck && stamp(*instruction, 0).hasNoObjects()) {
          lostEdge |= !block->successors.empty();
          changed = true;
          endBefore(function, *block, index + 1);
          break;
        }
      }
      changed |= absorbComparison(*block->terminator());
      if (std::optional<size_t> only = knownSuccessor(*block)) {
        keepOnlySuccessor(*block, *only);
        lostEdge = true;
      }
    }
    if (changed || lostEdge)
      cleanUp(function);
    return lostEdge;
  }

private:
  const Stamp &stamp(const Instruction &user, size_t operand) const {
    return stamps[user.operand(operand)];
  }

  void rewrite(Instruction &instruction) {
    switch (instruction.op) {
    case Op::NullCheck:
      if (!stamp(instruction, 0).mayBeNull())
        instruction.remove();
      break;
    case Op::ReceiverCheck:
      if (stamp(instruction, 0).isWithin(*instruction.classType))
        instruction.remove();
      break;
    case Op::StoreCheck:
      if (isSafeStore(instruction))
        instruction.remove();
      else if (Class *array = stamp(instruction, 0).bound();
               array && array->isArray() && reachability.isInstantiated(*array) &&
               stamp(instruction, 1).isWithin(*array->component))
        instruction.classType = array;
      break;
    case Op::Cast:
    case Op::Refine:
      if (instruction.isExact ? stamp(instruction, 0).exactClass() == instruction.classType
                              : stamp(instruction, 0).isWithin(*instruction.classType))
        instruction.replaceWith(instruction.operand(0));
      break;
    case Op::HasClass:
      if (const Stamp &object = stamp(instruction, 0); !object.admits(*instruction.classType))
        instruction.makeConstant(false);
      else if (object.exactClass())
        instruction.makeConstant(true);
      break;
    case Op::Selects:
      if (Method *only = world.proofs.onlyTarget(instruction, stamp(instruction, 0)))
        instruction.makeConstant(only == std::exchange(instruction.selected, nullptr));
      break;
    case Op::InstanceOf:
      foldInstanceOf(instruction);
      break;
    case Op::GetClass:
      // An array class that is only declared may have no mirror in the image.
      if (Class *type = stamp(instruction, 0).exactClass();
          type && reachability.isInstantiated(*type))
        instruction.makeConstant(&world.heap.mirror(*type));
      break;
    case Op::Convert:
      if (instruction.kind != instruction.type && instruction.operand(0)->type == Kind::Int &&
          fitsItsKind(*instruction.operand(0), instruction.kind))
        instruction.replaceWith(instruction.operand(0));
      break;
    case Op::Length:
      if (Instruction *array = withoutCasts(instruction.operand(0)); array->op == Op::NewArray)
        instruction.replaceWith(array->operand(0));
      break;
    case Op::TryCopy:
      if (Class *array = stamp(instruction, 0).exactClass();
          array && array == stamp(instruction, 2).exactClass() && array->isArray() &&
          array->component->isPrimitive())
        instruction.kind = array->component->kind;
      break;
    case Op::Load:
      if (!reachability.canChangeInImage(*instruction.field))
        if (std::optional<Value> value = ir::valueInImage(instruction, world.heap))
          instruction.makeConstant(*value);
      break;
    default:
      break;
    }
  }

  bool isSafeStore(const Instruction &check) const {
    Class *array = stamp(check, 0).exactClass();
    return stamp(check, 1).hasNoObjects() ||
           (array && array->isArray() && stamp(check, 1).isWithin(*array->component));
  }

  void foldInstanceOf(Instruction &test) const {
    const Stamp &object = stamp(test, 0);
    if (reachability.isEmpty(*test.classType) || object.excludes(*test.classType))
      test.makeConstant(false);
    else if (object.isWithin(*test.classType) && !object.mayBeNull())
      test.makeConstant(true);
  }

  /// Branches on the operands of a comparison instead of on its result.
  static bool absorbComparison(Instruction &branch) {
    if (branch.op != Op::If)
      return false;
    Instruction &left = *branch.operand(0);
    Instruction &right = *branch.operand(1);
    if (!right.isConstant() || right.value.bits != 0)
      return false;
    if (left.op == Op::Test && branch.condition <= Condition::NotEqual)
      branch.condition =
          branch.condition == Condition::NotEqual ? left.condition : opposite(left.condition);
    else if (left.op != Op::Compare || left.operand(0)->type != Kind::Long)
      return false;
    branch.operands = left.operands;
    return true;
  }

  std::optional<size_t> knownSuccessor(const Block &block) const {
    const Instruction &branch = *block.terminator();
    if (branch.op == Op::If && block.successors[0] == block.successors[1])
      return 0;
    if (branch.op == Op::If && branch.operand(1)->isNull())
      if (const Stamp &object = stamp(branch, 0); !object.mayBeNull() || object.hasNoObjects())
        return (branch.condition == Condition::Equal) == object.mayBeNull() ? 0 : 1;
    return ir::constantSuccessor(block);
  }

  /// False if no object can be the receiver, so that the checks before the call always fail.
  bool devirtualize(Instruction &call) {
    if (world.isOpen()) {
      if (Method *only = world.proofs.onlyTarget(call, stamp(call, 0)))
        call.makeDirectCall(*only);
      return true;
    }
    ArrayRef<TypeFlow::Target> targets = world.flow.targetsOf(call, stamp(call, 0));
    if (targets.size() == 1)
      call.makeDirectCall(*targets.front().method);
    else
      call.classType = &TypeFlow::boundOf(call, stamp(call, 0));
    return !targets.empty();
  }

  ir::Function &function;
  WholeProgram &world;
  const Reachability &reachability;
  Stamps stamps;
};

} // namespace

void simplify(ir::Function &function, WholeProgram &world) {
  // Another round is needed only after a branch has folded. The limit bounds the time, and what is
  // left is still correct.
  constexpr unsigned maxRounds = 4;
  for (unsigned round = 0; round < maxRounds && Simplifier(function, world).run(); ++round) {
  }
}

} // namespace jaot::opt
