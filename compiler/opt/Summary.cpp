#include "opt/Summary.h"

#include "ir/Graph.h"

namespace jaot::opt {

using ir::Block;
using ir::Instruction;
using ir::Op;

static size_t sizeOf(const Instruction &instruction) {
  switch (instruction.op) {
  case Op::Constant:
  case Op::Parameter:
  case Op::Refine:
  case Op::Fence:
  case Op::Count:
  case Op::Goto:
  case Op::Return:
  case Op::Unreachable:
    return 0;
  case Op::New:
  case Op::NewArray:
  case Op::Cast:
  case Op::StoreCheck:
  case Op::CallVirtual:
    return 4;
  default:
    return instruction.canThrow() ? 2 : 1;
  }
}

size_t sizeOf(const Block &block) {
  size_t size = 0;
  for (Instruction *instruction : block.instructions)
    size += sizeOf(*instruction);
  return size;
}

size_t sizeOf(const ir::Function &function) {
  size_t size = 0;
  for (Block *block : function.blocks)
    size += sizeOf(*block);
  return size;
}

static bool isNewObject(Instruction *value) {
  auto isNew = [](Instruction *each) { return withoutCasts(each)->op == Op::New; };
  return isNew(value) || (value->op == Op::Phi && llvm::any_of(value->operands, isNew));
}

static void noteUse(Summary &summary, unsigned parameter, const Instruction &user, size_t position,
                    const Summaries &callees) {
  auto note = [&](llvm::SmallBitVector &bits, bool holds = true) {
    if (holds)
      bits.set(parameter);
  };
  switch (user.op) {
  case Op::If:
  case Op::Switch:
    note(summary.branchesOn);
    break;
  case Op::InstanceOf:
  case Op::HasClass:
  case Op::Selects:
  case Op::GetClass:
    note(summary.dispatchesOn);
    break;
  case Op::Return:
    // An argument that is returned, as by a builder, usually goes on to more calls, so it counts as
    // escaping.
    note(summary.escapes);
    break;
  case Op::CallVirtual:
    note(position == 0 ? summary.dispatchesOn : summary.escapes);
    break;
  case Op::Call: {
    auto callee = callees.find(user.method);
    bool isKnown = callee != callees.end();
    note(summary.dispatchesOn, isKnown && callee->second.dispatchesOn[position]);
    note(summary.escapes, !isKnown || callee->second.escapes[position]);
    break;
  }
  case Op::Store:
  case Op::StoreElement:
    // A store into a new object is no escape, since that object may be replaced too.
    note(summary.escapes,
         position + 1 == user.operands.size() && (position == 0 || user.operand(0)->op != Op::New));
    break;
  case Op::Load:
  case Op::LoadElement:
  case Op::Length:
  case Op::NullCheck:
  case Op::ReceiverCheck:
  case Op::StoreCheck:
  case Op::Cast:
  case Op::Refine:
  case Op::Fence:
    break;
  default:
    note(summary.escapes);
  }
}

Summary summarize(const ir::Function &function, const Summaries &callees,
                  const WholeProgram &world) {
  llvm::SmallBitVector none(function.method.parameters.size());
  Summary summary{.dispatchesOn = none, .branchesOn = none, .escapes = none};
  std::vector<bool> cold = findColdBlocks(function);
  size_t coldSize = 0;
  for (Block *block : function.blocks) {
    (cold[block->id] ? coldSize : summary.size) += sizeOf(*block);
    if (Instruction *last = block->terminator(); last->op == Op::Return) {
      summary.returns = true;
      summary.returnsNewObject |= llvm::any_of(last->operands, isNewObject);
    }
    if (cold[block->id])
      continue;
    for (Instruction *user : block->instructions)
      for (auto [position, operand] : llvm::enumerate(user->operands))
        if (Instruction *value = withoutCasts(operand);
            value->op == Op::Parameter && !world.isMonitorCall(*user))
          noteUse(summary, value->value.asInt(), *user, position, callees);
  }
  summary.size += coldSize / 2;
  return summary;
}

} // namespace jaot::opt
