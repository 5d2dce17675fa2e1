// Turns the fault of an implicit null check into a NullPointerException, for x86-64.

#ifndef JAOT_EXCEPTIONS_NULLFAULTS_H
#define JAOT_EXCEPTIONS_NULLFAULTS_H

#include <csignal>
#include <ucontext.h>

namespace jaot {

/// Call in the handler of SIGSEGV. If true, the thread throws once the handler returns.
bool throwsForNull(const siginfo_t &info, ucontext_t &context);

} // namespace jaot

#endif
