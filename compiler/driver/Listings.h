// What --emit and --why print.

#ifndef JAOT_DRIVER_LISTINGS_H
#define JAOT_DRIVER_LISTINGS_H

#include "jdk/Jdk.h"
#include "reach/Chains.h"

namespace jaot {

/// Those whose full name starts with `prefix`, sorted by it.
std::vector<Method *> selectMethods(ArrayRef<Method *> methods, StringRef prefix);

void printReachable(jdk::Jdk &jdk, StringRef prefix, llvm::raw_ostream &out);
void printIr(const jdk::Jdk &jdk, StringRef prefix, llvm::raw_ostream &out);

/// `name` is a class, or a class and a method, with dots or slashes.
llvm::Error printWhy(jdk::Jdk &jdk, const Chains &chains, StringRef name, llvm::raw_ostream &out);

} // namespace jaot

#endif
