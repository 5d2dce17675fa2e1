// Looks at the IR between the passes, for --after and JAOT_VERIFY_IR.

#ifndef JAOT_DRIVER_PASSWATCHER_H
#define JAOT_DRIVER_PASSWATCHER_H

#include "driver/Options.h"
#include "opt/Passes.h"

namespace jaot {

/// Does nothing unless the options ask. The arguments must outlast the result.
opt::PassWatcher watchPasses(const Options &options, const Heap &heap, llvm::raw_ostream &out);

} // namespace jaot

#endif
