#include "gc/boehm/Supplies.h"

#include "gc/Collection.h"
#include "gc/References.h"
#include "gc/SupplyList.h"
#include "gc/WorkList.h"
#include "gc/boehm/Kinds.h"
#include "gc/boehm/Limit.h"
#include "gc/boehm/Zeroing.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace jaot::gc {
namespace {

struct Supply {
  abi::Runs runs;
  /// The cells that follow each run, linked through their first words.
  void *lists[abi::maxInlineSize / abi::granuleSize + 1][2];
  /// The one object that resupply has made, if it has no run.
  char *single;
  Supply *next;
};

constinit SupplyList<Supply> supplies;
constinit WorkList<void *> references;

/// An array of numbers that has blocks to itself starts at one of these offsets in the first. Its
/// elements then start on a cache line, which speeds up vector loops, and rows of one length don't
/// all fall in the same sets of the cache.
constexpr size_t cacheLine = 64;
constexpr size_t firstOffset = cacheLine - sizeof(abi::Array);
constexpr size_t offsetStep = 4 * cacheLine;
constexpr size_t offsetCount = 8;

/// The offset fits into what the last block has left over, so it costs nothing.
size_t chooseOffset(size_t bytes) {
  static size_t turn;
  size_t spare = -bytes % blockSize;
  if (spare < firstOffset)
    return 0;
  size_t choices = std::min(offsetCount, (spare - firstOffset) / offsetStep + 1);
  return firstOffset + turn++ % choices * offsetStep;
}

bool hasRun(size_t bytes, Kind kind) {
  return bytes <= abi::maxInlineSize && kind <= Kind::Scanned;
}

void *&listFor(Supply &supply, size_t bytes, Kind kind) {
  return supply.lists[bytes / abi::granuleSize][kind == Kind::Scanned];
}

bool supplySingle(Supply &supply, size_t bytes, Kind kind, void *(*allocate)(size_t, int)) {
  if (kind == Kind::PointerFree && bytes > blockSize / 2) {
    size_t offset = chooseOffset(bytes);
    supply.single = static_cast<char *>(allocate(offset + bytes, GC_I_PTRFREE));
    if (supply.single)
      jaot_gc_memset(supply.single += offset, 0, bytes);
  } else {
    supply.single = static_cast<char *>(allocate(bytes, boehmKindOf(kind)));
  }
  if (supply.single && kind == Kind::Reference)
    references.push(supply.single);
  return supply.single;
}

} // namespace

void initializeSupplies() {
  for (size_t i = 0; i < offsetCount; ++i)
    GC_register_displacement(firstOffset + i * offsetStep);
}

void withdrawSupplies() {
  for (Supply *supply = supplies.first(); supply; supply = supply->next) {
    memset(static_cast<void *>(supply->lists), 0, sizeof supply->lists);
    for (auto &both : supply->runs.inlined)
      both[0].limit = both[1].limit = nullptr;
  }
}

void forgetDeadReferences() {
  for (size_t i = references.size(); i-- != 0;)
    if (void *&reference = references.begin()[i]; !GC_is_marked(reference)) {
      referentOf(reference) = nullptr;
      reference = references.pop();
    }
}

namespace collector {

const bool hasFineSizes = false;

abi::Runs *newRuns() { return supplies.add(); }

void *takeCell(abi::Runs &runs, size_t bytes, Kind kind) {
  Supply &supply = SupplyList<Supply>::ownerOf(runs);
  if (!hasRun(bytes, kind))
    return std::exchange(supply.single, nullptr);
  abi::Run &run = runs.inlined[bytes / sizeof(void *)][kind == Kind::Scanned];
  if (run.cursor >= run.limit) {
    void *&list = listFor(supply, bytes, kind);
    if (!list)
      return nullptr;
    // Boehm links neighbours from the highest down.
    run.cursor = run.limit = static_cast<char *>(list) + bytes;
    do {
      run.cursor -= bytes;
      list = std::exchange(*static_cast<void **>(list), nullptr);
    } while (list == run.cursor - bytes && !stressInterval);
  }
  return std::exchange(run.cursor, run.cursor + bytes);
}

bool resupply(abi::Runs &runs, size_t bytes, Kind kind) {
  Supply &supply = SupplyList<Supply>::ownerOf(runs);
  if (!hasRun(bytes, kind))
    return supplySingle(supply, bytes, kind, GC_malloc_kind);
  void *&list = listFor(supply, bytes, kind);
  if (!list)
    GC_generic_malloc_many(bytes, boehmKindOf(kind), &list);
  return list;
}

bool resupplyAtLimit(abi::Runs &runs, size_t bytes, Kind kind) {
  return resupply(runs, bytes, kind) ||
         (bytes > blockSize &&
          supplySingle(SupplyList<Supply>::ownerOf(runs), bytes, kind, allocateInNewSpace));
}

} // namespace collector
} // namespace jaot::gc
