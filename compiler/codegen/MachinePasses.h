// Chooses among the passes of LLVM's back end. There are about 200, and on a method of usual size
// even one that finds nothing to do costs as much as a percent of the build.

#ifndef JAOT_CODEGEN_MACHINEPASSES_H
#define JAOT_CODEGEN_MACHINEPASSES_H

#include "codegen/Effort.h"
#include "codegen/LivePlaces.h"
#include "llvm/IR/LegacyPassManager.h"

namespace jaot::codegen {

/// Drops the passes that the effort does not pay for, as the target adds them. It also puts jaot's
/// own passes for calls before the one that lays out the frame.
class MachinePasses final : public llvm::legacy::PassManager {
public:
  MachinePasses(Effort effort, LivePlaces &livePlaces) : effort(effort), livePlaces(livePlaces) {}

  void add(llvm::Pass *pass) override;

private:
  Effort effort;
  LivePlaces &livePlaces;
};

} // namespace jaot::codegen

#endif
