// One walk over the blocks in order, rewriting each instruction from what its operands are.

#include "ir/Fold.h"
#include "ir/Graph.h"
#include "opt/Passes.h"
#include "opt/Stamp.h"

namespace jaot::opt {

namespace {

using ir::Block;
using ir::Instruction;
using ir::Op;

class Simplifier {
public:
  Simplifier(ir::Function &function, ClosedWorld &world)
      : function(function), world(world), reachability(world.reachability) {}

  /// True if an edge went, after which phis may have become constants.
  bool run() {
    bool lostEdge = false;
    for (Block *block : function.blocks) {
      for (auto [index, instruction] : llvm::enumerate(block->instructions)) {
        ir::fold(*instruction, world.heap, world.interpreter);
        if (instruction->op == Op::CallVirtual && !devirtualize(*instruction)) {
          endBefore(function, *block, index);
          lostEdge = true;
          break;
        }
        rewrite(*instruction);
      }
      if (std::optional<size_t> only = knownSuccessor(*block)) {
        keepOnlySuccessor(*block, *only);
        lostEdge = true;
      }
    }
    cleanUp(function);
    return lostEdge;
  }

private:
  Stamp stamp(const Instruction &user, size_t operand) const {
    return stampOf(*user.operand(operand), function, world.heap.program());
  }

  void rewrite(Instruction &instruction) {
    switch (instruction.op) {
    case Op::NullCheck:
      if (stamp(instruction, 0).isNonNull)
        instruction.remove();
      break;
    case Op::ReceiverCheck:
      if (stamp(instruction, 0).isWithin(*instruction.classType))
        instruction.remove();
      break;
    case Op::StoreCheck:
      if (isSafeStore(instruction))
        instruction.remove();
      break;
    case Op::Cast:
      if (!instruction.classType->super || stamp(instruction, 0).isWithin(*instruction.classType))
        instruction.replaceWith(instruction.operand(0));
      break;
    case Op::InstanceOf:
      foldInstanceOf(instruction);
      break;
    case Op::GetClass:
      if (Stamp object = stamp(instruction, 0); object.isExact)
        instruction.makeConstant(&world.heap.mirror(*object.type));
      break;
    case Op::Length:
      if (Instruction *array = withoutCasts(instruction.operand(0)); array->op == Op::NewArray)
        instruction.replaceWith(array->operand(0));
      break;
    case Op::Load:
      if (!reachability.canChangeInImage(*instruction.field))
        if (std::optional<Value> value = ir::valueInImage(instruction, world.heap))
          instruction.makeConstant(*value);
      break;
    case Op::If:
      absorbComparison(instruction);
      break;
    default:
      break;
    }
  }

  bool isSafeStore(const Instruction &check) const {
    if (check.operand(1)->isNull())
      return true;
    Stamp array = stamp(check, 0);
    Class *component = array.type ? array.type->component : nullptr;
    if (!component || !(array.isExact || (component->is(AccFinal) && !component->isArray())))
      return false;
    return !component->super || stamp(check, 1).isWithin(*component);
  }

  void foldInstanceOf(Instruction &test) const {
    Stamp object = stamp(test, 0);
    bool isWithin = object.isWithin(*test.classType);
    if (reachability.isEmpty(*test.classType) || (object.isExact && !isWithin))
      test.makeConstant(false);
    else if (isWithin && object.isNonNull)
      test.makeConstant(true);
  }

  /// Branches on the operands of a comparison instead of on its result.
  static void absorbComparison(Instruction &branch) {
    Instruction &left = *branch.operand(0);
    Instruction &right = *branch.operand(1);
    if (!right.isConstant() || right.value.bits != 0)
      return;
    if (left.op == Op::Compare && left.operand(0)->type == Kind::Long)
      branch.operands = left.operands;
  }

  std::optional<size_t> knownSuccessor(const Block &block) const {
    const Instruction &branch = *block.terminator();
    if (branch.op == Op::If && branch.operand(1)->isNull() && stamp(branch, 0).isNonNull)
      return branch.condition == Condition::NotEqual ? 0 : 1;
    return ir::constantSuccessor(block);
  }

  /// False if no object can be the receiver, so that the checks before the call always fail.
  bool devirtualize(Instruction &call) {
    Program &program = world.heap.program();
    Stamp receiver = stamp(call, 0);
    bool isNarrower = receiver.isWithin(*call.classType);
    if (isNarrower && !receiver.type->isArray())
      call.classType = receiver.type;
    ArrayRef<Class *> receivers = reachability.instantiatedSubtypes(*call.classType);
    if (receivers.empty())
      return false;
    Method *target = nullptr;
    if (isNarrower && receiver.isExact) {
      target = &program.select(*receiver.type, *call.method);
    } else {
      auto [entry, isNew] = world.soleTargets.try_emplace({call.classType, call.method});
      auto selectedBy = [&](Class *type) { return &program.select(*type, *call.method); };
      if (isNew && llvm::all_equal(llvm::map_range(receivers, selectedBy)))
        entry->second = selectedBy(receivers.front());
      target = entry->second;
    }
    if (target) {
      call.op = Op::Call;
      call.method = target;
      call.classType = nullptr;
    }
    return true;
  }

  ir::Function &function;
  ClosedWorld &world;
  const Reachability &reachability;
};

} // namespace

void simplify(ir::Function &function, ClosedWorld &world) {
  constexpr unsigned maxRounds = 4;
  for (unsigned round = 0; round < maxRounds && Simplifier(function, world).run(); ++round) {
  }
}

} // namespace jaot::opt
