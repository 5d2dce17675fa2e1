// Finds the locks of java.util.concurrent that threads own. Only the lock knows its owner.

#include "gc/Cards.h"
#include "gc/HeapLock.h"
#include "gc/Mutators.h"
#include "inspect/Fields.h"
#include "inspect/ObjectGraph.h"
#include "objects/Objects.h"

#include <span>

namespace jaot::inspect {
namespace {

struct LockSearch final : GraphVisitor {
  LockSearch(const abi::ClassRecord *synchronizer, abi::Array &results)
      : synchronizer(synchronizer),
        ownerOffset(FieldReader::offsetOf(*synchronizer, "exclusiveOwnerThread")),
        found(reinterpret_cast<abi::Object **>(elementsOf(results)), results.length) {}

  void visitObject(abi::Object &object) override {
    if (!jaot_is_subtype(&classOf(object), synchronizer))
      return;
    auto *owner =
        *reinterpret_cast<abi::Object **>(reinterpret_cast<char *>(&object) + ownerOffset);
    if (owner && (count += 2) <= found.size()) {
      found[count - 2] = &object;
      found[count - 1] = owner;
    }
  }

  const abi::ClassRecord *synchronizer;
  uint32_t ownerOffset;
  std::span<abi::Object *> found;
  size_t count = 0;
};

} // namespace

/// Stores each lock and then its owner. Takes the record of AbstractOwnableSynchronizer.
/// Returns how many elements all of them need.
extern "C" [[gnu::visibility("hidden")]] int32_t
jaot_find_owned_locks_blocked(const abi::ClassRecord *synchronizer, abi::Array *results) {
  LockSearch search(synchronizer, *results);
  MutexLock lock(gc::heapMutex);
  gc::stopTheWorld();
  walkObjects(search);
  gc::dirtyCards(search.found.data(), search.found.size_bytes());
  gc::resumeTheWorld();
  return int32_t(search.count);
}

JAOT_DEFINE_BLOCKED(jaot_find_owned_locks, jaot_find_owned_locks_blocked)

} // namespace jaot::inspect
