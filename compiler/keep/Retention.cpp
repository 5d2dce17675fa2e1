#include "keep/Retention.h"

#include "llvm/ADT/STLExtras.h"

namespace jaot::keep {

/// Whether a stub could call it.
static bool isCallable(const Method &method) {
  const Class &owner = *method.owner;
  if (method.isConstructor())
    return !owner.is(AccAbstract) && !owner.is(AccEnum);
  bool isPolymorphic = owner.packageName() == "java/lang/invoke" && method.is(AccVarargs) &&
                       method.info && (method.info->flags & AccNative);
  return !isPolymorphic;
}

void Retention::keep(Class &type, ClassUse use) {
  assert(use != ClassUse::Members && "members need a query");
  if (use == ClassUse::Find)
    keepByName(type);
  else if (use == ClassUse::Proxy)
    keepProxy(type);
  else if (!type.is(AccAbstract) && !type.isInterface() && type.name != "java/lang/Class")
    keepAllocation(type);
}

void Retention::keepProxy(Class &type) {
  if (!world.isOpen() && type.isInterface() &&
      !findAttribute(type.file->attributes, "PermittedSubclasses") && proxied.insert(&type).second)
    proxies.whenMade([this, &type] { enableProxy(type); });
}

void Retention::describeWhole(Class &type) {
  for (Class *owner : type.withSupertypes())
    for (MemberKind kind : memberKinds)
      describe(*owner, kind);
}

void Retention::keepAccessible(Class &type) {
  keepByName(type);
  keepProxy(type);
  describeWhole(type);
  for (Class *owner : type.withSupertypes())
    for (MemberKind kind : memberKinds)
      for (Member *member : declaredMembers(*owner, kind))
        if ((kind != MemberKind::Constructor || owner == &type) &&
            (member->is(AccPublic) || member->is(AccProtected)))
          keepMember(*member, kind);
}

void Retention::keepWhole(Class &type) {
  keepAccessible(type);
  keep(type, ClassUse::Allocate);
  for (Class *owner : type.withSupertypes())
    if (owner == &type || owner->origin == Origin::Application)
      for (MemberKind kind : memberKinds)
        for (Member *member : declaredMembers(*owner, kind))
          keepMember(*member, kind);
}

void Retention::keepByName(Class &type) {
  if (!named.insert(&type).second)
    return;
  if (type.isArray())
    keepByName(*type.component);
  world.events.later([this, &type, reason = cause] {
    world.reachability.addObject(world.heap.mirror(type), reason);
    if (!type.isArray() && !type.isPrimitive())
      world.reachability.addInitialization(type, reason);
  });
}

void Retention::keepMember(Member &member, MemberKind kind) {
  if (members.insert({&member, kind}).second)
    world.events.later([this, &member, kind, reason = cause] { enable(member, kind, reason); });
}

void Retention::keepMethod(Class &type, StringRef name) {
  keepMembers(type, {.kind = MemberKind::Method, .name = name.str(), .inherited = true});
}

void Retention::openField(Field &field) {
  world.events.later([this, &field] { world.reachability.addOpenField(field); });
}

void Retention::describe(Class &type, MemberKind kind) {
  if (!world.isOpen() && described.insert({&type, kind}).second)
    world.events.later([this, &type, kind] { metadata.memberTable(type, kind); });
}

void Retention::keepMembers(Class &type, const MemberQuery &query) {
  bool declaresField = query.kind == MemberKind::Field && query.name && !query.publicOnly &&
                       type.findField(*query.name);
  for (Class *owner : type.withSupertypes()) {
    describe(*owner, query.kind);
    for (Member *member : declaredMembers(*owner, query.kind))
      if (query.matches(*member))
        keepMember(*member, query.kind);
    if (!query.inherited || declaresField)
      break;
  }
}

void Retention::enable(Member &member, MemberKind kind, Cause reason) {
  if (world.isOpen()) {
    if (kind != MemberKind::Field && isCallable(static_cast<Method &>(member)))
      world.reachability.addLikelyCall(static_cast<Method &>(member), reason);
    return;
  }
  if (kind == MemberKind::Field)
    openField(static_cast<Field &>(member));
  else if (!isCallable(static_cast<Method &>(member)))
    return;
  if (Method *stub = metadata.enable(member, kind))
    world.reachability.attribute(*stub, reason);
  if (member.isStatic() || kind == MemberKind::Constructor)
    world.reachability.addInitialization(*member.owner, reason);
}

void Retention::enableProxy(Class &interface) {
  proxies.add(interface);
  // A handler may pass the call on through the Method that it gets.
  for (Class *owner : llvm::concat<Class *const>(std::array{&interface}, interface.allInterfaces)) {
    describe(*owner, MemberKind::Method);
    for (Member *method : declaredMembers(*owner, MemberKind::Method))
      if (method->is(AccPublic) && !method->isStatic())
        keepMember(*method, MemberKind::Method);
  }
}

void Retention::keepAllocation(Class &type) {
  if (!allocated.insert(&type).second)
    return;
  auto keep = [this, &type, reason = cause] {
    world.reachability.addInitialization(type, reason);
    world.reachability.addInstantiated(type, reason);
  };
  // In a closed build, only Unsafe.allocateInstance and its like read this field.
  if (world.isOpen())
    world.events.later(keep);
  else
    world.events.onRead(mirrorField("hasInstances"), keep);
}

static bool needsNoCode(const Class &type, const Interpreter &interpreter) {
  return interpreter.stateOf(type) == InitState::Initialized ||
         (!type.initializer() && llvm::all_of(type.initializedFirst(), [&](Class *first) {
           return needsNoCode(*first, interpreter);
         }));
}

Retention::Retention(const World &world, Metadata &metadata) : world(world), metadata(metadata) {
  // A proxy class with no interfaces needs no request.
  proxies.whenMade([] {});
  // Reflection may ask to initialise any class that it finds.
  world.events.onRead(mirrorField("isInitializable"), [world] {
    world.events.onMirror([world](Class &type) {
      if (type.file && needsNoCode(type, world.interpreter))
        world.reachability.addInitialization(type, "Class.forName may initialise it");
    });
  });
}

} // namespace jaot::keep
