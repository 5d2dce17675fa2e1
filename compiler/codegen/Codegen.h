// IR and the image heap to object files. This header needs none of LLVM's IR.

#ifndef JAOT_CODEGEN_CODEGEN_H
#define JAOT_CODEGEN_CODEGEN_H

#include "codegen/ObjectFile.h"
#include "codegen/Plan.h"
#include <map>

namespace jaot::codegen {

struct Output {
  std::vector<ObjectFile> objects;
  /// The methods and their IR instructions, for each Effort.
  std::map<Effort, std::pair<size_t, size_t>> work;
  size_t modules = 0;
  size_t cachedModules = 0;
};

/// The objects depend neither on `jobs` nor on the cache. `onProgress` is called from any thread
/// with the number of methods done.
Output generateObjects(const Plan &plan, unsigned jobs, bool usesCache,
                       function_ref<void(size_t)> onProgress);

/// Prints the LLVM IR of these methods as it goes to LLVM's back end.
void printLlvm(const Plan &plan, ArrayRef<Method *> methods, llvm::raw_ostream &out);

} // namespace jaot::codegen

#endif
