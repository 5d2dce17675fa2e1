// Where the analysis starts.

#ifndef JAOT_JDK_ROOTS_H
#define JAOT_JDK_ROOTS_H

#include "jdk/Library.h"
#include "model/ExportedFunction.h"
#include "reach/World.h"

namespace jaot::jdk {

/// Adds the methods that the runtime, compiled code or the host of a library calls, and gives them.
std::vector<Method *> addRoots(const World &world, Library &library, const Target &target,
                               ArrayRef<ExportedFunction> exports);

} // namespace jaot::jdk

#endif
