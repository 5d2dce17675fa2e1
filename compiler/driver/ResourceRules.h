// What a build for GraalVM says about resources. jaot embeds them all unasked, so the rules matter
// only where they take something away.

#ifndef JAOT_DRIVER_RESOURCERULES_H
#define JAOT_DRIVER_RESOURCERULES_H

#include "classpath/NativeImageFiles.h"

namespace jaot {

class ResourceRules {
public:
  /// Takes the entries of the class path. The analysis reports a file that is missing or damaged.
  ResourceRules(llvm::ArrayRef<std::unique_ptr<Container>> containers,
                const NativeImageConfig &config);

  /// The services that the class path has providers for, in a list that no rule includes.
  std::vector<std::string> unregisteredServices() const;

  /// The first class file with which a feature could register a resource, or have a class
  /// initialised during the build. Empty if there is none.
  std::string findUseOfBuilder() const;

  /// As Java patterns.
  std::vector<std::string> excludedByFiles;

private:
  void read(const llvm::json::Object &parts);
  void include(const llvm::json::Array *entries);
  bool isIncluded(llvm::StringRef name) const;

  llvm::ArrayRef<std::unique_ptr<Container>> containers;
  std::vector<std::string> includedPatterns, includedGlobs, excludedPatterns;
};

} // namespace jaot

#endif
