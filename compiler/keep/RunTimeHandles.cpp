#include "keep/RunTimeHandles.h"

#include "llvm/ADT/STLExtras.h"

namespace jaot::keep {

constexpr StringRef accessMode = "java/lang/invoke/VarHandle$AccessMode";
constexpr StringRef accessModeCode = "jaot/invoke/AccessModeCode";
constexpr StringRef memberCode = "jaot/reflect/MemberCode";
constexpr StringRef varForm = "java/lang/invoke/VarForm";
constexpr StringRef varHandle = "java/lang/invoke/VarHandle";

/// These can call a method that the receiver's class overrides, or a constructor on an instance of
/// a subclass. NativeMember serves JNI's CallNonvirtual functions.
constexpr NamePattern exactCallMakers[] = {
    "java/lang/invoke/MethodHandles$Lookup.findSpecial",
    "java/lang/invoke/MethodHandles$Lookup.unreflectSpecial", "jaot/reflect/NativeMember",
    "sun/reflect/ReflectionFactory.newConstructorForSerialization"};

/// These use an access mode through a method handle.
constexpr struct {
  NamePattern method;
  size_t modeOperand;
} modeUsers[] = {
    {"java/lang/invoke/VarHandle.toMethodHandle", 1},
    {"java/lang/invoke/MethodHandles.varHandle*", 0},
    {"java/lang/invoke/Handles.accessAdapted", 0},
};

RunTimeHandles::RunTimeHandles(const World &world, Metadata &metadata, Retention &retention,
                               desugar::Desugarer &desugarer)
    : world(world), metadata(metadata), retention(retention), desugarer(desugarer) {
  world.interpreter.defineNative(accessModeCode + ".makeStub", [this](ArrayRef<Value> arguments) {
    return std::bit_cast<int64_t>(&this->desugarer.boxedAccess(nameOf(*arguments[0].asObject())));
  });
  world.interpreter.defineNative(accessModeCode + ".listModes", [this](ArrayRef<Value> arguments) {
    return modesOf(*arguments[0].asObject()->mirrored);
  });
  Events &events = world.events;
  watchAccessModes();
  for (NamePattern maker : exactCallMakers)
    events.onFirstMethod(maker, [this] { callsExactly = true; });
  events.onObject(memberCode, [this](Object &code) { keepMemberOf(code); });
  events.onObject(varForm, [this](Object &form) {
    if (Object *implementation = read(form, varForm, "implClass").asObject())
      this->world.heap.set(form, this->world.program.requireField(varForm, "modes"),
                           modesOf(*implementation->mirrored));
  });
  events.afterRound([this] {
    if (callsExactly && !this->world.isOpen())
      keepExactCalls();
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

void RunTimeHandles::watchAccessModes() {
  Events &events = world.events;
  for (const auto &user : modeUsers)
    events.onCall(user.method, [this, &user](Method &caller, ir::Instruction &call) {
      // Where the JDK's own code has a mode that is not constant, it got that from the program.
      if (Object *mode = call.operand(user.modeOperand)->constantObject())
        keepMode(*mode);
      else if (caller.owner->origin == Origin::Application)
        keepAllModes();
    });
  // A look-up in the class VarHandle finds a mode by its name.
  events.onEveryInstruction([this](Method &method, ir::Instruction &instruction) {
    Object *constant =
        method.owner->origin == Origin::Application ? instruction.constantObject() : nullptr;
    if (constant && constant->mirrored && constant->mirrored->name == varHandle)
      keepAllModes();
  });
  events.onObject(accessModeCode, [this](Object &code) {
    keepMode(*read(code, accessModeCode, "mode").asObject());
  });
}

void RunTimeHandles::keepMode(Object &mode) {
  if (world.isOpen() || !modes.insert(&mode).second)
    return;
  world.events.onInstantiated(accessModeCode, [this, &mode](Class &) {
    Object &stubs =
        *world.heap.getStatic(world.program.requireField(accessModeCode, "STUBS")).asObject();
    int32_t ordinal = read(mode, "java/lang/Enum", "ordinal").asInt();
    world.heap.setAddress(stubs,
                          {stubs.elementOffset(ordinal), &desugarer.boxedAccess(nameOf(mode))});
  });
}

void RunTimeHandles::keepAllModes() {
  if (!std::exchange(usesAllModes, true))
    world.events.onInstantiated(accessModeCode, [this](Class &) {
      for (Object *mode : allModes())
        keepMode(*mode);
    });
}

void RunTimeHandles::keepMemberOf(const Object &code) {
  bool isConstructor = read(code, memberCode, "isConstructor").asInt() != 0;
  MemberKind kind = isConstructor ? MemberKind::Constructor : MemberKind::Method;
  Class &owner = *read(code, memberCode, "owner").asObject()->mirrored;
  retention.keepMember(*declaredMembers(owner, kind)[read(code, memberCode, "slot").asInt()], kind);
  callsExactly |= read(code, memberCode, "isExact").asInt() != 0;
}

/// The ordinary stub serves a method that nothing overrides. A proxy, which the analysis does not
/// see, overrides the methods of interfaces and of Object.
void RunTimeHandles::keepExactCalls() {
  auto needsExactStub = [&](Method &method) {
    if (method.isConstructor() || !method.isOverridable() || method.is(AccAbstract))
      return method.isConstructor() && method.owner->origin == Origin::Application;
    return method.owner->isInterface() || !method.owner->super ||
           llvm::any_of(world.reachability.instantiatedSubtypes(*method.owner), [&](Class *type) {
             return &world.program.select(*type, method) != &method;
           });
  };
  for (auto [member, kind] : retention.keptMembers()) {
    auto *method = kind == MemberKind::Field ? nullptr : static_cast<Method *>(member);
    if (method && !keptExactly.contains(method) && needsExactStub(*method)) {
      keptExactly.insert(method);
      metadata.enableExactCall(*method);
    }
  }
}

} // namespace jaot::keep
