// All that the rest of the runtime knows of the collector.

#ifndef JAOT_GC_HEAP_H
#define JAOT_GC_HEAP_H

#include "abi/Thread.h"
#include "gc/FrozenStacks.h"

#include <pthread.h>

namespace jaot::gc {

/// Call first, on the thread that runs main. Its stack is scanned below `stackBase`.
void initialize(void *stackBase);

/// The same in a library, on a thread that C started. False if other code already handles the
/// collector's signal, as another such library does.
bool initializeOnForeignThread();

/// As pthread_create, for a thread that holds references.
int createThread(const pthread_attr_t &attributes, void *(*run)(void *), void *argument);

/// Call once on a Java thread, before any call of registerThread.
void acceptForeignThreads();

/// Lets the calling thread, which C code started, hold references. False if it already may.
bool registerThread();
void unregisterThread();

/// Empty lists that last as long as the process, or null if memory has run out.
abi::FreeLists *createFreeLists();

/// Until Java calls jaot_heap_end_startup, the owner of these lists makes objects outside the heap.
void beginStartup(abi::FreeLists &lists);

/// Zeroed memory for an object with these abi::ClassFlag bits, or null if the heap is full.
void *allocate(abi::FreeLists &lists, size_t bytes, uint32_t classFlags);

/// Returns null if the heap is full.
FrozenStack *allocateFrozenStack(const abi::ClassRecord &longArray, size_t capacity);

/// If set, each collection calls this with all threads stopped, before it marks. `push` takes a
/// range that holds references.
inline void (*pushMoreRoots)(void (*push)(void *begin, void *end));

/// If set, each collection calls this with all threads stopped, when all else has been marked.
/// It returns the bytes of garbage that it has kept for one more collection.
inline size_t (*sweepClasses)();

/// Stops every thread that may hold references, and lets it go on.
void interruptAllThreads();

/// Whether the collector stops or resumes threads with this signal.
bool usesSignal(int number);

} // namespace jaot::gc

#endif
