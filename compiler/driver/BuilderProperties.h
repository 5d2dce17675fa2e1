// Which properties of GraalVM's builder matter to the program.

#ifndef JAOT_DRIVER_BUILDERPROPERTIES_H
#define JAOT_DRIVER_BUILDERPROPERTIES_H

#include "llvm/ADT/StringRef.h"

namespace jaot {

/// Whether a property that is given with -J-D can be meant for a class that GraalVM initialises
/// during the build. The others describe the build's machine, or steer the builder.
bool isReadByInitializers(llvm::StringRef key);

} // namespace jaot

#endif
