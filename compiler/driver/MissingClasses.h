// The classes that the class path names and lacks, as after a dependency was forgotten.

#ifndef JAOT_DRIVER_MISSINGCLASSES_H
#define JAOT_DRIVER_MISSINGCLASSES_H

#include "model/Class.h"

namespace jaot {

/// Only for the package of the main class, since libraries probe for optional classes.
std::optional<std::string> warnOfMissingClasses(ClassPath &classPath, const Class &mainClass);

/// A line for each whose name starts with `prefix`, with the first class that names it.
void printMissingClasses(ClassPath &classPath, StringRef prefix, llvm::raw_ostream &out);

} // namespace jaot

#endif
