// Partial inlining. A method that is too large to inline often has a short way through that most
// calls take, such as that of a buffer with room left. Only that way is copied to the caller.
//
// The copy has done nothing yet wherever it leaves that way, so there it calls the whole method,
// which starts again.

#ifndef JAOT_OPT_FASTPATH_H
#define JAOT_OPT_FASTPATH_H

#include "ir/Ir.h"

namespace jaot::opt {

/// Null unless the function has such a way, of at most that size in the sense of Summary.h.
std::unique_ptr<ir::Function> copyFastPath(const ir::Function &function, size_t largest);

} // namespace jaot::opt

#endif
