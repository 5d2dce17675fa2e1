// What --emit prints.

#ifndef JAOT_DRIVER_LISTINGS_H
#define JAOT_DRIVER_LISTINGS_H

#include "driver/Compilation.h"
#include "opt/Passes.h"

namespace jaot {

/// Those whose full name starts with `prefix`, sorted by it.
std::vector<Method *> selectMethods(ArrayRef<Method *> methods, StringRef prefix);

void printReachable(Compilation &compilation, StringRef prefix, llvm::raw_ostream &out);
void printIr(const Compilation &compilation, StringRef prefix, llvm::raw_ostream &out);

/// The branches that ran for the profile, as the model of branches would see them.
void printBranches(opt::WholeProgram &world, StringRef prefix, llvm::raw_ostream &out);

} // namespace jaot

#endif
