// Starts the class library in the interpreter, as a JVM starts it before main.

#ifndef JAOT_JDK_BOOT_H
#define JAOT_JDK_BOOT_H

#include "reach/World.h"

namespace jaot::jdk {

/// Makes the boot layer, and gives the application's class loader. `rootModules` includes
/// `mainModule`. If that is empty, the JDK's default modules are roots too.
llvm::Expected<Object &> boot(const World &world, StringRef mainModule,
                              ArrayRef<std::string> rootModules);

/// For a class that jaot can't work without. If it has to wait for run time, jaot ends with an
/// error.
void requireInitialized(const World &world, Class &type);

} // namespace jaot::jdk

#endif
