#include "jdk/reflect/CallStubs.h"

#include "llvm/ADT/STLExtras.h"

namespace jaot::jdk {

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

static Opcode invokeOpcode(const Method &target) {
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
  return program.defineClass(name, owner, program.requireClass("java/lang/Object"), {}, {});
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

} // namespace jaot::jdk
