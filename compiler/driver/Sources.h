// Runs the JDK's javac on Java files.

#ifndef JAOT_DRIVER_SOURCES_H
#define JAOT_DRIVER_SOURCES_H

#include "classpath/Container.h"
#include "driver/Options.h"

namespace jaot {

struct CompiledSources {
  std::unique_ptr<Container> classes;
  /// A binary name.
  std::string mainClass;
};

/// javac's messages go to standard error. It leaves no files.
llvm::Expected<CompiledSources> compileSources(const Options &options, llvm::StringRef jdkHome);

} // namespace jaot

#endif
