// Reading the stack of another thread. A signal makes the thread walk its own frames.

#ifndef JAOT_THREADS_SAMPLING_H
#define JAOT_THREADS_SAMPLING_H

#include "threads/JavaThread.h"

namespace jaot {

int samplingSignal();

/// Returns how many frames it stored: none, if `thread` is not running on `platformThread`.
extern "C" int32_t jaot_thread_sample(JavaThread *platformThread, const abi::Object *thread,
                                      abi::ImageAddress *sites, int32_t capacity);

} // namespace jaot

#endif
