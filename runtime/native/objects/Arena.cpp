#include "objects/Arena.h"

#include "objects/Objects.h"

#include <bit>
#include <cstring>

namespace jaot {
namespace {

constexpr size_t arenaSize = 256 << 20;
constexpr size_t step = alignof(abi::ClassRecord);
/// Larger blocks come in powers of two.
constexpr size_t largestExactSize = 1024;
constexpr size_t exactClasses = largestExactSize / step + 1;

alignas(step) char arena[arenaSize];

/// It precedes memory that can be freed.
struct Block {
  /// In its owner's list, or in a free one.
  std::atomic<abi::ImageAddress> next;
  uint32_t size;
};

/// Each has a block's address in its lower half. The upper half counts changes, so that a thread
/// cannot mistake a block that has come back for one that never left.
std::atomic<uint64_t> freeLists[exactClasses + std::bit_width(arenaSize)];

std::atomic<uint64_t> &freeListFor(size_t size) {
  return freeLists[size <= largestExactSize ? size / step : exactClasses + std::countr_zero(size)];
}

uint64_t withFirst(uint64_t list, abi::ImageAddress block) {
  return ((list >> 32) + 1) << 32 | static_cast<uint32_t>(block);
}

Block *blockAt(abi::ImageAddress address) { return const_cast<Block *>(atAddress<Block>(address)); }

size_t roundUp(size_t size) { return (size + step - 1) & -step; }

char *extend(size_t size) {
  static constinit std::atomic<size_t> used;
  size_t start = used.fetch_add(size, std::memory_order_relaxed);
  return start + size > arenaSize ? nullptr : arena + start;
}

Block *takeBlock(size_t contents) {
  size_t size = roundUp(sizeof(Block) + contents);
  if (size > arenaSize)
    return nullptr;
  size = size <= largestExactSize ? size : std::bit_ceil(size);
  std::atomic<uint64_t> &list = freeListFor(size);
  for (uint64_t seen = list; auto first = static_cast<abi::ImageAddress>(seen);)
    if (Block *block = blockAt(first);
        list.compare_exchange_weak(seen, withFirst(seen, block->next))) {
      memset(static_cast<void *>(block + 1), 0, size - sizeof(Block));
      return block;
    }
  auto *block = reinterpret_cast<Block *>(extend(size));
  if (block)
    block->size = size;
  return block;
}

void giveTo(const abi::ClassRecord &owner, Block &block) {
  block.next = lifetimeOf(owner).blocks.exchange(addressOf(&block));
}

} // namespace

char *allocateFor(const abi::ClassRecord *owner, size_t size) {
  if (!owner || !(owner->flags & abi::CanBeUnloaded))
    return extend(roundUp(size));
  while (owner->flags & abi::IsArray)
    owner = owner->component;
  Block *block = takeBlock(size);
  if (!block)
    return nullptr;
  giveTo(*owner, *block);
  return reinterpret_cast<char *>(block + 1);
}

/// Zeroed, or null. It has a Lifetime, and owns its own memory.
extern "C" abi::ClassRecord *jaot_allocate_unloadable_record(size_t size) {
  Block *block = takeBlock(sizeof(Lifetime) + size);
  if (!block)
    return nullptr;
  auto *record = reinterpret_cast<abi::ClassRecord *>(reinterpret_cast<Lifetime *>(block + 1) + 1);
  giveTo(*record, *block);
  return record;
}

bool isInArena(const void *address) { return address >= arena && address < arena + arenaSize; }

void freeMemoryOf(const abi::ClassRecord &type) {
  for (abi::ImageAddress address = lifetimeOf(type).blocks; address;) {
    Block &block = *blockAt(address);
    abi::ImageAddress following = block.next;
    std::atomic<uint64_t> &list = freeListFor(block.size);
    uint64_t seen = list;
    do
      block.next = static_cast<abi::ImageAddress>(seen);
    while (!list.compare_exchange_weak(seen, withFirst(seen, address)));
    address = following;
  }
}

extern "C" char *jaot_allocate_for(const abi::ClassRecord *owner, size_t size) {
  return allocateFor(owner, size);
}

} // namespace jaot
