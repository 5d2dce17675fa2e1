// Takes providers of services and resources off the class path, as if they had never been there.

#ifndef JAOT_CLASSPATH_OMISSIONS_H
#define JAOT_CLASSPATH_OMISSIONS_H

#include "classpath/Container.h"
#include <memory>

namespace jaot {

struct Omissions {
  /// Takes a Java pattern for the whole name of a resource, which may follow "MODULE:".
  llvm::Error hideResources(llvm::StringRef option, llvm::StringRef pattern);

  /// Gives what the program sees of the container.
  std::unique_ptr<Container> applyTo(std::unique_ptr<Container> container) const;

  struct Resources {
    /// Empty for all, and ALL-UNNAMED for the class path.
    std::string module;
    std::string posixPattern;
  };

  /// Binary names.
  std::vector<std::string> services, providers;
  std::vector<Resources> resources;
};

} // namespace jaot

#endif
