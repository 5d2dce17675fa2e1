// Marking skips the referent of a Reference. A table lists each one whose referent could die, and
// is swept after marking: weak references first, then finalizers, whose objects live on, then
// phantom references.

#include "gc/References.h"

#include "gc/Boehm.h"
#include "gc/Kinds.h"
#include "gc/LateMarker.h"
#include "gc/MortalObjects.h"

#include <cstdlib>
#include <semaphore.h>

namespace jaot::gc {
namespace {

/// ReferencePatch.java has a copy.
enum class Strength : uint8_t { Weak, Final, Phantom };

struct Entry {
  abi::Object *reference;
  /// The object that waits for its finalizer, which this keeps alive.
  void *finalizee;
  Strength strength;
  bool hasQueue;
  bool isCleared;
};

/// Guarded by Boehm's lock. The first `clearedCount` entries wait for the Reference Handler.
/// Moving an entry there needs no malloc, whose lock a stopped thread may hold.
Entry *entries;
size_t clearedCount;
size_t entryCount;
size_t capacity;
bool hasFinalizers;

/// The finalizee of the entry that the Reference Handler took last. It is a root until Java holds
/// it.
void *takenFinalizee;

sem_t referencesCleared;

struct CollectorLock {
  CollectorLock() { GC_alloc_lock(); }
  ~CollectorLock() { GC_alloc_unlock(); }
};

bool grow() {
  size_t larger = capacity ? 2 * capacity : 256;
  void *moved = realloc(entries, larger * sizeof(Entry));
  if (!moved)
    return false;
  entries = static_cast<Entry *>(moved);
  capacity = larger;
  return true;
}

void reviveFinalizees() {
  // All are chosen before any is marked: neither a finalizer nor a weak reference waits for the
  // finalizer of an object that refers to its own.
  for (size_t i = clearedCount; i < entryCount; ++i) {
    Entry &entry = entries[i];
    void *&referent = referentOf(entry.reference);
    if (!referent || entry.strength == Strength::Phantom || isMarked(referent))
      continue;
    entry.isCleared = true;
    if (entry.strength == Strength::Final)
      entry.finalizee = referent;
    else
      referent = nullptr;
  }
  LateMarker marker;
  for (size_t i = clearedCount; i < entryCount; ++i)
    if (entries[i].finalizee)
      marker.mark(entries[i].finalizee);
  marker.finish();
}

} // namespace

void initializeReferences() { sem_init(&referencesCleared, 0, 0); }

bool hasUnmarkedMortalReferent() {
  for (size_t i = clearedCount; i < entryCount; ++i)
    if (void *referent = referentOf(entries[i].reference);
        isMortal(referent) && !isMarked(referent))
      return true;
  return false;
}

void pushClearedReferences() {
  if (clearedCount)
    GC_push_all(entries, entries + clearedCount);
  GC_push_all(&takenFinalizee, &takenFinalizee + 1);
}

void clearDeadReferents() {
  if (hasFinalizers)
    reviveFinalizees();
  size_t clearedBefore = clearedCount;
  size_t kept = clearedCount;
  for (size_t i = clearedCount; i < entryCount; ++i) {
    Entry entry = entries[i];
    void *&referent = referentOf(entry.reference);
    if (!GC_is_marked(entry.reference)) {
      // The reference is dead, but until it is swept a stale word on a stack could revive it. It
      // must not then lead to a freed referent.
      referent = nullptr;
    } else if (!entry.isCleared && referent && isMarked(referent)) {
      entries[kept++] = entry;
    } else if (entry.isCleared || referent) {
      referent = entry.finalizee;
      if (entry.hasQueue) {
        entries[kept++] = entries[clearedCount];
        entries[clearedCount++] = entry;
      }
    }
  }
  entryCount = kept;
  if (clearedCount != clearedBefore)
    sem_post(&referencesCleared);
}

/// The caller keeps the referent alive until this returns. False if memory has run out.
extern "C" bool jaot_reference_track(abi::Object *reference, Strength strength, bool hasQueue) {
  CollectorLock lock;
  if (!GC_base(referentOf(reference)) && !isMortal(referentOf(reference)))
    return true;
  if (entryCount == capacity && !grow())
    return false;
  entries[entryCount++] = {reference, nullptr, strength, hasQueue, false};
  hasFinalizers |= strength == Strength::Final;
  return true;
}

extern "C" bool jaot_reference_any_cleared() {
  CollectorLock lock;
  return clearedCount != 0;
}

extern "C" void jaot_reference_await_cleared() {
  while (!jaot_reference_any_cleared())
    sem_wait(&referencesCleared);
}

/// Null if there is none. The referent of a Finalizer stays alive until the next call.
extern "C" abi::Object *jaot_reference_take_cleared() {
  CollectorLock lock;
  Entry taken = {};
  if (clearedCount != 0) {
    taken = entries[--clearedCount];
    entries[clearedCount] = entries[--entryCount];
  }
  takenFinalizee = taken.finalizee;
  return taken.reference;
}

} // namespace jaot::gc
