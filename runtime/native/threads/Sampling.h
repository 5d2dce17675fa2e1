// Reading the stack of another thread. A signal makes the thread walk its own frames.

#ifndef JAOT_THREADS_SAMPLING_H
#define JAOT_THREADS_SAMPLING_H

#include "exceptions/Interrupted.h"
#include "threads/JavaThread.h"

namespace jaot {

int samplingSignal();

/// Runs in the signal handler of the sampled thread, after its frames have been stored.
struct StackVisitor {
  virtual void visit(const InterruptedStack &stack, const abi::Thread &thread) = 0;

protected:
  ~StackVisitor() = default;
};

/// As jaot_thread_sample. The visitor may be null.
int32_t sampleThread(JavaThread &platformThread, const abi::Object *thread, SiteCollector collect,
                     StackVisitor *visitor);

/// Returns how many frames it stored: none, if `thread` is not running on `platformThread`.
extern "C" int32_t jaot_thread_sample(JavaThread *platformThread, const abi::Object *thread,
                                      abi::ImageAddress *sites, int32_t capacity);

} // namespace jaot

#endif
