// Turns what a JVM links with method handles into plain bytecode: the uses of invokedynamic that
// javac writes, and calls of signature-polymorphic methods. Any other site or constant becomes a
// call of the run-time linker, which opens the build.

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
  /// The class that holds the methods made for `host`. A call of one must initialise nothing.
  Class &companionOf(Class &host);

  Program &program;
  llvm::DenseMap<const Class *, Class *> companions;
  llvm::DenseMap<std::pair<const Pool *, unsigned>, Method *> desugared;
};

} // namespace jaot::desugar

#endif
