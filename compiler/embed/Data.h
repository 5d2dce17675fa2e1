// The resources, services and algorithms that the JDK finds by name: docs/reference/resources.md.

#ifndef JAOT_EMBED_DATA_H
#define JAOT_EMBED_DATA_H

#include "jdk/World.h"
#include "llvm/Support/GlobPattern.h"

namespace jaot::jdk {

class Reflection;

class Data {
public:
  /// Defines natives and adds hooks to the analysis. Loads no class. The hooks must run before
  /// those of reflection, which applies what they keep.
  Data(const World &world, Reflection &reflection);

  llvm::Error excludeResources(StringRef glob);

private:
  std::vector<llvm::GlobPattern> excluded;
  std::vector<std::unique_ptr<ReachHooks>> rules;
};

} // namespace jaot::jdk

#endif
