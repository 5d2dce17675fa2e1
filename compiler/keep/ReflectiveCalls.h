// Recognises calls of the reflection API, and reads their constant arguments.

#ifndef JAOT_KEEP_REFLECTIVECALLS_H
#define JAOT_KEEP_REFLECTIVECALLS_H

#include "ir/Ir.h"
#include "metadata/MemberTables.h"
#include "metadata/NameTable.h"

namespace jaot::keep {

/// Some members of a class.
struct MemberQuery {
  bool operator==(const MemberQuery &) const = default;
  bool matches(const Member &member) const;

  MemberKind kind = MemberKind::Field;
  /// Any, if empty.
  std::optional<std::string> name = {};
  std::optional<size_t> parameterCount = {};
  bool publicOnly = false;
  /// Whether supertypes are searched too.
  bool inherited = false;
};

/// What a reflective call does with a class. To find one includes initialising it.
enum class ClassUse : uint8_t { Members, Find, Allocate, Proxy };

struct ReflectiveCall {
  /// False if the class is known only at run time.
  bool isConstant = false;
  /// Null also for a constant name that no class has.
  Class *type = nullptr;
  ClassUse use = ClassUse::Members;
  MemberQuery members = {};
};

/// `call` is a Call or CallVirtual in `caller`.
std::optional<ReflectiveCall> matchReflectiveCall(Heap &heap, NameTable &names, Method &caller,
                                                  const ir::Instruction &call);

/// Whether this finds a class by a name that is not a constant.
bool looksUpComputedName(const ir::Instruction &instruction);

struct ProxyCall {
  SmallVector<Class *, 2> interfaces;
  /// Whether there may be others, known only at run time.
  bool isOpen = false;
};

/// `call` is a Call or CallVirtual in `caller`.
std::optional<ProxyCall> matchProxyCall(const ir::Function &caller, const ir::Instruction &call);

} // namespace jaot::keep

#endif
