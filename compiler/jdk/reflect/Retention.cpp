#include "jdk/reflect/Retention.h"

#include "jdk/reflect/NameTable.h"
#include "llvm/ADT/STLExtras.h"

namespace jaot::jdk {

constexpr const char *keptByName = "kept for Class.forName";

static bool matches(const Member &member, const MemberQuery &query) {
  if ((query.name && member.name != *query.name) || (query.publicOnly && !member.is(AccPublic)))
    return false;
  return !query.parameterCount ||
         Signature(member.descriptor).parameters.size() == *query.parameterCount;
}

static bool isSameQuery(const std::optional<MemberQuery> &a, const std::optional<MemberQuery> &b) {
  auto key = [](const MemberQuery &query) {
    return std::tie(query.kind, query.name, query.parameterCount, query.publicOnly,
                    query.inherited);
  };
  return a && b ? key(*a) == key(*b) : !a && !b;
}

/// Whether a stub could call it.
static bool isCallable(const Method &method) {
  const Class &owner = *method.owner;
  if (method.isConstructor())
    return !owner.is(AccAbstract) && !owner.is(AccEnum);
  bool isPolymorphic = owner.packageName() == "java/lang/invoke" && method.is(AccVarargs) &&
                       method.info && (method.info->flags & AccNative);
  return !isPolymorphic;
}

void Retention::addOpenCall(const ReflectiveCall &call) {
  if (llvm::none_of(openCalls,
                    [&](OpenCall &open) { return isSameQuery(open.members, call.members); }))
    openCalls.push_back({call.members});
}

void Retention::addProgramConstant(Object &constant) {
  if (constant.mirrored || constant.type->name == "java/lang/String")
    programConstants.insert(&constant);
}

void Retention::apply(ArrayRef<Class *> mirrored) {
  if (!openCalls.empty() || hasOpenProxyCall)
    findCandidates(mirrored);
  for (OpenCall &call : openCalls)
    for (; call.candidatesDone < candidates.size(); ++call.candidatesDone)
      applyOpenCall(call, *candidates[call.candidatesDone]);
  keepCompiledJdkMethods();
  enableProxies(mirrored);

  // These run initialisers, which may ask for more.
  while (!queries.empty() || namedDone < named.size() || membersDone < members.size()) {
    for (auto &[type, query] : std::exchange(queries, {}))
      applyQuery(*type, query, /*keepsJdkMembers=*/true);
    while (namedDone < named.size())
      makeFindable(*named[namedDone++]);
    while (membersDone < members.size()) {
      auto [member, kind] = members.begin()[membersDone++];
      enable(*member, kind);
    }
  }
  while (openFieldsDone < openFields.size())
    world.reachability.addOpenField(*openFields[openFieldsDone++]);
  mentions.update(mirrored);
}

void Retention::addMainPackage() {
  classPathNames.emplace();
  std::string prefix = mainClass ? (mainClass->packageName() + "/").str() : "";
  for (StringRef name : classNamesIn(world.program.classPath().listApplication())) {
    classPathNames->insert(name);
    // No package is under the unnamed one.
    if (!mainClass || (prefix == "/" ? name.contains('/') : !name.starts_with(prefix)))
      continue;
    if (Resolved<Class> type = world.program.load(name))
      candidates.insert(type.target);
  }
}

void Retention::findCandidates(ArrayRef<Class *> mirrored) {
  if (!classPathNames)
    addMainPackage();
  auto add = [&](Class *type) {
    if (type && type->file)
      candidates.insert(type);
  };
  for (; mirrorsDone < mirrored.size(); ++mirrorsDone)
    if (mirrored[mirrorsDone]->origin == Origin::Application)
      add(mirrored[mirrorsDone]);

  Class &string = world.program.requireClass("java/lang/String");
  for (ArrayRef<Object *> objects = world.reachability.objects(); objectsDone < objects.size();) {
    Object &object = *objects[objectsDone++];
    if (object.type != &string)
      continue;
    std::string name = internalName(world.heap.textOf(object));
    if (classPathNames->contains(name))
      add(world.program.load(name).target);
  }

  // Of the JDK, only the classes that the program's own code names.
  while (programConstantsDone < programConstants.size()) {
    Object &constant = *programConstants[programConstantsDone++];
    if (constant.mirrored)
      add(constant.mirrored);
    else if (std::string text = world.heap.textOf(constant); StringRef(text).contains('.'))
      add(findByBinaryName(world.program, text));
  }
}

void Retention::applyOpenCall(const OpenCall &call, Class &candidate) {
  if (!call.members) {
    keepByName(candidate);
    return;
  }
  // Code that walks up the hierarchy itself must find each class described.
  MemberQuery query = *call.members;
  query.inherited = query.kind != MemberKind::Constructor;
  bool isSelective =
      query.name || (query.kind == MemberKind::Constructor && query.parameterCount == 0);
  applyQuery(candidate, query, /*keepsJdkMembers=*/isSelective);
}

void Retention::applyQuery(Class &type, const MemberQuery &query, bool keepsJdkMembers) {
  SmallVector<Class *> searched = {&type};
  bool declaresField = query.kind == MemberKind::Field && query.name && !query.publicOnly &&
                       type.findField(*query.name);
  if (query.inherited && !declaresField) {
    for (Class *super = type.super; super; super = super->super)
      searched.push_back(super);
    llvm::append_range(searched, type.allInterfaces);
  }
  for (Class *owner : searched) {
    metadata.memberTable(*owner, query.kind);
    for (Member *member : declaredMembers(*owner, query.kind)) {
      if (!matches(*member, query))
        continue;
      if (keepsJdkMembers || owner->origin == Origin::Application)
        keepMember(*member, query.kind);
      else if (query.kind != MemberKind::Field && member->is(AccPublic))
        keptIfCompiled.insert({static_cast<Method *>(member), query.kind});
    }
  }
}

void Retention::keepCompiledJdkMethods() {
  for (auto [method, kind] : keptIfCompiled)
    if (world.reachability.isReachable(*method))
      keepMember(*method, kind);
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
  Object &mirror = world.heap.mirror(type);
  world.reachability.addObject(mirror, keptByName);
  if (type.isArray()) {
    keepByName(*type.component);
  } else if (!type.isPrimitive()) {
    world.heap.set(mirror, world.program.requireField("java/lang/Class", "isKeptByName"), true);
    world.reachability.addInitialization(type, keptByName);
  }
}

void Retention::enableProxies(ArrayRef<Class *> mirrored) {
  if (!proxies.areMade())
    return;
  proxies.prepare();
  if (hasOpenProxyCall)
    for (; proxyCandidatesDone < candidates.size(); ++proxyCandidatesDone) {
      Class &candidate = *candidates[proxyCandidatesDone];
      keepProxy(candidate);
      if (candidate.origin == Origin::Application)
        for (Class *interface : candidate.allInterfaces)
          keepProxy(*interface);
    }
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
      metadata.memberTable(*owner, MemberKind::Method);
      for (Member *method : declaredMembers(*owner, MemberKind::Method))
        if (method->is(AccPublic) && !method->isStatic())
          keepMember(*method, MemberKind::Method);
    }
  }
}

} // namespace jaot::jdk
