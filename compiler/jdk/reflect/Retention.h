// Decides which classes and members the running program can reflect on. See docs/reflection.md.

#ifndef JAOT_JDK_REFLECT_RETENTION_H
#define JAOT_JDK_REFLECT_RETENTION_H

#include "jdk/reflect/Mentions.h"
#include "jdk/reflect/Proxies.h"
#include "jdk/reflect/ReflectiveCalls.h"
#include "llvm/ADT/StringSet.h"

namespace jaot::jdk {

/// Requests may come from inside the interpreter, so they only queue work for `apply`.
class Retention {
public:
  Retention(World &world, Metadata &metadata) : world(world), metadata(metadata) {}

  void keepByName(Class &type) { named.insert(&type); }
  void keepMembers(Class &type, MemberQuery query) {
    queries.emplace_back(&type, std::move(query));
  }
  void keepMember(Member &member, MemberKind kind) { members.insert({&member, kind}); }
  /// Passes over a class that is no interface.
  void keepProxy(Class &type) {
    if (type.isInterface())
      proxied.insert(&type);
  }
  /// For a field whose offset is known, and which needs no description.
  void openField(Field &field) { openFields.insert(&field); }

  void setMainClass(Class &type) { mainClass = &type; }
  /// Class-path code makes this call on a class that is known only at run time.
  void addOpenCall(const ReflectiveCall &call);
  void addOpenProxyCall() { hasOpenProxyCall = true; }
  /// A string or class literal in class-path code.
  void addProgramConstant(Object &constant);

  /// `mirrored` lists the classes whose mirror is in the image, and may only grow.
  void apply(ArrayRef<Class *> mirrored);

private:
  /// A query that applies to every candidate, or a search by name if it is empty.
  struct OpenCall {
    std::optional<MemberQuery> members;
    size_t candidatesDone = 0;
  };

  void findCandidates(ArrayRef<Class *> mirrored);
  void addMainPackage();
  void applyOpenCall(const OpenCall &call, Class &candidate);
  void applyQuery(Class &type, const MemberQuery &query, bool keepsJdkMembers);
  void keepCompiledJdkMethods();
  void enable(Member &member, MemberKind kind);
  void makeFindable(Class &type);
  void enableProxies(ArrayRef<Class *> mirrored);

  World &world;
  Metadata &metadata;

  llvm::SetVector<Class *> named;
  size_t namedDone = 0;
  std::vector<std::pair<Class *, MemberQuery>> queries;
  llvm::MapVector<Member *, MemberKind> members;
  size_t membersDone = 0;
  llvm::SetVector<Field *> openFields;
  size_t openFieldsDone = 0;

  Class *mainClass = nullptr;
  std::vector<OpenCall> openCalls;
  llvm::SetVector<Class *> candidates;
  std::optional<llvm::StringSet<>> classPathNames;
  llvm::SetVector<Object *> programConstants;
  size_t programConstantsDone = 0;
  size_t mirrorsDone = 0;
  size_t objectsDone = 0;
  /// JDK methods and constructors that an open call may find.
  llvm::MapVector<Method *, MemberKind> keptIfCompiled;

  Mentions mentions{world, metadata};
  Proxies proxies{world};
  llvm::SetVector<Class *> proxied;
  size_t proxiedDone = 0;
  bool hasOpenProxyCall = false;
  size_t proxyCandidatesDone = 0;
  size_t annotationsDone = 0;
};

} // namespace jaot::jdk

#endif
