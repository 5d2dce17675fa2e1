// Chooses among the passes of LLVM's back end. There are about 200, and on a method of usual size
// even one that finds nothing to do costs as much as a percent of the build.

#ifndef JAOT_CODEGEN_MACHINEPASSES_H
#define JAOT_CODEGEN_MACHINEPASSES_H

#include "codegen/Effort.h"
#include "llvm/IR/LegacyPassManager.h"

namespace jaot::codegen {

/// Drops the passes that the effort does not pay for, as the target adds them.
class MachinePasses final : public llvm::legacy::PassManager {
public:
  explicit MachinePasses(Effort effort) : effort(effort) {}

  void add(llvm::Pass *pass) override;

private:
  Effort effort;
};

} // namespace jaot::codegen

#endif
