// Keeps classes and members for reflection. The rules that choose them are elsewhere. An open build
// has them all anyway, so there to keep one means to compile it.

#ifndef JAOT_KEEP_RETENTION_H
#define JAOT_KEEP_RETENTION_H

#include "keep/ReflectiveCalls.h"
#include "metadata/Metadata.h"
#include "metadata/Proxies.h"
#include "llvm/Support/SaveAndRestore.h"

namespace jaot::keep {

/// A request may come from inside the interpreter, so it takes effect at the end of the round.
class Retention {
public:
  Retention(const World &world, Metadata &metadata);

  /// Until the result goes out of scope, this is what --why gives as the cause of each request.
  [[nodiscard]] llvm::SaveAndRestore<Cause> because(Cause rule) { return {cause, rule}; }
  [[nodiscard]] llvm::SaveAndRestore<Cause> becauseOf(const Twine &rule) {
    return because(world.program.save(rule).data());
  }

  /// For any use but Members.
  void keep(Class &type, ClassUse use);
  /// Class.forName can find and initialise the class.
  void keepByName(Class &type);
  void keepMembers(Class &type, const MemberQuery &query);
  /// Those of this name that the class declares or inherits.
  void keepMethod(Class &type, StringRef name);
  void keepMember(Member &member, MemberKind kind);
  /// Passes over a class that no proxy can implement.
  void keepProxy(Class &type);
  /// For a field whose offset is known, and which needs no description.
  void openField(Field &field);

  /// Every use of the class and of its members works, those that it inherits too.
  void keepWhole(Class &type);
  /// The same, but only for the members that are public or protected.
  void keepAccessible(Class &type);
  /// The members of this kind can be listed, though not used.
  void describe(Class &type, MemberKind kind);
  /// With its supertypes.
  void describeWhole(Class &type);

  ArrayRef<std::pair<Member *, MemberKind>> keptMembers() const { return members.getArrayRef(); }

private:
  void keepAllocation(Class &type);
  void enable(Member &member, MemberKind kind, Cause reason);
  void enableProxy(Class &interface);
  Field &mirrorField(StringRef name) const {
    return world.program.requireField("java/lang/Class", name);
  }

  World world;
  Metadata &metadata;
  Cause cause = "reflection may use it";
  Proxies proxies{world};

  llvm::DenseSet<const Class *> named, proxied, allocated;
  llvm::DenseSet<std::pair<const Class *, MemberKind>> described;
  llvm::MapVector<Member *, MemberKind> members;
};

} // namespace jaot::keep

#endif
