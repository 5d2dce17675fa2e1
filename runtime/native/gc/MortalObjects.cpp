#include "gc/MortalObjects.h"

#include "gc/Boehm.h"
#include "gc/ImageRoots.h"
#include "gc/Kinds.h"
#include "gc/StartupObjects.h"
#include "gc/WorkList.h"
#include "objects/Objects.h"

#include <algorithm>
#include <new>

/// Boehm's function, whose own callers the build sends to jaot_gc_push_stack.
extern "C" void GC_push_all_stack(void **bottom, void **top);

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
  return {reinterpret_cast<void **>(&header + 1), wordsIn(bytesOf(header) - sizeof header)};
}

bool isUnmarkedInHeap(void *address) {
  void *object = GC_base(address);
  return object && !GC_is_marked(object);
}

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
  void mark(void *address, WorkList &pending) {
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
          if (isUnmarkedInHeap(field))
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
  WorkList pending{size_t{jaot_image.mortal.size} + startupArea().size};
  bool hasSeenStack = false;
  bool hasDoubtfulField = false;
};

/// Not an optional, whose destructor would run at exit while another thread collects.
Marking *marking;
alignas(Marking) char markingMemory[sizeof(Marking)];

void pushAndMark(void *from, void *end) {
  GC_push_all_eager(from, end);
  for (void *word : std::span(static_cast<void **>(from), static_cast<void **>(end)))
    markMortal(word);
}

/// Looks through the marked objects of the heap, of which few point into the mortal areas at all.
class HeapSearch {
public:
  static void run() {
    HeapSearch search;
    GC_enumerate_reachable_objects_inner(
        [](void *object, size_t size, void *self) {
          static_cast<HeapSearch *>(self)->visit(object, size);
        },
        &search);
  }

private:
  void visit(void *object, size_t size) {
    // The objects of a block have one kind.
    if (uintptr_t own = reinterpret_cast<uintptr_t>(object) / blockSize; own != block) {
      block = own;
      skipsBlock = isPointerFree(GC_get_kind_and_size(object, nullptr));
    }
    if (!skipsBlock && std::ranges::any_of(std::span(static_cast<void **>(object), wordsIn(size)),
                                           [&](void *word) { return isInAnArea(word); }))
      markFrom(contentsOf(object));
  }

  bool isInAnArea(const void *word) const {
    return offsetIn(image, word) < image.size || offsetIn(startup, word) < startup.size;
  }

  static void markFrom(const Contents &contents) {
    for (void *&word : contents.words)
      if (contents.areFrames)
        markMortalAround(word);
      else if (&word != contents.skipped)
        markMortal(word);
  }

  const abi::MortalArea image = jaot_image.mortal;
  const abi::MortalArea startup = startupArea();
  uintptr_t block = 0;
  bool skipsBlock = false;
};

} // namespace

/// The build points Boehm's calls of GC_push_all_stack here. It has no public way to show stacks.
extern "C" void jaot_gc_push_stack(void **bottom, void **top) {
  GC_push_all_stack(bottom, top);
  if (!marking)
    return;
  marking->hasSeenStack = true;
  auto *word = reinterpret_cast<void **>(reinterpret_cast<uintptr_t>(bottom) & -wordSize);
  for (; word + 1 <= top; ++word)
    markMortalAround(*word);
}

bool isMortal(const void *object) {
  return startsObject(jaot_image.mortal, offsetIn(jaot_image.mortal, object)) ||
         startsObject(startupArea(), offsetIn(startupArea(), object));
}

void beginThoroughMarking() { marking = new (markingMemory) Marking; }

void pushRootsAndReachedMortals() {
  if (!marking->hasSeenStack)
    fatal("this build of Boehm's collector does not show the threads' stacks");
  char *roots = jaot_image.rootsBegin;
  scanWrittenParts(roots, jaot_image.rootsEnd, pushAndMark);
  for (uint32_t piece : std::span(jaot_image.linkedRoots, jaot_image.linkedRootCount))
    pushAndMark(roots + piece, std::min(roots + piece + abi::rootPieceSize, jaot_image.rootsEnd));
  for (std::span<void *> fields; !(fields = takeMarkedMortal()).empty();)
    pushAndMark(fields.data(), fields.data() + fields.size());
}

bool doUnmarkedMortalsMatter() {
  for (MarkedArea &area : marking->areas)
    area.forEachDoubtfulField([](void *&) { marking->hasDoubtfulField = true; });
  return marking->hasDoubtfulField;
}

void markMortalsHeldByHeap() { HeapSearch::run(); }

void endThoroughMarking() {
  for (MarkedArea &area : marking->areas)
    area.forEachDoubtfulField([](void *&field) { field = nullptr; });
  marking->~Marking();
  marking = nullptr;
}

bool isMarked(void *object) {
  // A large array does not start where its memory does.
  if (void *base = GC_base(object))
    return GC_is_marked(base);
  return !marking ||
         !(marking->areas[0].hasUnmarked(object) || marking->areas[1].hasUnmarked(object));
}

void markMortal(void *address) {
  if (marking)
    for (MarkedArea &area : marking->areas)
      area.mark(address, marking->pending);
}

void markMortalAround(void *address) {
  if (marking)
    for (MarkedArea &area : marking->areas)
      area.mark(area.objectAround(address), marking->pending);
}

std::span<void *> takeMarkedMortal() {
  while (void *object = marking ? marking->pending.pop() : nullptr)
    if (std::span<void *> fields = fieldsOf(object); !fields.empty())
      return fields;
  return {};
}

} // namespace jaot::gc
