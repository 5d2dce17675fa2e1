// What --why prints.

#ifndef JAOT_DRIVER_WHY_H
#define JAOT_DRIVER_WHY_H

#include "driver/Compilation.h"
#include "reach/Chains.h"

namespace jaot {

/// `name` is a class, a class and a method, a package, a jar or a module. A class may lack its
/// package and its outer classes, and each class of that name then gets an answer.
llvm::Error printWhy(Compilation &compilation, const Chains &chains, StringRef name,
                     llvm::raw_ostream &out);

} // namespace jaot

#endif
