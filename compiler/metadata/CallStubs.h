// The methods through which reflection calls: `static Object (Object receiver, Object[]
// arguments)`.

#ifndef JAOT_METADATA_CALLSTUBS_H
#define JAOT_METADATA_CALLSTUBS_H

#include "ir/Ir.h"
#include "model/Program.h"

namespace jaot {

/// The instruction that calls the method as Java source would.
Opcode invokeOpcode(const Method &target);

/// A stub expects checked arguments, each primitive in the box of exactly its type.
class CallStubs {
public:
  explicit CallStubs(Program &program) : program(program) {}

  /// For a constructor, the stub allocates the object and returns it. An exact stub calls the
  /// target whatever overrides it, and runs a constructor on the receiver.
  Method &stubFor(Method &target, bool isExact = false);
  /// If the function is a stub, drops the checks that its callers have made.
  void dropChecks(ir::Function &function) const;

private:
  Class &holderFor(Class &owner);

  Program &program;
  llvm::DenseMap<std::pair<const Method *, unsigned>, Method *> stubs;
  llvm::DenseSet<const Class *> holders;
};

} // namespace jaot

#endif
