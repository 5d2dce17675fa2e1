// Marking skips the referent of a Reference. A table lists each one whose referent could die, and
// is swept after marking. With no finalizers, weak and phantom references are cleared together.

#include "gc/References.h"

#include "abi/Image.h"
#include "gc/Boehm.h"

#include <atomic>
#include <cstdlib>
#include <semaphore.h>

namespace jaot::gc {
namespace {

struct Entry {
  abi::Object *reference;
  bool hasQueue;
};

/// Guarded by Boehm's lock. The first `clearedCount` entries wait for the Reference Handler.
/// Moving an entry there needs no malloc, whose lock a stopped thread may hold.
Entry *entries;
size_t clearedCount;
size_t entryCount;
size_t capacity;

sem_t referencesCleared;
int weakKind;
int softKind;

/// The number of threads that are short of memory.
std::atomic<int> softClearingRequests;

struct CollectorLock {
  CollectorLock() { GC_alloc_lock(); }
  ~CollectorLock() { GC_alloc_unlock(); }
};

void *&referentOf(void *reference) {
  return *reinterpret_cast<void **>(static_cast<char *>(reference) + jaot_image.referentOffset);
}

GC_ms_entry *markReference(GC_word *object, GC_ms_entry *top, GC_ms_entry *limit, GC_word isSoft) {
  void **skipped = isSoft && softClearingRequests == 0 ? nullptr : &referentOf(object);
  void **word = reinterpret_cast<void **>(object);
  for (void **end = word + GC_size(object) / sizeof(GC_word); word != end; ++word)
    if (word != skipped)
      top = GC_MARK_AND_PUSH(*word, top, limit, word);
  return top;
}

int createKind(unsigned markProcedure, bool isSoft) {
  return GC_new_kind(GC_new_free_list(), GC_MAKE_PROC(markProcedure, isSoft), /*add size=*/0,
                     /*clear=*/1);
}

bool grow() {
  size_t larger = capacity ? 2 * capacity : 256;
  void *moved = realloc(entries, larger * sizeof(Entry));
  if (!moved)
    return false;
  entries = static_cast<Entry *>(moved);
  capacity = larger;
  return true;
}

} // namespace

void initializeReferences() {
  unsigned markProcedure = GC_new_proc(markReference);
  weakKind = createKind(markProcedure, false);
  softKind = createKind(markProcedure, true);
  sem_init(&referencesCleared, 0, 0);
}

int referenceKind(bool isSoft) { return isSoft ? softKind : weakKind; }

void pushClearedReferences() {
  if (clearedCount)
    GC_push_all(entries, entries + clearedCount);
}

void clearDeadReferents() {
  size_t clearedBefore = clearedCount;
  size_t kept = clearedCount;
  for (size_t i = clearedCount; i < entryCount; ++i) {
    Entry entry = entries[i];
    void *&referent = referentOf(entry.reference);
    if (!GC_is_marked(entry.reference)) {
      // A stale word on a stack could yet mark it, until it is swept.
      referent = nullptr;
    } else if (referent && GC_is_marked(referent)) {
      entries[kept++] = entry;
    } else if (referent) {
      referent = nullptr;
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

void collectSoftReferents() {
  ++softClearingRequests;
  GC_gcollect();
  --softClearingRequests;
}

/// The caller keeps the referent alive until this returns. False if memory has run out.
extern "C" bool jaot_reference_track(abi::Object *reference, bool hasQueue) {
  CollectorLock lock;
  // Image objects never die.
  if (!GC_base(referentOf(reference)))
    return true;
  if (entryCount == capacity && !grow())
    return false;
  entries[entryCount++] = {reference, hasQueue};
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

/// Null if there is none.
extern "C" abi::Object *jaot_reference_take_cleared() {
  CollectorLock lock;
  if (clearedCount == 0)
    return nullptr;
  abi::Object *reference = entries[--clearedCount].reference;
  entries[clearedCount] = entries[--entryCount];
  return reference;
}

} // namespace jaot::gc
