// Cold code does not test a reference for null, but lets the access fault. Each architecture
// defines how that becomes a NullPointerException.

#ifndef JAOT_SIGNALS_NULLCHECKS_H
#define JAOT_SIGNALS_NULLCHECKS_H

#include <csignal>
#include <ucontext.h>

namespace jaot {

/// Call in the handler of SIGSEGV. If the fault is an implicit null check, the thread throws once
/// the handler returns.
bool throwsForNull(const siginfo_t &info, ucontext_t &context);

} // namespace jaot

#endif
