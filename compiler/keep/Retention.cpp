#include "keep/Retention.h"

#include "llvm/ADT/STLExtras.h"

namespace jaot::jdk {

constexpr const char *keptByName = "kept for Class.forName";

/// Whether a stub could call it.
static bool isCallable(const Method &method) {
  const Class &owner = *method.owner;
  if (method.isConstructor())
    return !owner.is(AccAbstract) && !owner.is(AccEnum);
  bool isPolymorphic = owner.packageName() == "java/lang/invoke" && method.is(AccVarargs) &&
                       method.info && (method.info->flags & AccNative);
  return !isPolymorphic;
}

static SmallVector<Class *, 8> withSupertypes(Class &type) {
  SmallVector<Class *, 8> types;
  for (Class *super = &type; super; super = super->super)
    types.push_back(super);
  llvm::append_range(types, type.allInterfaces);
  return types;
}

void Retention::keep(Class &type, ClassUse use) {
  assert(use != ClassUse::Members && "members need a query");
  if (use == ClassUse::Find)
    keepByName(type);
  else if (use == ClassUse::Proxy)
    keepProxy(type);
  else if (!type.is(AccAbstract) && !type.isInterface() && type.name != "java/lang/Class")
    allocated.insert(&type);
}

void Retention::keepProxy(Class &type) {
  if (type.isInterface() && !findAttribute(type.file->attributes, "PermittedSubclasses"))
    proxied.insert(&type);
}

void Retention::describeWhole(Class &type) {
  for (Class *owner : withSupertypes(type))
    for (MemberKind kind : memberKinds)
      describe(*owner, kind);
}

void Retention::keepAccessible(Class &type) {
  keepByName(type);
  keepProxy(type);
  describeWhole(type);
  for (Class *owner : withSupertypes(type))
    for (MemberKind kind : memberKinds)
      for (Member *member : declaredMembers(*owner, kind))
        if ((kind != MemberKind::Constructor || owner == &type) &&
            (member->is(AccPublic) || member->is(AccProtected)))
          keepMember(*member, kind);
}

void Retention::keepWhole(Class &type) {
  keepAccessible(type);
  keep(type, ClassUse::Allocate);
  for (Class *owner : withSupertypes(type))
    if (owner == &type || owner->origin == Origin::Application)
      for (MemberKind kind : memberKinds)
        for (Member *member : declaredMembers(*owner, kind))
          keepMember(*member, kind);
}

void Retention::apply(ArrayRef<Class *> mirrored) {
  enableProxies(mirrored);
  enableAllocation();
  initializeWhatNeedsNoCode(mirrored);

  // These run initialisers, which may ask for more.
  while (!queries.empty() || namedDone < named.size() || membersDone < members.size()) {
    for (auto &[type, query] : std::exchange(queries, {}))
      applyQuery(*type, query);
    while (namedDone < named.size())
      makeFindable(*named[namedDone++]);
    while (membersDone < members.size()) {
      auto [member, kind] = members.begin()[membersDone++];
      enable(*member, kind);
    }
  }
  while (describedDone < described.size()) {
    auto [type, kind] = described[describedDone++];
    metadata.memberTable(*type, kind);
  }
  while (openFieldsDone < openFields.size())
    world.reachability.addOpenField(*openFields[openFieldsDone++]);
  mentions.update(mirrored);
}

void Retention::applyQuery(Class &type, const MemberQuery &query) {
  bool declaresField = query.kind == MemberKind::Field && query.name && !query.publicOnly &&
                       type.findField(*query.name);
  for (Class *owner : withSupertypes(type)) {
    describe(*owner, query.kind);
    for (Member *member : declaredMembers(*owner, query.kind))
      if (query.matches(*member))
        keepMember(*member, query.kind);
    if (!query.inherited || declaresField)
      break;
  }
}

void Retention::enable(Member &member, MemberKind kind) {
  if (kind == MemberKind::Field)
    openField(static_cast<Field &>(member));
  else if (!isCallable(static_cast<Method &>(member)))
    return;
  metadata.enable(member, kind);
  if (member.isStatic() || kind == MemberKind::Constructor)
    world.reachability.addInitialization(*member.owner, "has a member kept for reflection");
}

void Retention::makeFindable(Class &type) {
  world.reachability.addObject(world.heap.mirror(type), keptByName);
  if (type.isArray())
    keepByName(*type.component);
  else if (!type.isPrimitive())
    world.reachability.addInitialization(type, keptByName);
}

void Retention::enableProxies(ArrayRef<Class *> mirrored) {
  if (!proxies.areMade())
    return;
  proxies.prepare();
  // Each annotation object is a proxy.
  if (mentions.readsAnnotations())
    for (; annotationsDone < mirrored.size(); ++annotationsDone)
      if (mirrored[annotationsDone]->is(AccAnnotation))
        keepProxy(*mirrored[annotationsDone]);
  while (proxiedDone < proxied.size()) {
    Class &interface = *proxied[proxiedDone++];
    proxies.add(interface);
    // A handler may pass the call on through the Method that it gets.
    for (Class *owner :
         llvm::concat<Class *const>(std::array{&interface}, interface.allInterfaces)) {
      describe(*owner, MemberKind::Method);
      for (Member *method : declaredMembers(*owner, MemberKind::Method))
        if (method->is(AccPublic) && !method->isStatic())
          keepMember(*method, MemberKind::Method);
    }
  }
}

void Retention::enableAllocation() {
  constexpr const char *reason = "kept for Unsafe.allocateInstance";
  if (!world.reachability.isRead(world.program.requireField("java/lang/Class", "hasInstances")))
    return;
  while (allocatedDone < allocated.size()) {
    Class &type = *allocated[allocatedDone++];
    world.reachability.addInitialization(type, reason);
    world.reachability.addInstantiated(type, reason);
  }
}

static bool needsNoCode(const Class &type, const Interpreter &interpreter) {
  return interpreter.stateOf(type) == InitState::Initialized ||
         (!type.initializer() && llvm::all_of(type.initializedFirst(), [&](Class *first) {
           return needsNoCode(*first, interpreter);
         }));
}

/// Reflection may ask to initialise any class that it finds.
void Retention::initializeWhatNeedsNoCode(ArrayRef<Class *> mirrored) {
  if (!world.reachability.isRead(world.program.requireField("java/lang/Class", "isInitializable")))
    return;
  for (; initializersDone < mirrored.size(); ++initializersDone)
    if (Class &type = *mirrored[initializersDone];
        type.file && needsNoCode(type, world.interpreter))
      world.reachability.addInitialization(type, keptByName);
}

} // namespace jaot::jdk
