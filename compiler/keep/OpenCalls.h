// The rule of --reflect=auto: an open call, one on a class that is known only at run time, applies
// to every candidate. See docs/reference/reflection.md.

#ifndef JAOT_KEEP_OPENCALLS_H
#define JAOT_KEEP_OPENCALLS_H

#include "keep/Candidates.h"
#include "keep/Retention.h"

namespace jaot::keep {

class OpenCalls {
public:
  /// When a member of the JDK that a call may find is kept. A string of the program can name one.
  enum class Need : uint8_t { Never, IfCompiled, IfCompiledOrNamed, Always };

  OpenCalls(World &world, NameTable &names, Retention &retention)
      : candidates(world, names), world(world), retention(retention) {}

  void add(const ReflectiveCall &call);
  /// Reachable code calls this abstract method of the JDK.
  void addAbstractCallee(const Method &callee) { abstractCallees.insert(&callee); }
  /// The lists may only grow from call to call.
  void apply(ArrayRef<Class *> mirrored, ArrayRef<Class *> instantiated);

  Candidates candidates;

private:
  struct OpenCall {
    ReflectiveCall call;
    size_t candidatesDone = 0;
  };

  void apply(const ReflectiveCall &call, Candidate candidate);
  void applyQuery(const MemberQuery &query, Candidate candidate);
  void applyToJdkMember(const MemberQuery &query, Member &member, Route route);
  void keepJdkMethodsInUse();

  World &world;
  Retention &retention;
  std::vector<OpenCall> calls;
  llvm::DenseSet<const Method *> abstractCallees;
  llvm::MapVector<Method *, Need> keptIfInUse;
};

} // namespace jaot::keep

#endif
