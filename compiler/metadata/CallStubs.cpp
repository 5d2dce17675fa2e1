#include "metadata/CallStubs.h"

#include "llvm/ADT/STLExtras.h"

namespace jaot {

static StringRef boxOf(Kind kind) {
  static constexpr StringRef boxes[] = {
      "java/lang/Void",      "java/lang/Boolean", "java/lang/Byte",
      "java/lang/Character", "java/lang/Short",   "java/lang/Integer",
      "java/lang/Long",      "java/lang/Float",   "java/lang/Double"};
  return boxes[static_cast<size_t>(kind)];
}

static void convertArgument(Assembler &code, StringRef descriptor) {
  Kind kind = kindOf(descriptor);
  if (kind == Kind::Reference)
    code.type(Opcode::Checkcast, classNameOf(descriptor));
  else
    code.type(Opcode::Checkcast, boxOf(kind))
        .field(Opcode::Getfield, boxOf(kind), "value", descriptor);
}

static void convertResult(Assembler &code, Kind kind) {
  if (kind == Kind::Void)
    code.op(Opcode::AconstNull);
  else if (kind != Kind::Reference)
    code.invoke(Opcode::Invokestatic, boxOf(kind), "valueOf",
                "(" + descriptorOf(kind) + ")L" + boxOf(kind) + ";");
}

Opcode invokeOpcode(const Method &target) {
  if (target.isStatic())
    return Opcode::Invokestatic;
  if (target.isConstructor() || target.is(AccPrivate))
    return Opcode::Invokespecial;
  return target.owner->isInterface() ? Opcode::Invokeinterface : Opcode::Invokevirtual;
}

/// Stubs live outside the owner, because code in a class takes the class to be initialised.
Class &CallStubs::holderFor(Class &owner) {
  std::string name = (owner.name + "$$Reflection.0").str();
  if (Class *holder = program.findLoaded(name))
    return *holder;
  Class &holder =
      program.defineClass(name, owner, program.requireClass("java/lang/Object"), {}, {});
  holders.insert(&holder);
  return holder;
}

/// A null receiver is left to the stub. So are interfaces, which method handles do not check.
void CallStubs::dropChecks(ir::Function &function) const {
  if (!holders.contains(function.method.owner))
    return;
  auto isReceiver = [](const ir::Instruction *value) {
    while (value->op == ir::Op::Cast || value->op == ir::Op::Refine)
      value = value->operand(0);
    return value->op == ir::Op::Parameter && value->value.asInt() == 0;
  };
  for (ir::Block *block : function.blocks)
    for (ir::Instruction *check : block->instructions)
      if (check->op == ir::Op::Cast && !check->classType->isInterface())
        check->op = ir::Op::Refine;
      else if (check->op == ir::Op::BoundsCheck ||
               (check->op == ir::Op::NullCheck && !isReceiver(check->operand(0))))
        check->remove();
}

Method &CallStubs::stubFor(Method &target, bool isExact) {
  if (Method *known = stubs.lookup({&target, isExact}))
    return *known;
  Class &owner = *target.owner;
  Assembler code = program.newAssembler();
  bool allocates = target.isConstructor() && !isExact;
  if (allocates)
    code.type(Opcode::New, owner.name).op(Opcode::Dup);
  else if (!target.isStatic())
    code.load(Kind::Reference, 0).type(Opcode::Checkcast, owner.name);
  Signature signature(target.descriptor);
  for (auto [index, parameter] : llvm::enumerate(signature.parameters)) {
    code.load(Kind::Reference, 1).pushInt(index).op(Opcode::Aaload);
    convertArgument(code, parameter);
  }
  code.invoke(isExact ? Opcode::Invokespecial : invokeOpcode(target), owner.name, target.name,
              target.descriptor);
  if (!allocates)
    convertResult(code, target.result);
  code.returnValue(Kind::Reference);

  size_t position = llvm::find(owner.methods, &target) - owner.methods.begin();
  StringRef name = target.isConstructor() ? "new" : target.name;
  Method &stub =
      program.defineMethod(holderFor(owner), AccStatic | AccSynthetic,
                           name + (isExact ? "$exact" : "$") + Twine(position),
                           "(Ljava/lang/Object;[Ljava/lang/Object;)Ljava/lang/Object;", code);
  stubs[{&target, isExact}] = &stub;
  return stub;
}

} // namespace jaot
