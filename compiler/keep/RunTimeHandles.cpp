#include "keep/RunTimeHandles.h"

#include "desugar/MethodHandles.h"
#include "llvm/ADT/STLExtras.h"

namespace jaot::jdk {

constexpr StringRef accessMode = "java/lang/invoke/VarHandle$AccessMode";
constexpr StringRef accessModeCode = "jaot/invoke/AccessModeCode";
constexpr StringRef memberCode = "jaot/reflect/MemberCode";
constexpr StringRef varForm = "java/lang/invoke/VarForm";
constexpr StringRef varHandle = "java/lang/invoke/VarHandle";

RunTimeHandles::RunTimeHandles(World &world, Reflection &reflection, Desugarer &desugarer)
    : world(world), reflection(reflection), desugarer(desugarer) {
  world.interpreter.defineNative(accessModeCode + ".makeStub", [this](ArrayRef<Value> arguments) {
    return std::bit_cast<int64_t>(&this->desugarer.boxedAccess(nameOf(*arguments[0].asObject())));
  });
  world.interpreter.defineNative(accessModeCode + ".listModes", [this](ArrayRef<Value> arguments) {
    return modesOf(*arguments[0].asObject()->mirrored);
  });
}

Value RunTimeHandles::read(const Object &object, StringRef owner, StringRef field) const {
  return object.get(world.program.requireField(owner, field));
}

SmallVector<Object *> RunTimeHandles::allModes() {
  Field &values = world.program.requireField(accessMode, "$VALUES");
  if (!world.interpreter.initialize(*values.owner))
    failInstallation(accessMode + " cannot be initialised at build time");
  Object &array = *world.heap.getStatic(values).asObject();
  SmallVector<Object *> all;
  for (int32_t index = 0; index < array.length(); ++index)
    all.push_back(array.element(index).asObject());
  return all;
}

std::string RunTimeHandles::nameOf(const Object &mode) const {
  return world.heap.textOf(*read(mode, accessMode, "methodName").asObject());
}

int32_t RunTimeHandles::modesOf(Class &implementation) {
  int32_t bits = 0;
  for (auto [ordinal, mode] : llvm::enumerate(allModes()))
    for (Class *owner = &implementation; owner; owner = owner->super)
      if (Method *method = owner->findMethod(nameOf(*mode)); method && method->isStatic())
        bits |= 1 << ordinal;
  return bits;
}

void RunTimeHandles::onMethod(Method &method) {
  if (method.owner->name == "java/lang/invoke/MethodHandles$Lookup")
    callsExactly |= method.name == "findSpecial" || method.name == "unreflectSpecial";
  // So does JNI's CallNonvirtual<Type>Method.
  callsExactly |= method.owner->name == "jaot/reflect/NativeMember";
}

/// The operand that is the access mode, if this call uses one through a method handle.
static const ir::Instruction *modeUsedBy(const ir::Instruction &call) {
  if (call.op != ir::Op::Call && call.op != ir::Op::CallVirtual)
    return nullptr;
  StringRef owner = call.method->owner->name, name = call.method->name;
  if (owner == varHandle && name == "toMethodHandle")
    return call.operand(1);
  bool isInvoker = owner == "java/lang/invoke/MethodHandles" && name.starts_with("varHandle");
  return isInvoker || (owner == handlesClass && name == "accessAdapted") ? call.operand(0)
                                                                         : nullptr;
}

/// Where the JDK's own code has a mode that is not constant, it got that from the program.
void RunTimeHandles::onInstruction(Method &method, ir::Instruction &instruction) {
  bool isProgram = method.owner->origin == Origin::Application;
  if (const ir::Instruction *operand = modeUsedBy(instruction)) {
    if (Object *mode = operand->constantObject())
      modes.insert(mode);
    else
      usesAllModes |= isProgram;
  } else if (Object *constant = instruction.constantObject(); constant && constant->mirrored) {
    // A lookup in this class finds a mode by its name.
    usesAllModes |= isProgram && constant->mirrored->name == varHandle;
  }
}

void RunTimeHandles::onObject(Object &object) {
  StringRef name = object.type->name;
  if (name == memberCode) {
    bool isConstructor = read(object, name, "isConstructor").asInt() != 0;
    MemberKind kind = isConstructor ? MemberKind::Constructor : MemberKind::Method;
    Class &owner = *read(object, name, "owner").asObject()->mirrored;
    reflection.keepMember(*declaredMembers(owner, kind)[read(object, name, "slot").asInt()], kind);
    callsExactly |= read(object, name, "isExact").asInt() != 0;
  } else if (name == accessModeCode) {
    modes.insert(read(object, name, "mode").asObject());
  } else if (name == varForm) {
    if (Object *implementation = read(object, name, "implClass").asObject())
      world.heap.set(object, world.program.requireField(name, "modes"),
                     modesOf(*implementation->mirrored));
  }
}

void RunTimeHandles::keepAccessModes() {
  Class *code = world.program.findLoaded(accessModeCode);
  if (!code || !world.reachability.isInstantiated(*code))
    return;
  if (usesAllModes)
    modes.insert_range(allModes());
  Object &stubs =
      *world.heap.getStatic(world.program.requireField(accessModeCode, "STUBS")).asObject();
  while (modesDone < modes.size()) {
    Object &mode = *modes[modesDone++];
    int32_t ordinal = read(mode, "java/lang/Enum", "ordinal").asInt();
    world.heap.setAddress(stubs,
                          {stubs.elementOffset(ordinal), &desugarer.boxedAccess(nameOf(mode))});
  }
}

/// The ordinary stub serves a method that nothing overrides. A proxy, which the analysis does not
/// see, overrides the methods of interfaces and of Object.
void RunTimeHandles::keepExactCalls() {
  auto isOverridden = [&](Method &method) {
    return method.owner->isInterface() || !method.owner->super ||
           llvm::any_of(world.reachability.instantiatedSubtypes(*method.owner), [&](Class *type) {
             return &world.program.select(*type, method) != &method;
           });
  };
  for (auto [member, kind] : reflection.keptMembers()) {
    auto *method = kind == MemberKind::Method ? static_cast<Method *>(member) : nullptr;
    if (method && method->isOverridable() && !method->is(AccAbstract) &&
        !keptExactly.contains(method) && isOverridden(*method)) {
      keptExactly.insert(method);
      reflection.keepExactCall(*method);
    }
  }
}

void RunTimeHandles::afterRound() {
  keepAccessModes();
  if (callsExactly)
    keepExactCalls();
}

} // namespace jaot::jdk
