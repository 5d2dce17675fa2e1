// A stack for marking. A collection can't call malloc, whose lock a stopped thread may hold.

#ifndef JAOT_GC_WORKLIST_H
#define JAOT_GC_WORKLIST_H

#include "system/Fatal.h"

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

class WorkList {
public:
  /// It has room for every object that fits in that many bytes.
  explicit WorkList(size_t objectBytes) : bytes(objectBytes) {}
  WorkList(const WorkList &) = delete;
  ~WorkList() {
    if (bottom)
      munmap(bottom, bytes);
  }

  void push(void *object) {
    if (!bottom)
      top = bottom = static_cast<void **>(mapScratch(bytes));
    *top++ = object;
  }
  /// Null if it is empty.
  void *pop() { return top == bottom ? nullptr : *--top; }

private:
  size_t bytes;
  void **bottom = nullptr;
  void **top = nullptr;
};

} // namespace jaot::gc

#endif
