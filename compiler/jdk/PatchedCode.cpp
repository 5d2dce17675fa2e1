#include "jdk/PatchedCode.h"

namespace jaot::jdk {

/// What the condition of a redirection gets for an argument.
static Value standInFor(const ir::Instruction &argument, Heap &heap) {
  if (argument.isConstant())
    return argument.value;
  // No variable-arity call has more elements than a method has bytes.
  constexpr int32_t mostElements = UINT16_MAX;
  if (argument.op == ir::Op::NewArray && argument.operand(0)->isConstant())
    if (int32_t length = argument.operand(0)->value.asInt(); length >= 0 && length <= mostElements)
      return &heap.newArray(*argument.classType, length);
  return {};
}

static bool holds(const World &world, Method &condition, const ir::Instruction &call) {
  SmallVector<Value> arguments;
  for (size_t i = 0; i < call.operands.size(); ++i)
    arguments.push_back(standInFor(*call.operand(i), world.heap));
  llvm::Expected<Value> result = world.interpreter.run(condition, arguments);
  if (!result)
    failInstallation(condition.fullName() + " fails: " + toString(result.takeError()));
  return result->asInt() != 0;
}

static void redirect(const World &world, const JdkRedirection &redirection, const Method &caller,
                     ir::Instruction &call) {
  // In the application's code a stack trace could show the difference, and a synthetic class may be
  // calling on the application's behalf.
  if (call.op != ir::Op::Call || caller.owner->origin != Origin::Jdk || caller.owner->host)
    return;
  StringRef owner = call.method->owner->name;
  if (redirection.condition.empty() ||
      holds(world, world.program.requireMethod(owner, redirection.condition), call))
    call.method = &world.program.requireMethod(owner, redirection.name, redirection.descriptor);
}

void patchReachableCode(const World &world, const Patches &patches) {
  for (const JdkRedirection &redirection : patches.jdkRedirections())
    world.events.onCall(NamePattern(redirection.callee),
                        [world, &redirection](Method &caller, ir::Instruction &call) {
                          redirect(world, redirection, caller, call);
                        });
  world.events.onEveryMethod(
      [world](Method &method) { DeferredStatics::guardUses(world.reachability.function(method)); });
}

} // namespace jaot::jdk
