#include "foreign/Gateway.h"

#include "exceptions/Reentry.h"
#include "gc/Heap.h"
#include "system/Fatal.h"
#include "threads/JavaThread.h"

#include <algorithm>

namespace jaot::foreign {

constinit thread_local Gateway gateway = {};

namespace {

// From jaot.foreign.ForeignThreads.
Callback attachDaemon;
Callback detach;
abi::Object *standIn;

/// Holds the JavaThread of an attached thread. The key's destructor detaches a thread that ends
/// without doing so, or the collector would go on scanning a stack that is gone.
pthread_key_t attachment;

/// Whether attaching told the collector of this thread. One of Java's own is known to it already,
/// and may attach from a C destructor as the process exits.
constinit thread_local bool isRegistered;

/// What Java frames may take of the rest of a stack that C has chosen.
size_t usableStack() {
  pthread_attr_t attributes;
  if (pthread_getattr_np(pthread_self(), &attributes) != 0)
    return 0;
  void *lowest;
  size_t size;
  pthread_attr_getstack(&attributes, &lowest, &size);
  pthread_attr_destroy(&attributes);
  size_t left = static_cast<char *>(__builtin_frame_address(0)) - static_cast<char *>(lowest);
  return left - std::min(stackReserve, left / 2);
}

void release(JavaThread &thread) {
  gateway.thread = nullptr;
  pthread_setspecific(attachment, nullptr);
  thread.release();
  if (isRegistered)
    gc::unregisterThread();
}

void endAttachment(void *attached, Callback leave) {
  auto &thread = *static_cast<JavaThread *>(attached);
  gateway.thread = &thread.block;
  gateway.caller = {};
  callJava(leave);
  release(thread);
}

JavaThread *beginAttachment() {
  size_t stackSize = usableStack();
  JavaThread *thread = stackSize ? JavaThread::create(stackSize) : nullptr;
  if (!thread)
    return nullptr;
  isRegistered = gc::registerThread(nullptr);
  thread->block.current = standIn;
  thread->attach();
  gateway.thread = &thread->block;
  gateway.caller = {};
  return thread;
}

} // namespace

int64_t callJava(Callback code, int64_t a, int64_t b, int64_t c, int64_t d, int64_t e) {
  if (!gateway.thread && !attachThread(attachDaemon))
    fatal("cannot attach a native thread that calls Java");
  // The Java code may call out again.
  abi::Thread *thread = gateway.thread;
  Frame caller = gateway.caller;
  gc::Unblocked scope(__builtin_frame_address(0));
  int64_t result = jaot_reenter(thread, a, b, c, d, e, code, &caller);
  gateway.thread = thread;
  gateway.caller = caller;
  return result;
}

bool attachThread(Callback enter, int64_t a, int64_t b, int64_t c) {
  JavaThread *thread = beginAttachment();
  if (!thread)
    return false;
  if (pthread_setspecific(attachment, thread) == 0 && callJava(enter, a, b, c))
    return true;
  release(*thread);
  return false;
}

bool attachFirstThread(Callback enter, int64_t a, int64_t b) {
  JavaThread *thread = beginAttachment();
  return thread && callJava(enter, a, b) && pthread_setspecific(attachment, thread) == 0;
}

bool detachThreadThrough(Callback leave) {
  if (!gateway.thread && !attachThread(attachDaemon))
    return false;
  void *attached = pthread_getspecific(attachment);
  if (!attached || gateway.caller.returnAddress)
    return false;
  endAttachment(attached, leave);
  return true;
}

bool detachThread() { return !gateway.thread || detachThreadThrough(detach); }

/// Java calls this once, before any C code can call back.
extern "C" void jaot_foreign_accept_threads(Callback attachCode, Callback detachCode,
                                            abi::Object *blankThread) {
  attachDaemon = attachCode;
  detach = detachCode;
  standIn = blankThread;
  if (pthread_key_create(&attachment, [](void *attached) { endAttachment(attached, detach); }) != 0)
    fatal("no thread-specific key is left");
}

} // namespace jaot::foreign
