// Turns what a JVM links with method handles into plain bytecode: invokedynamic, dynamic constants,
// and calls of signature-polymorphic methods. Whatever cannot be linked becomes a method that
// throws, so these never fail.

#ifndef JAOT_DESUGAR_DESUGARER_H
#define JAOT_DESUGAR_DESUGARER_H

#include "model/Program.h"

namespace jaot::desugar {

/// LinkHooks says what each method returns.
class Desugarer {
public:
  explicit Desugarer(Program &program) : program(program) {}

  Method &callSite(Method &caller, const Bytecode &instruction);
  Method &constant(Method &caller, uint16_t index);
  Method &polymorphicCall(Method &declared, StringRef descriptor);
  /// A call stub for an access mode of var handles. See jaot.invoke.AccessModeCode.
  Method &boxedAccess(StringRef mode);

private:
  using PoolEntry = std::pair<const Pool *, unsigned>;

  /// The class that holds the methods made for `host`. A call of one must initialise nothing.
  Class &companionOf(Class &host);

  Program &program;
  llvm::DenseMap<const Class *, Class *> companions;
  llvm::DenseMap<PoolEntry, Method *> desugared;
  /// The constants that are waiting for their static arguments, innermost last.
  SmallVector<PoolEntry, 4> pendingConstants;
};

} // namespace jaot::desugar

#endif
