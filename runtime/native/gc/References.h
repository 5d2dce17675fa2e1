// The collector's side of java.lang.ref: clearing references, and handing them to Java.

#ifndef JAOT_GC_REFERENCES_H
#define JAOT_GC_REFERENCES_H

namespace jaot::gc {

void initializeReferences();

/// Whether a reference would be cleared unless the heap holds its referent. See MortalObjects.h.
bool hasUnmarkedMortalReferent();

/// Keeps alive the references that wait for the Reference Handler.
void pushClearedReferences();

/// Call after marking and before the world restarts, so that no thread can read a dead referent.
void clearDeadReferents();

} // namespace jaot::gc

#endif
