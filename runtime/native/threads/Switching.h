// The switch between a carrier and a virtual thread. Both functions build the same frame, so either
// can return from the frame of the other.

#ifndef JAOT_THREADS_SWITCHING_H
#define JAOT_THREADS_SWITCHING_H

#include "gc/FrozenStacks.h"
#include "threads/JavaThread.h"

extern "C" {

/// Runs the guest until it suspends or ends. With no frames to thaw, it starts
/// jaot_java_virtual_thread, which jaot.threads.VirtualThreads defines.
void jaot_virtual_run(jaot::JavaThread *carrier, jaot::JavaThread *guest,
                      jaot::gc::FrozenStack *stack);

/// See ThawBarrier. It is returned to, with the result of a method in rax or xmm0, or in x0 or d0.
void jaot_virtual_barrier();

/// Returns a SuspendResult.
int64_t jaot_virtual_suspend(jaot::JavaThread *self, jaot::gc::FrozenStack *stack);
}

#endif
