// Reads the index of an application that Quarkus has packaged as a folder. Its launcher gives the
// jars that the index lists to a class loader of its own, where the compiler would not see them.

#ifndef JAOT_CLASSPATH_QUARKUSINDEX_H
#define JAOT_CLASSPATH_QUARKUSINDEX_H

#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace jaot {

struct QuarkusIndex {
  /// A binary name.
  std::string mainClass;
  /// In the order in which the launcher searches them, after the manifest's Class-Path.
  std::vector<std::string> jars;
  /// Those of them that hold the application's own classes.
  std::vector<std::string> ownJars;
};

/// `runner` is the path of quarkus-run.jar.
llvm::Expected<QuarkusIndex> readQuarkusIndex(llvm::StringRef runner);

} // namespace jaot

#endif
