// What a build for GraalVM says about resources. jaot embeds them all unasked, so the rules matter
// only where they take something away.

#ifndef JAOT_DRIVER_RESOURCERULES_H
#define JAOT_DRIVER_RESOURCERULES_H

#include "classpath/Container.h"
#include "classpath/NativeImageConfig.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/JSON.h"
#include <memory>

namespace jaot {

class ResourceRules {
public:
  /// Takes the entries of the class path, and the hosted options of the command line and the jars.
  /// The analysis reports a file that is missing or damaged.
  ResourceRules(llvm::ArrayRef<std::unique_ptr<Container>> containers,
                llvm::ArrayRef<std::string> arguments, const NativeImageConfig &config);

  /// The services that the class path has providers for, in a list that no rule includes.
  std::vector<std::string> unregisteredServices() const;

  /// Java patterns of what is excluded always, and of what only if GraalVM reaches some class.
  std::vector<std::string> excluded, conditional;

private:
  void readArgument(llvm::StringRef option, llvm::StringRef values);
  void readResources(llvm::function_ref<bool(llvm::StringRef)> isWanted);
  void readFile(const llvm::Twine &path);
  void readText(llvm::StringRef text);
  void include(const llvm::json::Array *entries);
  bool isIncluded(llvm::StringRef name) const;

  llvm::ArrayRef<std::unique_ptr<Container>> containers;
  const NativeImageConfig &config;
  std::vector<std::string> includedPatterns, includedGlobs;
};

} // namespace jaot

#endif
