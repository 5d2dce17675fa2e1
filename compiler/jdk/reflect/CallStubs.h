// The methods through which reflection calls: `static Object (Object receiver, Object[]
// arguments)`.

#ifndef JAOT_JDK_REFLECT_CALLSTUBS_H
#define JAOT_JDK_REFLECT_CALLSTUBS_H

#include "model/Program.h"

namespace jaot::jdk {

/// A stub expects checked arguments, each primitive in the box of exactly its type.
class CallStubs {
public:
  explicit CallStubs(Program &program) : program(program) {}

  /// For a constructor, the stub allocates the object and returns it.
  Method &stubFor(Method &target);

private:
  Class &holderFor(Class &owner);

  Program &program;
  llvm::DenseMap<const Method *, Method *> stubs;
};

} // namespace jaot::jdk

#endif
