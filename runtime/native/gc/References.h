// The collector's side of java.lang.ref: clearing references, and handing them to Java.

#ifndef JAOT_GC_REFERENCES_H
#define JAOT_GC_REFERENCES_H

#include "gc/MoreRoots.h"
#include "objects/Objects.h"

namespace jaot::gc {

/// Set for the last collection before an OutOfMemoryError.
inline bool clearsSoftReferences;

void initializeReferences();

inline void *&referentOf(void *reference) {
  return *reinterpret_cast<void **>(static_cast<char *>(reference) + jaot_image.referentOffset);
}

/// For an object of a class with these flags. Marking then passes over its referent.
inline bool isWeak(uint32_t classFlags) {
  return classFlags & abi::IsReference &&
         (clearsSoftReferences || !(classFlags & abi::IsSoftReference));
}

// The rest is for a pause, unless it says otherwise.

/// For a marked Reference whose referent marking has passed over. Any marker may call this.
void discoverReference(void *reference);

/// Whether a reference would be cleared unless the heap holds its referent. See MortalObjects.h.
bool hasUnmarkedMortalReferent();

/// Those that wait for the Reference Handler.
void visitClearedReferences(WordsVisitor visit);

/// Call after marking, so that no thread can read a dead referent.
void clearDeadReferents();

/// Call after the pause.
void announceClearedReferences();

} // namespace jaot::gc

#endif
