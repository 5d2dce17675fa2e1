// Puts several copies of a call in its place, of which tests then choose one.

#ifndef JAOT_OPT_CALLARMS_H
#define JAOT_OPT_CALLARMS_H

#include "ir/Graph.h"

namespace jaot::opt {

class CallArms {
public:
  /// Takes the call at `index` out of `block`, and moves the rest to a new block. The caller ends
  /// `block` with the tests.
  CallArms(ir::Function &function, ir::Block &block, size_t index)
      : function(function), block(block), call(*block.instructions[index]),
        after(splitBefore(function, block, index + 1)) {
    block.instructions.pop_back();
    if (call.type != Kind::Void)
      call.replaceWith(
          after.phis.emplace_back(function.newInstruction({.op = ir::Op::Phi, .type = call.type})));
  }

  /// Ends `arm` with a copy of the call, which is direct if there is a target.
  ir::Instruction &add(ir::Block &arm, Method *target) {
    ir::Instruction &copy = *function.newInstruction(call, call.operands);
    copy.isGuarded = true;
    if (target)
      copy.makeDirectCall(*target);
    arm.instructions.insert(arm.instructions.end(),
                            {&copy, function.newInstruction({.op = ir::Op::Goto})});
    if ((arm.handler = block.handler))
      copyPredecessor(*block.handler, block, arm);
    addEdge(arm, after);
    if (call.type != Kind::Void)
      after.phis.front()->operands.push_back(&copy);
    return copy;
  }

private:
  ir::Function &function;
  ir::Block &block;
  ir::Instruction &call;
  ir::Block &after;
};

} // namespace jaot::opt

#endif
