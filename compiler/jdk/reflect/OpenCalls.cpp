#include "jdk/reflect/OpenCalls.h"

#include "llvm/ADT/STLExtras.h"

namespace jaot::jdk {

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
  bool isNamed = route <= Route::Named;
  if (call.isFoundByName && !isNamed)
    return;
  if (!call.supertype.empty()) {
    Class *supertype = world.program.findLoaded(call.supertype);
    if (route != Route::ClassPath || !supertype || !type->isSubtypeOf(*supertype))
      return;
  }
  if (call.use == ClassUse::Members)
    applyQuery(call.members, candidate);
  else if (isNamed && type->file)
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

/// Templates and data binders compute the names of these.
static bool isGetter(const Member &method) {
  return !method.isStatic() && method.descriptor.starts_with("()") &&
         (method.name.starts_with("get") || method.name.starts_with("is"));
}

/// To keep all of each class that a program names would bring in most of the JDK.
void OpenCalls::applyToJdkMember(const MemberQuery &query, Member &member, Route route) {
  bool isAccessible = member.is(AccPublic) && member.owner->is(AccPublic);
  bool isDefaultConstructor = query.kind == MemberKind::Constructor && member.descriptor == "()V";
  if (query.name ? isAccessible || route <= Route::Named : isDefaultConstructor && isAccessible) {
    retention.keepMember(member, query.kind);
    return;
  }
  if (!isAccessible)
    return;
  bool isKnownToProgram = route <= Route::Mentioned;
  bool isKept = false;
  switch (query.kind) {
  case MemberKind::Field:
    isKept = isKnownToProgram;
    break;
  case MemberKind::Constructor:
    isKept = route == Route::Named;
    break;
  case MemberKind::Method:
    isKept = route == Route::Inherited || (isKnownToProgram && isGetter(member));
    if (!isKept && (isKnownToProgram || isGetter(member)))
      keptIfInUse[static_cast<Method *>(&member)] |= isKnownToProgram;
    break;
  }
  if (isKept)
    retention.keepMember(member, query.kind);
}

void OpenCalls::keepJdkMethodsInUse() {
  keptIfInUse.remove_if([&](const std::pair<Method *, bool> &entry) {
    auto [method, isKnownToProgram] = entry;
    bool isInUse = world.reachability.isReachable(*method) || abstractCallees.contains(method) ||
                   (isKnownToProgram && candidates.isProgramString(method->name));
    if (isInUse)
      retention.keepMember(*method, MemberKind::Method);
    return isInUse;
  });
}

} // namespace jaot::jdk
