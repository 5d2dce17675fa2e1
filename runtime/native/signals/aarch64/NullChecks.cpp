#include "signals/NullChecks.h"

namespace jaot {

/// Code for AArch64 has no implicit checks.
bool throwsForNull(const siginfo_t & /*info*/, ucontext_t & /*context*/) { return false; }

} // namespace jaot
