#include "jdk/Finalizers.h"

#include "abi/Object.h"
#include "jdk/Gates.h"

namespace jaot::jdk {

/// As on HotSpot, a finalizer that only returns does not count.
static bool declaresFinalizer(const Class &type) {
  const Method *method = type.findMethod("finalize", "()V");
  return method && !type.isInterface() && !method->isStatic() && !method->is(AccAbstract) &&
         (!method->body.code || method->body.code->bytes.size() > 1);
}

/// Of the classes with a finalizer, only the topmost registers.
static bool registersInstances(const Class &type) {
  if (!declaresFinalizer(type))
    return false;
  for (const Class *super = type.super; super; super = super->super)
    if (declaresFinalizer(*super))
      return false;
  return true;
}

static bool callsSuperConstructor(const ir::Instruction *instruction, const Class &type) {
  if (instruction->op != ir::Op::Call || !instruction->method->isConstructor() ||
      instruction->method->owner != type.super)
    return false;
  const ir::Instruction &receiver = *instruction->operand(0);
  return receiver.op == ir::Op::Parameter && receiver.value.asInt() == 0;
}

static void addRegistration(const World &world, Method &method) {
  ir::Function &function = world.reachability.function(method);
  for (ir::Block *block : function.blocks) {
    auto call = llvm::find_if(block->instructions, [&](const ir::Instruction *each) {
      return callsSuperConstructor(each, *method.owner);
    });
    if (call == block->instructions.end())
      continue;
    Method &track = world.program.requireMethod("java/lang/ref/Finalizer", "track");
    world.reachability.addInitialization(*track.owner, method);
    // It goes first, since an object is finalized even if its superclass's constructor throws.
    ir::Details details = {.op = ir::Op::Call, .method = &track, .site = (*call)->site};
    block->instructions.insert(call, function.newInstruction(details, (*call)->operand(0)));
  }
}

void markFinalizable(Class &type) {
  if (declaresFinalizer(type))
    type.runtimeFlags |= abi::HasFinalizer;
}

void registerFinalizableObjects(const World &world) {
  for (StringRef copyable : {"java/lang/Cloneable", "java/io/Serializable"})
    world.events.onInstantiated(copyable, [world](Class &type) {
      if (llvm::any_of(type.withSupertypes(), [](Class *each) { return declaresFinalizer(*each); }))
        openGate(world, "jaot/gates/Features.finalizedCopies");
    });
  world.events.onEveryMethod([world](Method &method) {
    if (method.isConstructor() && registersInstances(*method.owner))
      addRegistration(world, method);
  });
}

} // namespace jaot::jdk
