// Reading the stack of another thread. A signal makes the thread walk its own frames.

#ifndef JAOT_THREADS_SAMPLING_H
#define JAOT_THREADS_SAMPLING_H

namespace jaot {

int samplingSignal();

} // namespace jaot

#endif
