// Marking lists each Reference whose referent it has passed over, so a dead Reference costs
// nothing. The list is then swept: weak references first, then finalizers, whose objects live on,
// then phantom references.

#include "gc/References.h"

#include "gc/Collector.h"
#include "gc/HeapLock.h"
#include "gc/MortalObjects.h"
#include "gc/Mutators.h"
#include "gc/WorkList.h"

#include <semaphore.h>
#include <utility>

namespace jaot::gc {
namespace {

constinit Mutex discoveryMutex;
constinit WorkList<void *> discovered;

struct Cleared {
  abi::Object *reference;
  /// The object that waits for its finalizer.
  void *finalizee;
};

/// The heap's lock guards these two.
constinit WorkList<Cleared> cleared;
/// The finalizee of the reference that the Reference Handler took last, until Java holds it.
void *takenFinalizee;

/// The queue of a Reference that has none. Null until there is a Reference Handler.
const abi::Object *noQueue;
sem_t referencesCleared;
bool hasNewlyCleared;

uint32_t flagsOf(void *reference) { return classOf(*static_cast<abi::Object *>(reference)).flags; }

void clearIfDead(void *reference) {
  void *&referent = referentOf(reference);
  // The end of a trace may show that a Reference under a dirty card is dead itself.
  if (!referent || isMarked(referent) || !isMarked(reference))
    return;
  void *dead = std::exchange(referent, nullptr);
  const abi::Object *queue =
      *reinterpret_cast<abi::Object **>(static_cast<char *>(reference) + jaot_image.queueOffset);
  if (!noQueue || !queue || queue == noQueue)
    return;
  cleared.push({static_cast<abi::Object *>(reference),
                flagsOf(reference) & abi::IsFinalReference ? dead : nullptr});
  hasNewlyCleared = true;
}

} // namespace

void initializeReferences() { sem_init(&referencesCleared, 0, 0); }

void discoverReference(void *reference) {
  MutexLock lock(discoveryMutex);
  discovered.push(reference);
}

bool hasUnmarkedMortalReferent() {
  for (void *reference : discovered)
    if (void *referent = referentOf(reference); isMortal(referent) && !isMarked(referent))
      return true;
  return false;
}

void visitClearedReferences(WordsVisitor visit) {
  visit({reinterpret_cast<void **>(cleared.begin()), reinterpret_cast<void **>(cleared.end())});
  visit({&takenFinalizee, 1});
}

void clearDeadReferents() {
  // All are chosen before any is marked: neither a finalizer nor a weak reference waits for the
  // finalizer of an object that refers to its own.
  for (size_t next = 0; next < discovered.size();) {
    size_t firstCleared = cleared.size();
    for (; next < discovered.size(); ++next)
      if (void *reference = discovered.begin()[next];
          !(flagsOf(reference) & abi::IsPhantomReference))
        clearIfDead(reference);
    for (Cleared &each : std::span(cleared).subspan(firstCleared))
      markWords({&each.finalizee, 1});
    collector::drain();
  }
  while (!discovered.isEmpty())
    clearIfDead(discovered.pop());
  discovered.shrink();
}

void announceClearedReferences() {
  if (std::exchange(hasNewlyCleared, false))
    sem_post(&referencesCleared);
}

extern "C" {

/// Call before the first Reference with a queue is made.
void jaot_reference_expect_queues(const abi::Object *nullQueue) { noQueue = nullQueue; }

bool jaot_reference_any_cleared() {
  MutexLock lock(heapMutex);
  return !cleared.isEmpty();
}

[[gnu::visibility("hidden")]] void jaot_reference_await_cleared() {
  while (!jaot_reference_any_cleared())
    sem_wait(&referencesCleared);
}

/// Null if there is none.
abi::Object *jaot_reference_take_cleared() {
  MutexLock lock(heapMutex);
  Cleared taken = cleared.isEmpty() ? Cleared() : cleared.pop();
  takenFinalizee = taken.finalizee;
  return taken.reference;
}

/// That of the Finalizer which was taken last.
void *jaot_reference_finalizee() { return takenFinalizee; }

} // extern "C"

JAOT_DEFINE_BLOCKED(jaot_blocked_await_cleared, jaot_reference_await_cleared)

} // namespace jaot::gc
