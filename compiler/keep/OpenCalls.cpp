#include "keep/OpenCalls.h"

#include "llvm/ADT/STLExtras.h"

namespace jaot::keep {

void OpenCalls::add(const ReflectiveCall &call) {
  if (llvm::none_of(calls, [&](const OpenCall &open) { return open.call == call; }))
    calls.push_back({call});
}

void OpenCalls::apply(ArrayRef<Class *> mirrored, ArrayRef<Class *> instantiated) {
  if (calls.empty())
    return;
  ArrayRef<Candidate> all = candidates.update(mirrored, instantiated);
  for (OpenCall &open : calls)
    for (Candidate candidate : all.drop_front(std::exchange(open.candidatesDone, all.size())))
      apply(open.call, candidate);
  keepJdkMethodsInUse();
}

void OpenCalls::apply(const ReflectiveCall &call, Candidate candidate) {
  auto [type, route] = candidate;
  if (route == Route::Listed) {
    if (call.use == ClassUse::Find && call.supertype.empty())
      world.reachability.addObject(world.heap.mirror(*type), "a string names it");
    return;
  }
  if (call.isFoundByName && !isNamedByProgram(route))
    return;
  if (!call.supertype.empty()) {
    Class *supertype = world.program.findLoaded(call.supertype);
    if (route != Route::ClassPath || !supertype || !type->isSubtypeOf(*supertype))
      return;
  }
  if (call.use == ClassUse::Members)
    applyQuery(call.members, candidate);
  else if (isNamedByProgram(route) && type->file)
    retention.keep(*type, call.use);
}

void OpenCalls::applyQuery(const MemberQuery &query, Candidate candidate) {
  retention.describe(*candidate.type, query.kind);
  for (Member *member : declaredMembers(*candidate.type, query.kind)) {
    if (!query.matches(*member))
      continue;
    if (candidate.route == Route::ClassPath)
      retention.keepMember(*member, query.kind);
    else
      applyToJdkMember(query, *member, candidate.route);
  }
}

/// Templates and data binders compute the names of these. One that declares exceptions does work,
/// as URL.getContent does, and may bring whole modules with it.
static bool isGetter(const Member &method) {
  return !method.isStatic() && method.descriptor.starts_with("()") &&
         (method.name.starts_with("get") || method.name.starts_with("is")) &&
         !(method.info && findAttribute(method.info->attributes, "Exceptions"));
}

static bool isStandardApi(const Class &type) {
  return type.name.starts_with("java") || type.name.starts_with("org/");
}

/// The JDK opens URLs for resources, but a call from anywhere else needs every protocol.
static bool opensUrl(const Member &method) {
  return method.owner->name == "java/net/URL" && method.name.starts_with("open");
}

/// To keep all of each class that a program names would bring in most of the JDK.
static OpenCalls::Need needFor(const MemberQuery &query, const Member &member, Route route) {
  using enum OpenCalls::Need;
  const Class &owner = *member.owner;
  if (query.name && isNamedByProgram(route))
    return Always;
  if (!member.is(AccPublic) || !owner.is(AccPublic))
    return Never;
  if (query.name)
    return Always;
  if (!isKnownToProgram(route) && !isStandardApi(owner))
    return Never;
  switch (query.kind) {
  case MemberKind::Field:
    return isKnownToProgram(route) ? Always : Never;
  case MemberKind::Constructor:
    // Libraries copy a collection into a new one of the same class.
    if (member.descriptor == "()V")
      return isKnownToProgram(route) || owner.packageName() == "java/util" ? Always : IfCompiled;
    if (route == Route::Named)
      return Always;
    return isKnownToProgram(route) ? IfCompiled : Never;
  case MemberKind::Method:
    if (isGetter(member))
      return isKnownToProgram(route) ? Always : IfCompiled;
    if (route == Route::Inherited && !member.isStatic())
      return Always;
    return isKnownToProgram(route) && !opensUrl(member) ? IfCompiledOrNamed : Never;
  }
  llvm_unreachable("no such kind of member");
}

void OpenCalls::applyToJdkMember(const MemberQuery &query, Member &member, Route route) {
  Need need = needFor(query, member, route);
  if (need == Need::Always) {
    retention.keepMember(member, query.kind);
  } else if (need != Need::Never) {
    Need &strongest = keptIfInUse[static_cast<Method *>(&member)];
    strongest = std::max(strongest, need);
  }
}

void OpenCalls::keepJdkMethodsInUse() {
  keptIfInUse.remove_if([&](const std::pair<Method *, Need> &entry) {
    auto [method, need] = entry;
    bool isInUse = world.reachability.isReachable(*method) || abstractCallees.contains(method) ||
                   (need == Need::IfCompiledOrNamed && candidates.isProgramString(method->name));
    if (isInUse)
      retention.keepMember(*method,
                           method->isConstructor() ? MemberKind::Constructor : MemberKind::Method);
    return isInUse;
  });
}

} // namespace jaot::keep
