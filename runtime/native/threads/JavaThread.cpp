#include "threads/JavaThread.h"

#include "gc/Heap.h"
#include "gc/Mutators.h"
#include "objects/Objects.h"
#include "threads/LockWord.h"

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <new>
#include <sys/prctl.h>
#include <unistd.h>
#include <utility>

/// Defined by jaot.threads.Threads.
extern "C" void jaot_java_thread(jaot::abi::Thread *);

namespace jaot {
namespace {

constinit Mutex poolMutex;
JavaThread *unusedPlatformThreads;
JavaThread *unusedVirtualThreads;
constinit std::atomic<JavaThread *> newestPlatformThread;
uint32_t lastLockOwner;

/// A signal handler reads it, so no access may allocate.
[[gnu::tls_model("initial-exec")]] constinit thread_local JavaThread *attached;

JavaThread *takeFromPool(JavaThread *&pool) {
  MutexLock lock(poolMutex);
  if (JavaThread *thread = pool) {
    pool = thread->nextUnused;
    thread->events = 0;
    return thread;
  }
  void *memory = lastLockOwner == lock_word::ownerMask ? nullptr : malloc(sizeof(JavaThread));
  if (!memory)
    return nullptr;
  auto *thread = new (memory) JavaThread();
  thread->block.lockOwner = lastLockOwner += lock_word::ownerUnit;
  if (&pool == &unusedPlatformThreads) {
    thread->olderPlatform = newestPlatformThread;
    newestPlatformThread = thread;
  }
  return thread;
}

void returnToPool(JavaThread *&pool, JavaThread &thread) {
  // A collection may start between any two stores, and clears the slots up to `end`.
  thread.block.interpreter.end = nullptr;
  std::atomic_signal_fence(std::memory_order_seq_cst);
  thread.block.interpreter = {};
  MutexLock lock(poolMutex);
  thread.nextUnused = pool;
  pool = &thread;
}

void setId(JavaThread &thread, pid_t id) {
  MutexLock lock(JavaThread::idMutex);
  thread.id = id;
}

void *run(void *argument) {
  auto &thread = *static_cast<JavaThread *>(argument);
  gc::registerThread(__builtin_frame_address(0));
  thread.attach();
  thread.entry(&thread.block);
  thread.release();
  gc::unregisterThread();
  return nullptr;
}

} // namespace

JavaThread *JavaThread::create(size_t stackSize) {
  JavaThread *thread = takeFromPool(unusedPlatformThreads);
  if (!thread)
    return nullptr;
  if (!thread->block.runs)
    thread->block.runs = gc::createRuns();
  if (!thread->block.runs) {
    returnToPool(unusedPlatformThreads, *thread);
    return nullptr;
  }
  thread->stackSize = stackSize;
  return thread;
}

JavaThread *JavaThread::createVirtual() { return takeFromPool(unusedVirtualThreads); }

void JavaThread::releaseVirtual() { returnToPool(unusedVirtualThreads, *this); }

JavaThread *JavaThread::newestPlatform() { return newestPlatformThread; }

bool JavaThread::isAlone() {
  MutexLock lock(poolMutex);
  int inUse = 0;
  for (JavaThread *thread = newestPlatformThread; thread; thread = thread->olderPlatform)
    ++inUse;
  for (JavaThread *thread = unusedPlatformThreads; thread; thread = thread->nextUnused)
    --inUse;
  return inUse == 1;
}

bool JavaThread::start(Entry javaEntry) {
  entry = javaEntry;
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
  pthread_t thread;
  bool started = pthread_attr_setstacksize(&attributes, stackSize + stackReserve) == 0 &&
                 pthread_create(&thread, &attributes, run, this) == 0;
  pthread_attr_destroy(&attributes);
  if (!started)
    returnToPool(unusedPlatformThreads, *this);
  return started;
}

JavaThread &JavaThread::running() {
  JavaThread *guest = attached->guest;
  return guest ? *guest : *attached;
}

void JavaThread::attach() {
  attached = this;
  // Null checks and mapped files need these, whatever the thread's maker had blocked.
  sigset_t faults;
  sigemptyset(&faults);
  sigaddset(&faults, SIGSEGV);
  sigaddset(&faults, SIGBUS);
  pthread_sigmask(SIG_UNBLOCK, &faults, nullptr);
  block.stackLimit = reinterpret_cast<uintptr_t>(__builtin_frame_address(0)) - stackSize;
  mutator = &gc::jaot_mutator;
  setId(*this, gettid());
}

void JavaThread::release() {
  setId(*this, 0);
  returnToPool(unusedPlatformThreads, *this);
}

/// The caller keeps `current` alive. Returns null on failure.
extern "C" JavaThread *jaot_thread_create(abi::Object *current, size_t stackSize) {
  JavaThread *thread = JavaThread::create(stackSize);
  if (thread)
    thread->block.current = current;
  return thread;
}

/// On failure, `thread` is given up.
extern "C" bool jaot_thread_start(JavaThread *thread) { return thread->start(jaot_java_thread); }

extern "C" void jaot_thread_set_current(JavaThread *thread, abi::Object *current) {
  thread->block.current = current;
}

/// Names the calling thread for debuggers and ps. The kernel cuts a long name short.
extern "C" void jaot_thread_set_name(const char *name) { prctl(PR_SET_NAME, name); }

/// Needs no room in the heap, which may be full.
extern "C" void jaot_print_handler_failure(const abi::Object *thrown, const char *threadName) {
  dprintf(STDERR_FILENO,
          "\nException: %s thrown from the UncaughtExceptionHandler in thread \"%s\"\n",
          classOf(*thrown).name, threadName);
}

} // namespace jaot
