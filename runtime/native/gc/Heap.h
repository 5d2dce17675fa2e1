// Starting the collector, and telling it of threads.

#ifndef JAOT_GC_HEAP_H
#define JAOT_GC_HEAP_H

#include "abi/Thread.h"

namespace jaot::gc {

/// Call first.
void initialize();

/// The same in a library. False if other code already handles the collector's signal, as another
/// such library does.
bool initializeInLibrary();

/// Lets the calling thread hold references in the frames below `stackBase`. A thread that C has
/// started gives null, and runs Java code only in the scope of an Unblocked. False if it already
/// may.
bool registerThread(void *stackBase);
void unregisterThread();

/// Empty runs that last as long as the process, or null if memory has run out.
abi::Runs *createRuns();

/// Until Java calls jaot_heap_end_startup, the owner of these runs makes objects outside the heap.
void beginStartup(abi::Runs &runs);

/// Makes every running thread execute a barrier. The caller must be in a blocked call.
void interruptAllThreads();

} // namespace jaot::gc

#endif
