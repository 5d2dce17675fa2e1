// Recognises calls of the reflection API, and reads their constant arguments.

#ifndef JAOT_JDK_REFLECT_REFLECTIVECALLS_H
#define JAOT_JDK_REFLECT_REFLECTIVECALLS_H

#include "ir/Ir.h"
#include "jdk/reflect/MemberTables.h"

namespace jaot::jdk {

/// Some members of a class.
struct MemberQuery {
  MemberKind kind;
  /// Any, if empty.
  std::optional<std::string> name = {};
  std::optional<size_t> parameterCount = {};
  bool publicOnly = false;
  /// Whether supertypes are searched too.
  bool inherited = false;
};

struct ReflectiveCall {
  /// False if the class is known only at run time.
  bool isConstant = false;
  /// Null also for a constant name that no class has.
  Class *type = nullptr;
  /// Empty if the call looks for the class itself.
  std::optional<MemberQuery> members = {};
};

/// `call` is a Call or CallVirtual in `caller`.
std::optional<ReflectiveCall> matchReflectiveCall(Heap &heap, Method &caller,
                                                  const ir::Instruction &call);

struct ProxyCall {
  SmallVector<Class *, 2> interfaces;
  /// Whether there may be others, known only at run time.
  bool isOpen = false;
};

/// `call` is a Call or CallVirtual in `caller`.
std::optional<ProxyCall> matchProxyCall(const ir::Function &caller, const ir::Instruction &call);

} // namespace jaot::jdk

#endif
