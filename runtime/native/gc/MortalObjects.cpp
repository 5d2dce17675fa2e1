#include "gc/MortalObjects.h"

#include "gc/Collector.h"
#include "gc/StartupObjects.h"
#include "gc/WorkList.h"
#include "objects/Objects.h"

#include <algorithm>
#include <new>

namespace jaot::gc {
namespace {

constexpr size_t wordSize = sizeof(void *);

bool testBit(const uint8_t *bits, size_t offset) {
  return bits[offset / wordSize / 8] >> (offset / wordSize % 8) & 1;
}

size_t offsetIn(const abi::MortalArea &area, const void *address) {
  return reinterpret_cast<uintptr_t>(address) - reinterpret_cast<uintptr_t>(area.begin);
}

bool startsObject(const abi::MortalArea &area, size_t offset) {
  return offset < area.size && offset % wordSize == 0 && testBit(area.starts, offset);
}

/// An object that is still being allocated has no class yet, and counts as only a header.
size_t bytesOf(abi::Object &object) { return object.classRef ? sizeOf(object) : sizeof object; }

std::span<void *> fieldsOf(void *object) {
  auto &header = *static_cast<abi::Object *>(object);
  return {reinterpret_cast<void **>(&header + 1), (bytesOf(header) - sizeof header) / wordSize};
}

constinit WorkList<void *> pending;

class MarkedArea {
public:
  explicit MarkedArea(const abi::MortalArea &area)
      : area(area), marks(static_cast<uint8_t *>(mapScratch(area.bitmapSize()))),
        spanning(static_cast<uint32_t *>(mapScratch(spanningSize()))) {}
  MarkedArea(const MarkedArea &) = delete;
  ~MarkedArea() {
    munmap(marks, area.bitmapSize());
    munmap(spanning, spanningSize());
  }

  bool hasUnmarked(const void *address) const {
    size_t offset = offsetIn(area, address);
    return startsObject(area, offset) && !testBit(marks, offset);
  }

  /// A leaf is not read, so its page stays out of memory.
  void mark(void *address) {
    if (!hasUnmarked(address))
      return;
    size_t offset = offsetIn(area, address);
    marks[offset / wordSize / 8] |= 1 << (offset / wordSize % 8);
    if (offset < area.leavesOffset)
      pending.push(address);
  }

  void *objectAround(const void *address) {
    size_t offset = offsetIn(area, address);
    size_t start = offset < area.size ? lastStartUpTo(offset) : 0;
    auto *object = reinterpret_cast<abi::Object *>(area.begin + start);
    return start != 0 && offset - start < bytesOf(*object) ? object : nullptr;
  }

  /// Gives `visit` each field of an unmarked object that refers to an unmarked one in the heap.
  void forEachDoubtfulField(void (*visit)(void *&)) const {
    for (size_t offset = 0; offset < area.changingSize; offset += wordSize)
      if (hasUnmarked(area.begin + offset))
        for (void *&field : fieldsOf(area.begin + offset))
          if (!collector::isMarked(field))
            visit(field);
  }

private:
  /// A search passes at most this many bytes once `spanning` is filled in. It is one page, so that
  /// the table takes a thousandth of the area.
  static constexpr size_t stretch = 4096;

  size_t spanningSize() const { return (area.size / stretch + 1) * sizeof *spanning; }

  /// Zero if there is none. Each frame of a deep stack may hold a word that points far into an
  /// array of many megabytes, so a long search is made only once.
  size_t lastStartUpTo(size_t offset) {
    size_t start = offset & -wordSize;
    while (start != 0 && !testBit(area.starts, start)) {
      uint32_t known = start % stretch == 0 ? spanning[start / stretch] : 0;
      start = known ? known : start - wordSize;
    }
    for (size_t index = offset / stretch; index * stretch > start && !spanning[index]; --index)
      spanning[index] = start;
    return start;
  }

  const abi::MortalArea &area;
  uint8_t *marks;
  /// For each stretch, the last start before it, or zero if no search has passed its first word.
  uint32_t *spanning;
};

struct Marking {
  MarkedArea areas[2] = {MarkedArea(jaot_image.mortal), MarkedArea(startupArea())};
  bool hasDoubtfulField = false;
};

/// Not an optional, whose destructor would run at exit while another thread collects.
Marking *marking;
alignas(Marking) char markingMemory[sizeof(Marking)];

} // namespace

bool isMortal(const void *object) {
  return startsObject(jaot_image.mortal, offsetIn(jaot_image.mortal, object)) ||
         startsObject(startupArea(), offsetIn(startupArea(), object));
}

bool isInMortalArea(const void *address) {
  return offsetIn(jaot_image.mortal, address) < jaot_image.mortal.size ||
         offsetIn(startupArea(), address) < startupArea().size;
}

void beginThoroughMarking() { marking = new (markingMemory) Marking; }

void markWords(std::span<void *const> words) {
  collector::mark(words);
  if (marking)
    for (void *word : words)
      markMortal(word);
}

bool doUnmarkedMortalsMatter() {
  for (MarkedArea &area : marking->areas)
    area.forEachDoubtfulField([](void *&) { marking->hasDoubtfulField = true; });
  return marking->hasDoubtfulField;
}

void endThoroughMarking() {
  for (MarkedArea &area : marking->areas)
    area.forEachDoubtfulField([](void *&field) { field = nullptr; });
  marking->~Marking();
  marking = nullptr;
}

bool isMarked(void *object) {
  return collector::isMarked(object) && (!marking || !(marking->areas[0].hasUnmarked(object) ||
                                                       marking->areas[1].hasUnmarked(object)));
}

void markMortal(void *address) {
  if (marking)
    for (MarkedArea &area : marking->areas)
      area.mark(address);
}

void markMortalAround(void *address) {
  if (marking)
    for (MarkedArea &area : marking->areas)
      area.mark(area.objectAround(address));
}

std::span<void *> takeMarkedMortal() {
  while (!pending.isEmpty())
    if (std::span<void *> fields = fieldsOf(pending.pop()); !fields.empty())
      return fields;
  return {};
}

} // namespace jaot::gc
