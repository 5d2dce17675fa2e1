// Stands for Boehm's thread_local_alloc.o, which the build leaves out: it reaches its thread-local
// variable in a way that no shared library can. The runtime has runs of its own for each
// thread.

#include "gc/boehm/Boehm.h"

extern "C" {

/// Boehm sets it in the child of a fork.
[[gnu::tls_model("initial-exec")]] constinit thread_local void *GC_thread_key;

void GC_init_thread_local(void *) {}
void GC_destroy_thread_local(void *) {}
void GC_mark_thread_local_fls_for(void *) {}

void *GC_malloc_kind(size_t bytes, int kind) { return GC_malloc_kind_global(bytes, kind); }
}
