// Opens what the command line names.

#ifndef JAOT_DRIVER_INPUTS_H
#define JAOT_DRIVER_INPUTS_H

#include "classpath/ClassPath.h"
#include "driver/Options.h"

namespace jaot {

/// Also puts the main class and the runtime options that the inputs name into `options`.
llvm::Expected<std::unique_ptr<ClassPath>> openInputs(Options &options);

/// Whether a -D option that is built in sets it.
bool setsProperty(const Options &options, llvm::StringRef name);

/// Those of -m and --add-modules, and the agent for remote JMX if a property asks for it.
std::vector<std::string> rootModules(const Options &options);

} // namespace jaot

#endif
