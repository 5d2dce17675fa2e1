// Boehm's headers, configured. Only this folder includes them.

#ifndef JAOT_GC_BOEHM_H
#define JAOT_GC_BOEHM_H

#define GC_THREADS
#define GC_NO_THREAD_REDIRECTS
#include <gc/gc.h>
#include <gc/gc_inline.h>
#include <gc/gc_mark.h>

namespace jaot::gc {

/// Boehm's HBLKSIZE. Objects of up to half of it share a block.
constexpr size_t blockSize = 4096;

constexpr size_t wordsIn(size_t bytes) { return bytes / sizeof(GC_word); }

} // namespace jaot::gc

#endif
