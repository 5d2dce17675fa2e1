// Lets the JDK's own resolver, in the boot, see the module path. jaot.boot.ModulePath is the other
// half.

#ifndef JAOT_JDK_MODULEPATH_H
#define JAOT_JDK_MODULEPATH_H

#include "reach/World.h"

namespace jaot::jdk {

void defineModulePathNatives(const World &world);

/// After the boot. `launch` is "module/class" or "module". Gives a binary name.
llvm::Expected<std::string> findMainClassOf(const World &world, StringRef launch);

} // namespace jaot::jdk

#endif
