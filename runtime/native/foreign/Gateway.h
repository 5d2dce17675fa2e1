// Calls between Java and the C code of a library, for JNI and the foreign function API. Unlike a
// @CFunction, such code may call back, and may do so on threads of its own.

#ifndef JAOT_FOREIGN_GATEWAY_H
#define JAOT_FOREIGN_GATEWAY_H

#include "gc/Mutators.h"

namespace jaot::foreign {

/// One for each thread of the process. A virtual thread can't leave its carrier under a C frame, so
/// it uses the carrier's.
struct Gateway {
  /// The address of a Gateway serves as a JNIEnv.
  const void *jniFunctions;
  /// The Java thread on whose behalf the C code runs, or null.
  abi::Thread *thread;
  /// Leads to the Java method that called out. It is zero on a thread that C started.
  Frame caller;
  /// What jaot_jni_call calls.
  const void *target;
};

extern constinit thread_local Gateway gateway;

/// Lets the C code that runs in its scope call back. Make one in a blocked call from Java.
class Outcall {
public:
  explicit Outcall(abi::Thread *thread) {
    gateway.thread = thread;
    gateway.caller = gc::jaot_mutator.anchor.frame;
  }
  Outcall(const Outcall &) = delete;
  Outcall &operator=(const Outcall &) = delete;
  ~Outcall() { gateway.thread = nullptr; }
};

/// The code of a static method that takes up to five longs, returns a long and lets no exception
/// out. jaot.foreign.EntryPoints gives it.
using Callback = const void *;

/// A thread that Java does not know is first attached as a daemon, until it ends.
int64_t callJava(Callback code, int64_t a = 0, int64_t b = 0, int64_t c = 0, int64_t d = 0,
                 int64_t e = 0);

/// For a thread that Java does not know. `enter` calls Threads.attachCurrent, and returns zero if
/// that fails.
bool attachThread(Callback enter, int64_t a = 0, int64_t b = 0, int64_t c = 0);

/// The same for the thread that has initialised the collector, in a library. `enter` makes it the
/// main thread.
bool attachFirstThread(Callback enter, int64_t a, int64_t b);

/// Detaches the thread, with `leave` in place of Threads.endCurrent. False if it has Java frames.
bool detachThreadThrough(Callback leave);

/// False if the thread has Java frames.
bool detachThread();

} // namespace jaot::foreign

#endif
