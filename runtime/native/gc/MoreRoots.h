// Roots that other parts of the runtime keep.

#ifndef JAOT_GC_MOREROOTS_H
#define JAOT_GC_MOREROOTS_H

#include <span>

namespace jaot::gc {

using WordsVisitor = void (*)(std::span<void *const> words);

/// If set, each collection calls this with all threads stopped.
inline void (*visitMoreRoots)(WordsVisitor visit);

} // namespace jaot::gc

#endif
