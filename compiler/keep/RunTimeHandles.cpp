#include "keep/RunTimeHandles.h"

#include "llvm/ADT/STLExtras.h"

namespace jaot::keep {

constexpr StringRef accessMode = "java/lang/invoke/VarHandle$AccessMode";
constexpr StringRef accessModeCode = "jaot/invoke/AccessModeCode";
constexpr StringRef memberCode = "jaot/reflect/MemberCode";
constexpr StringRef varForm = "java/lang/invoke/VarForm";

/// These can call a method that the receiver's class overrides, or a constructor on an instance of
/// a subclass. NativeMember serves JNI's CallNonvirtual functions.
constexpr NamePattern exactCallMakers[] = {
    "java/lang/invoke/MethodHandles$Lookup.findSpecial",
    "java/lang/invoke/MethodHandles$Lookup.unreflectSpecial", "jaot/reflect/NativeMember",
    "sun/reflect/ReflectionFactory.newConstructorForSerialization"};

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
  if (!world.isOpen())
    events.onInstantiated(accessModeCode, [this](Class &) { keepAccessModes(); });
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

/// An open build links the modes at run time.
void RunTimeHandles::keepAccessModes() {
  Object &stubs =
      *world.heap.getStatic(world.program.requireField(accessModeCode, "STUBS")).asObject();
  for (int32_t ordinal = 0; Object *mode : allModes())
    world.heap.setAddress(stubs,
                          {stubs.elementOffset(ordinal++), &desugarer.boxedAccess(nameOf(*mode))});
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
