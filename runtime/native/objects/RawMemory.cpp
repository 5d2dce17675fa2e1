// The bulk operations of Unsafe. A place is an object and an offset, or null and an address.

#include <cstddef>
#include <cstdint>
#include <cstring>

static char *locate(const void *base, uintptr_t offset) {
  return reinterpret_cast<char *>(reinterpret_cast<uintptr_t>(base) + offset);
}

static uint16_t swapped(uint16_t value) { return __builtin_bswap16(value); }
static uint32_t swapped(uint32_t value) { return __builtin_bswap32(value); }
static uint64_t swapped(uint64_t value) { return __builtin_bswap64(value); }

template <typename Element> static void swapElements(char *bytes, size_t size) {
  for (size_t offset = 0; offset < size; offset += sizeof(Element)) {
    Element element;
    memcpy(&element, bytes + offset, sizeof element);
    element = swapped(element);
    memcpy(bytes + offset, &element, sizeof element);
  }
}

extern "C" void jaot_fill_bytes(void *base, uintptr_t offset, size_t size, int32_t value) {
  memset(locate(base, offset), value, size);
}

extern "C" void jaot_move_bytes(const void *source, uintptr_t sourceOffset, void *target,
                                uintptr_t targetOffset, size_t size) {
  memmove(locate(target, targetOffset), locate(source, sourceOffset), size);
}

/// Reverses each element of 2, 4 or 8 bytes.
extern "C" void jaot_swap_bytes(void *base, uintptr_t offset, size_t size, size_t elementSize) {
  char *bytes = locate(base, offset);
  if (elementSize == 2)
    swapElements<uint16_t>(bytes, size);
  else if (elementSize == 4)
    swapElements<uint32_t>(bytes, size);
  else
    swapElements<uint64_t>(bytes, size);
}
