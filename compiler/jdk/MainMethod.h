// Finds the main method by the java launcher's rules (JLS 12.1.4).

#ifndef JAOT_JDK_MAINMETHOD_H
#define JAOT_JDK_MAINMETHOD_H

#include "model/Program.h"

namespace jaot::jdk {

/// For a binary name from the command line. `role` starts the error, as in "main class".
llvm::Expected<Class &> loadNamedClass(Program &program, StringRef role, StringRef name);

/// Gives Intrinsics.callMain and Intrinsics.mainClassName their bodies, and returns the main class.
llvm::Expected<Class &> bindMainMethod(Program &program, StringRef mainClassName);

} // namespace jaot::jdk

#endif
