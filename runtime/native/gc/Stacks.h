// The words of a thread's stack and registers that may be references.

#ifndef JAOT_GC_STACKS_H
#define JAOT_GC_STACKS_H

#include "gc/Mutators.h"

namespace jaot::gc {

/// For a thread that a pause holds. With `skipsDead`, which is slower, the compiled frames under a
/// blocked call give only the words that they will still read.
void forEachStackWord(const Mutator &thread, bool skipsDead, void (*visit)(void *word));

} // namespace jaot::gc

#endif
