// --train: builds an instrumented executable, runs the user's command, and builds with the
// profiles.

#ifndef JAOT_DRIVER_TRAINING_H
#define JAOT_DRIVER_TRAINING_H

#include "driver/Options.h"

namespace jaot {

/// `build` reports its own errors and gives an exit status, as this does. An output from before
/// comes back unless all goes well. The process must not have started a thread yet.
llvm::Expected<int> buildWithTraining(Options options, llvm::function_ref<int(Options &)> build);

} // namespace jaot

#endif
