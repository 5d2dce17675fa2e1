#include "metadata/ConstantHandles.h"

#include "desugar/Site.h"
#include "metadata/HandleExpansion.h"
#include "llvm/Support/xxhash.h"

namespace jaot {

ConstantHandles::ConstantHandles(const World &world) : world(world) {
  // The callee is a synthetic method for the call's descriptor, so it has no name to subscribe to.
  world.events.onEveryInstruction(
      [this](Method &method, ir::Instruction &instruction) { bindCall(method, instruction); });
}

Object *ConstantHandles::codeFor(Object &handle, const Method &call) {
  Heap &heap = world.heap;
  desugar::MethodType type(world.program, call.descriptor);
  if (type.error)
    return nullptr;
  SmallVector<Object *> parameters;
  for (Class *parameter : llvm::drop_begin(type.parameters))
    parameters.push_back(&heap.mirror(*parameter));
  std::optional<Value> code = llvm::expectedToOptional(world.interpreter.run(
      world.program.requireMethod("java/lang/invoke/Handles", "codeForCall"),
      {&handle, call.name == "invokeExact", &heap.mirror(*type.result),
       &heap.newArrayOf(world.program.requireClass("java/lang/Class"), parameters)}));
  return code ? code->asObject() : nullptr;
}

void ConstantHandles::bindCall(Method &method, ir::Instruction &instruction) {
  Method *callee = instruction.op == ir::Op::Call ? instruction.method : nullptr;
  Class *host = callee ? callee->owner->host : nullptr;
  if (!host || host->name != "java/lang/invoke/MethodHandle" ||
      (callee->name != "invokeExact" && callee->name != "invoke"))
    return;
  Object *handle = instruction.operand(0)->constantObject();
  if (!handle)
    return;
  Method *&expanded = expansions[{handle, callee}];
  if (!expanded) {
    Object *code = codeFor(*handle, *callee);
    if (!code)
      return;
    // The name does not depend on the rest of the program, so that an edit keeps the cache.
    uint64_t number = llvm::xxh3_64bits(method.fullName());
    while (world.program.findLoaded(desugar::hiddenClassName(*host, "Handle", number)))
      ++number;
    HandleExpansion expansion(world.heap, desugar::hiddenClassName(*host, "Handle", number));
    expansion.expand(*code, callee->descriptor);
    SmallVector<Program::FieldSpec> fields;
    for (size_t index = 0; index < expansion.constants.size(); ++index)
      fields.push_back(
          {AccStatic | AccFinal, HandleExpansion::fieldName(index), "Ljava/lang/Object;"});
    Class &holder = desugar::defineHiddenClass(world.program, *host, "Handle", number, {}, fields);
    expanded = &world.program.defineMethod(holder, AccStatic | AccSynthetic, "call",
                                           callee->descriptor, expansion.body);
    world.reachability.addInitialization(holder, method);
    for (auto [field, value] : llvm::zip_equal(holder.fields, expansion.constants))
      world.heap.setStatic(*field, value);
  }
  instruction.method = expanded;
}

} // namespace jaot
