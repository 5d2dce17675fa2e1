// Finds the JDK whose class library jaot compiles against.

#ifndef JAOT_CLASSPATH_JDKLOCATOR_H
#define JAOT_CLASSPATH_JDKLOCATOR_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <string>

namespace jaot {

/// The one Java release that jaot supports.
constexpr unsigned javaRelease = 25;

/// Returns a JDK's home folder. `requested`, or else JAOT_JDK, must be right if it is given.
/// Without either, this tries JAVA_HOME, the PATH and the usual folders, passing over other
/// releases.
llvm::Expected<std::string> findJdk(llvm::StringRef requested);

} // namespace jaot

#endif
