// A stack for a collection, which can't call malloc: a stopped thread may hold its lock.

#ifndef JAOT_GC_WORKLIST_H
#define JAOT_GC_WORKLIST_H

#include "system/Fatal.h"

#include <algorithm>
#include <sys/mman.h>

namespace jaot::gc {

/// Zeroed. Only the pages that are used cost memory.
inline void *mapScratch(size_t bytes) {
  void *memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (memory == MAP_FAILED)
    fatal("no memory for the collector's own use");
  return memory;
}

/// It has no destructor, which would run at exit while another thread collects.
template <typename Item> class WorkList {
public:
  bool isEmpty() const { return top == bottom; }
  size_t size() const { return top - bottom; }
  Item *begin() const { return bottom; }
  Item *end() const { return top; }

  void push(const Item &item) {
    if (top == limit) [[unlikely]]
      grow();
    *top++ = item;
  }
  Item pop() { return *--top; }
  void clear() { top = bottom; }

  void moveTo(WorkList &other) {
    while (!isEmpty())
      other.push(pop());
    shrink();
  }

  /// Takes that many of the other's oldest items, at most half. Its newest fill their places.
  void takeFrom(WorkList &other, size_t count) {
    for (size_t i = 0; i < count; ++i)
      push(other.bottom[i]);
    for (size_t i = 0; i < count; ++i)
      other.bottom[i] = other.pop();
  }

  /// For an empty list. Gives back the memory that one large job has needed.
  void shrink() {
    if (size_t(limit - bottom) > 16 * firstCapacity)
      release();
  }

  void release() {
    if (bottom)
      munmap(static_cast<void *>(bottom), bytes());
    bottom = top = limit = nullptr;
  }

private:
  static constexpr size_t firstCapacity = 4096;

  size_t bytes() const { return (limit - bottom) * sizeof(Item); }

  [[gnu::noinline]] void grow() {
    size_t count = size(), larger = count ? 2 * count : firstCapacity;
    auto *memory = static_cast<Item *>(mapScratch(larger * sizeof(Item)));
    if (count) {
      std::copy(bottom, top, memory);
      munmap(static_cast<void *>(bottom), bytes());
    }
    bottom = memory;
    top = memory + count;
    limit = memory + larger;
  }

  Item *bottom = nullptr;
  Item *top = nullptr;
  Item *limit = nullptr;
};

} // namespace jaot::gc

#endif
