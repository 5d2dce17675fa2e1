// Where the analysis starts.

#ifndef JAOT_JDK_ROOTS_H
#define JAOT_JDK_ROOTS_H

#include "jdk/Library.h"
#include "model/ExportedFunction.h"
#include "reach/World.h"

namespace jaot::jdk {

/// Adds the methods that the runtime and compiled code call, but not the one that starts the
/// program.
void addRuntimeRoots(const World &world, Library &library, std::vector<Method *> &roots);

/// Adds what starts the program, or what the host of a library calls.
void addProgramRoots(const World &world, Library &library, const Target &target,
                     ArrayRef<ExportedFunction> exports, std::vector<Method *> &roots);

} // namespace jaot::jdk

#endif
