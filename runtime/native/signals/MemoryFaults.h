// An access to a mapped file raises SIGBUS if the file has shrunk or the disk is full. Java throws
// InternalError for that.
//
// No exception can start at the access, where the compiler expects none. So the access is skipped,
// as on HotSpot, and the thread's stack limit is set to a value that no frame passes. Buffers and
// segments test for that value after each access. For sun.misc.Unsafe, the next method that checks
// its stack throws.

#ifndef JAOT_SIGNALS_MEMORYFAULTS_H
#define JAOT_SIGNALS_MEMORYFAULTS_H

#include <csignal>
#include <cstdint>
#include <ucontext.h>

namespace jaot {

constexpr uintptr_t limitAfterFault = UINTPTR_MAX;

/// Call in the handler of SIGBUS. False unless the fault is in compiled code, or in a function of
/// the runtime that it has called.
bool defersMemoryFault(const siginfo_t &info, ucontext_t &context);

} // namespace jaot

#endif
