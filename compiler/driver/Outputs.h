// The last steps of a build, and the files that it writes.

#ifndef JAOT_DRIVER_OUTPUTS_H
#define JAOT_DRIVER_OUTPUTS_H

#include "codegen/Plan.h"
#include "driver/Compilation.h"
#include "driver/Options.h"
#include "driver/Progress.h"
#include "link/Toolchain.h"
#include "reach/Chains.h"

namespace jaot {

/// Fails if one of the files could not be written, so that a build can stop before the slow part.
llvm::Error checkOutputs(const Options &options);

struct PlannedBuild {
  const Options &options;
  const Toolchain &toolchain;
  Compilation &compilation;
  const codegen::Plan &plan;
  /// Null unless a report needs them.
  const Chains *chains;
};

llvm::Error writeOutputs(const PlannedBuild &build, Progress &progress);

} // namespace jaot

#endif
