// The registers that a signal handler receives. Each architecture defines these.

#ifndef JAOT_EXCEPTIONS_CONTEXT_H
#define JAOT_EXCEPTIONS_CONTEXT_H

#include "exceptions/Calls.h"

#include <csignal>
#include <ucontext.h>
#include <unwind.h>

namespace jaot {

/// The number of that register in unwind tables.
extern const int dwarfFramePointer;

uintptr_t instructionOf(const ucontext_t &context);
const Frame *framePointerOf(const ucontext_t &context);

/// Of the method that was running. At its start and its end, the frame pointer is its caller's.
Frame frameOf(const abi::Function &function, const ucontext_t &context);

/// Goes back into the call that has just been made.
void undoCall(ucontext_t &context);

/// Steps over the access that has faulted. So that loops end, a plain load gives zero and a
/// compare-and-set succeeds.
void skipAccess(ucontext_t &context);

/// Abandons the C functions that `frame` has called.
void returnZeroTo(_Unwind_Context *frame, ucontext_t &context);

} // namespace jaot

#endif
