// Reading the stack of another thread. A signal makes the thread walk its own frames.

#ifndef JAOT_THREADS_SAMPLING_H
#define JAOT_THREADS_SAMPLING_H

#include "threads/JavaThread.h"

namespace jaot {

/// Call on the thread: with true before it runs Java code, and with false after.
void allowSampling(JavaThread &self, bool isAllowed);

int samplingSignal();

} // namespace jaot

#endif
