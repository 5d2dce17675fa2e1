// Finds the main method by the java launcher's rules (JLS 12.1.4).

#ifndef JAOT_JDK_MAINMETHOD_H
#define JAOT_JDK_MAINMETHOD_H

#include "model/Program.h"

namespace jaot::jdk {

/// Gives Intrinsics.callMain its body, and returns the main class.
llvm::Expected<Class &> bindMainMethod(Program &program, StringRef mainClassName);

} // namespace jaot::jdk

#endif
