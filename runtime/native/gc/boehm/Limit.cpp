#include "gc/boehm/Limit.h"

#include "gc/Collector.h"
#include "gc/Pacing.h"
#include "gc/boehm/Boehm.h"

#include <cstdlib>
#include <sys/mman.h>
#include <unistd.h>
#include <utility>

namespace jaot::gc {
namespace {

char **ballast;
size_t ballastCount;
size_t allowed;

struct Sizes {
  size_t total, used;
};

Sizes measureHeap() {
  GC_prof_stats_s stats;
  GC_get_prof_stats(&stats, sizeof stats);
  return {stats.heapsize_full, stats.heapsize_full - stats.free_bytes_full};
}

/// Only whole pages can go back.
void discard(char *from, char *end) {
  const size_t pageSize = getpagesize();
  from += -reinterpret_cast<uintptr_t>(from) % pageSize;
  end -= reinterpret_cast<uintptr_t>(end) % pageSize;
  if (from < end)
    madvise(from, end - from, MADV_DONTNEED);
}

/// Block by block, so that Boehm gives the smallest pieces. False if too few are free.
bool fillBallast(size_t count) {
  char *run = nullptr;
  char *runEnd = nullptr;
  while (ballastCount < count) {
    auto *block = static_cast<char *>(GC_malloc_kind(blockSize, GC_I_PTRFREE));
    if (!block)
      break;
    ballast[ballastCount] = block;
    ++ballastCount;
    // Boehm touches each block that it gives, so a long run is returned a megabyte at a time,
    // before it takes much memory.
    if (block != runEnd || size_t(runEnd - run) == megabyte)
      discard(std::exchange(run, block), runEnd);
    runEnd = block + blockSize;
  }
  discard(run, runEnd);
  return ballastCount == count;
}

void dropBallast() {
  while (ballastCount != 0)
    GC_free(ballast[--ballastCount]);
}

} // namespace

void collector::setLimit(size_t bytes) {
  allowed = bytes;
  GC_set_max_heap_size(allowed + ballastBytes());
}

void *allocateInNewSpace(size_t bytes, int kind) {
  Sizes before = measureHeap();
  if (before.used - ballastBytes() + bytes > allowed)
    return nullptr;
  // Boehm gets more addresses than the array needs, since it avoids those that stray words point
  // to. What is left over serves the next arrays.
  size_t most = before.total + bytes + std::min(bytes + megabyte, allowed / 8);
  auto **list = static_cast<char **>(malloc(most / blockSize * sizeof *ballast));
  if (!list)
    return nullptr;
  dropBallast();
  free(std::exchange(ballast, list));

  GC_set_max_heap_size(most);
  void *memory = GC_malloc_kind(bytes, kind);
  GC_set_max_heap_size(allowed);
  size_t total = measureHeap().total;
  size_t excess = (total - std::min(total, allowed)) / blockSize;
  if (!fillBallast(excess)) {
    GC_free(std::exchange(memory, nullptr));
    fillBallast(excess);
  }
  GC_set_max_heap_size(allowed + ballastBytes());
  return memory;
}

size_t ballastBytes() { return ballastCount * blockSize; }

void pushBallast() { GC_push_all(ballast, ballast + ballastCount); }

} // namespace jaot::gc
