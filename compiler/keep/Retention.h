// Keeps classes and members for reflection. The rules that choose them are elsewhere.

#ifndef JAOT_KEEP_RETENTION_H
#define JAOT_KEEP_RETENTION_H

#include "keep/Mentions.h"
#include "keep/ReflectiveCalls.h"
#include "metadata/Proxies.h"

namespace jaot::jdk {

/// Requests may come from inside the interpreter, so they only queue work for `apply`.
class Retention {
public:
  Retention(World &world, Metadata &metadata) : world(world), metadata(metadata) {}

  /// For any use but Members.
  void keep(Class &type, ClassUse use);
  void keepByName(Class &type) { named.insert(&type); }
  void keepMembers(Class &type, MemberQuery query) {
    queries.emplace_back(&type, std::move(query));
  }
  void keepMember(Member &member, MemberKind kind) { members.insert({&member, kind}); }
  /// Passes over a class that no proxy can implement.
  void keepProxy(Class &type);
  ArrayRef<std::pair<Member *, MemberKind>> keptMembers() const { return members.getArrayRef(); }
  ArrayRef<Class *> allocatedClasses() const { return allocated.getArrayRef(); }
  /// For a field whose offset is known, and which needs no description.
  void openField(Field &field) { openFields.insert(&field); }

  /// Every use of the class and of its members works, those that it inherits too.
  void keepWhole(Class &type);
  /// The same, but only for the members that are public or protected.
  void keepAccessible(Class &type);
  void describe(Class &type, MemberKind kind) { described.insert({&type, kind}); }
  /// With its supertypes.
  void describeWhole(Class &type);

  /// `mirrored` lists the classes whose mirror is in the image, and may only grow.
  void apply(ArrayRef<Class *> mirrored);

private:
  void applyQuery(Class &type, const MemberQuery &query);
  void enable(Member &member, MemberKind kind);
  void makeFindable(Class &type);
  void enableProxies(ArrayRef<Class *> mirrored);
  void enableAllocation();
  void initializeWhatNeedsNoCode(ArrayRef<Class *> mirrored);

  World &world;
  Metadata &metadata;
  Mentions mentions{world, metadata};
  Proxies proxies{world};

  llvm::SetVector<Class *> named;
  size_t namedDone = 0;
  llvm::SetVector<std::pair<Class *, MemberKind>> described;
  size_t describedDone = 0;
  std::vector<std::pair<Class *, MemberQuery>> queries;
  llvm::MapVector<Member *, MemberKind> members;
  size_t membersDone = 0;
  llvm::SetVector<Field *> openFields;
  size_t openFieldsDone = 0;
  llvm::SetVector<Class *> allocated;
  size_t allocatedDone = 0;
  llvm::SetVector<Class *> proxied;
  size_t proxiedDone = 0;
  size_t annotationsDone = 0;
  size_t initializersDone = 0;
};

} // namespace jaot::jdk

#endif
