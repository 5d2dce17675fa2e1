#include "gc/Limit.h"

#include "gc/Boehm.h"
#include "gc/Pacing.h"
#include "gc/Sizing.h"
#include "system/Mutex.h"

#include <atomic>
#include <cstdlib>
#include <sys/mman.h>
#include <unistd.h>
#include <utility>

namespace jaot::gc {
namespace {

/// Guards what follows, though a collection reads the ballast at any time.
constinit Mutex mutex;

char **ballast;
std::atomic<size_t> ballastCount;

/// How far the limit has been raised to make and print OutOfMemoryErrors.
size_t reserveInUse;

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
  while (ballastCount != 0) {
    // On the stack, it survives a collection that comes before it is freed.
    char *volatile block = ballast[ballastCount - 1];
    std::atomic_signal_fence(std::memory_order_seq_cst);
    --ballastCount;
    GC_free(block);
  }
}

} // namespace

size_t heapLimit() {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  static size_t limit;
  pthread_once(&once, [] {
    limit = chooseHeapSizes().limit;
    GC_set_max_heap_size(limit);
  });
  return limit;
}

void *allocateInNewSpace(size_t bytes, int kind) {
  if (bytes <= blockSize)
    return nullptr;
  MutexLock lock(mutex);
  size_t allowed = heapLimit() + reserveInUse;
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
  // Other threads may have taken the free blocks meanwhile.
  if (!fillBallast(excess)) {
    GC_free(std::exchange(memory, nullptr));
    GC_gcollect();
    fillBallast(excess);
  }
  GC_set_max_heap_size(allowed + ballastBytes());
  return memory;
}

size_t ballastBytes() { return ballastCount * blockSize; }

void pushBallast() { GC_push_all(ballast, ballast + ballastCount); }

extern "C" size_t jaot_heap_limit() { return heapLimit(); }

/// Lets a full heap grow a little: a few times to make an error with its trace, and a few more to
/// print one that ends a thread.
extern "C" void jaot_heap_draw_on_reserve(bool endsThread) {
  // Boehm's least step of growth.
  constexpr size_t step = megabyte / 4;
  MutexLock lock(mutex);
  if (reserveInUse < (endsThread ? 2 : 1) * megabyte)
    reserveInUse += step;
  GC_set_max_heap_size(heapLimit() + reserveInUse + ballastBytes());
}

} // namespace jaot::gc
