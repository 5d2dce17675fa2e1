// The checking mode. A missed write barrier shows rarely and late, so this compares the marks of
// each collection with a trace of its own, which knows nothing of cards.

#ifndef JAOT_GC_CHECK_H
#define JAOT_GC_CHECK_H

namespace jaot::gc {

inline bool isChecking;

/// Call when all marking is over. Ends the process if a reachable object is not marked.
void checkMarks();

} // namespace jaot::gc

#endif
