// A virtual call with few targets becomes a chain of class tests, so that each can be inlined.

#include "opt/CallArms.h"
#include "opt/Passes.h"

namespace jaot::opt {

using ir::Block;
using ir::Instruction;
using ir::Op;
using Target = TypeFlow::Target;

/// A class that has all receivers of `target` below it and none of the others, or null.
static Class *testFor(const Target &target, ArrayRef<const Target *> remaining) {
  auto separates = [&](Class *type) {
    auto isBelow = [&](Class *receiver) { return receiver->isSubtypeOf(*type); };
    return llvm::all_of(remaining, [&](const Target *each) {
      return each->method == target.method ? llvm::all_of(target.receivers, isBelow)
                                           : llvm::none_of(each->receivers, isBelow);
    });
  };
  for (Class *type : {target.method->owner, target.receivers.front()}) {
    // No object passes a test for a template.
    while (type->isTemplate)
      type = type->super;
    if (!type->isArray() && separates(type))
      return type;
  }
  return nullptr;
}

GuardChain chooseGuards(ArrayRef<Target> likely, ArrayRef<Target> all) {
  SmallVector<const Target *> remaining(llvm::make_pointer_range(all));
  SmallVector<const Target *> untested(llvm::make_pointer_range(likely));
  GuardChain chain;
  // Once a subclass has been tested for, a test for its superclass may do.
  for (size_t i = 0; i < untested.size() && remaining.size() > 1;) {
    Method *method = untested[i]->method;
    Class *test = testFor(*untested[i++], remaining);
    if (!test)
      continue;
    chain.guards.push_back({test, method});
    for (SmallVector<const Target *> *targets : {&remaining, &untested})
      llvm::erase_if(*targets, [&](const Target *each) { return each->method == method; });
    i = 0;
  }
  if (remaining.size() == 1)
    chain.otherwise = remaining[0]->method;
  return chain;
}

GuardChain chooseOpenGuards(ArrayRef<Target> likely, ArrayRef<Target> all) {
  // The virtual call at the end is for what the analysis did not foresee.
  constexpr float surest = 0.999F;
  GuardChain chain;
  for (const Target &target : likely) {
    Class *only = target.receivers.size() == 1 ? target.receivers.front() : nullptr;
    if (only && only->isArray())
      only = nullptr;
    chain.guards.push_back(
        {only, target.method, /*isExact=*/only != nullptr,
         &target == &likely.back() && likely.size() == all.size() ? surest : -1});
  }
  return chain;
}

/// A class from the profile gets a test only if it has this share of the calls that the earlier
/// tests let through. Every other call pays for the test.
constexpr float leastReceiverShare = 0.25F;

SmallVector<Guard> countedGuards(const Instruction &call, const Stamp &receiver,
                                 WholeProgram &world) {
  Profile::Receivers counted = world.profile.receiversOf(call);
  auto left = static_cast<float>(counted.calls);
  llvm::erase_if(counted.classes, [&](std::pair<Class *, uint64_t> each) {
    bool isPossible = receiver.admits(*each.first) && each.first->isSubtypeOf(*call.classType);
    left -= isPossible ? 0 : static_cast<float>(each.second);
    return !isPossible;
  });
  SmallVector<Guard> guards;
  for (auto [type, count] : counted.classes) {
    // Races spoil the counts a little, and other runs may bring other classes, so no test is
    // taken as certain to pass.
    constexpr float surest = 0.999F;
    float share = std::min(static_cast<float>(count) / std::max(left, 1.0F), surest);
    Method *target = world.heap.program().peekSelection(*type, *call.method);
    if (share < leastReceiverShare || !target || !world.flow.isCalled(*target))
      break;
    guards.push_back({type, target, /*isExact=*/true, share});
    left -= static_cast<float>(count);
  }
  return guards;
}

std::optional<Guard> commonGuard(const Instruction &call, const Stamp &receiver,
                                 WholeProgram &world) {
  constexpr float share = 0.7F;
  for (Class *type : world.commonClasses)
    if (receiver.admits(*type) && type->isSubtypeOf(*call.classType) &&
        world.reachability.isInstantiated(*type)) {
      Method *target = world.heap.program().peekSelection(*type, *call.method);
      if (target && world.flow.isCalled(*target))
        return Guard{type, target, /*isExact=*/true, share};
      break;
    }
  return std::nullopt;
}

/// Takes out the check that the call's receiver has the interface, if the tests make it needless.
static Instruction *takeReceiverCheck(Block &block, const Instruction &call,
                                      const GuardChain &chain) {
  Instruction *last = block.instructions.empty() ? nullptr : block.instructions.back();
  auto proves = [&](const Guard &guard) {
    return guard.type && guard.type->isSubtypeOf(*last->classType);
  };
  if (!last || last->op != Op::ReceiverCheck || last->operand(0) != call.operand(0) ||
      !llvm::all_of(chain.guards, proves))
    return nullptr;
  block.instructions.pop_back();
  return last;
}

void guardCall(ir::Function &function, Block &block, size_t index, const GuardChain &chain) {
  Instruction &call = *block.instructions[index];
  CallArms arms(function, block, index);
  Instruction *receiverCheck = takeReceiverCheck(block, call, chain);
  auto emit = [&](Block &into, const ir::Details &details, ArrayRef<Instruction *> operands = {}) {
    return into.instructions.emplace_back(function.newInstruction(details, operands));
  };
  auto follow = [&](Block &from) -> Block & {
    Block &next = *function.newBlock();
    addEdge(from, next);
    return next;
  };
  auto emitCall = [&](Block &into, Method *target, Instruction *receiver) {
    arms.add(into, target).operands[0] = receiver;
  };
  auto refined = [&](Block &into, Class *type, bool isExact) {
    return emit(into,
                {.op = Op::Refine, .type = Kind::Reference, .isExact = isExact, .classType = type},
                call.operand(0));
  };

  Block *current = &block;
  for (auto [type, target, isExact, probability] : chain.guards) {
    ir::Details test = {
        .op = isExact ? Op::HasClass : Op::InstanceOf, .type = Kind::Int, .classType = type};
    if (!type)
      test = {.op = Op::Selects,
              .type = Kind::Int,
              .classType = call.classType,
              .method = call.method,
              .selected = target};
    Instruction *matches = emit(*current, test, call.operand(0));
    Instruction *zero = emit(*current, {.op = Op::Constant, .type = Kind::Int});
    emit(*current, {.op = Op::If, .condition = Condition::NotEqual, .probability = probability},
         {matches, zero});
    Block &arm = follow(*current);
    emitCall(arm, target, refined(arm, type ? type : target->owner, isExact));
    current = &follow(*current);
  }
  if (receiverCheck)
    current->instructions.push_back(receiverCheck);
  emitCall(*current, chain.otherwise,
           chain.otherwise ? refined(*current, chain.otherwise->owner, false) : call.operand(0));
}

} // namespace jaot::opt
