// java.lang.ref for Heap.cpp.

#ifndef JAOT_GC_REFERENCES_H
#define JAOT_GC_REFERENCES_H

namespace jaot::gc {

void initializeReferences();

/// Boehm's kind for a Reference object, whose referent is not an ordinary field.
int referenceKind(bool isSoft);

/// The word that marking does not follow in an object of this kind, or null.
void **skippedWordOf(void *object, int kind);

/// Whether a reference would be cleared unless the heap holds its referent. See MortalObjects.h.
bool hasUnmarkedMortalReferent();

/// Keeps alive the references that wait for the Reference Handler.
void pushClearedReferences();

/// Call after marking and before the world restarts, so that no thread can read a dead referent.
void clearDeadReferents();

/// Runs a collection in which soft references count as weak.
void collectSoftReferents();

} // namespace jaot::gc

#endif
