// The numbers of packed tables.

#ifndef JAOT_ABI_NUMBERS_H
#define JAOT_ABI_NUMBERS_H

#include <cstdint>

namespace jaot::abi {

inline uint32_t readUleb128(const uint8_t *&bytes) {
  uint32_t value = *bytes++;
  if (value < 0x80) [[likely]]
    return value;
  value &= 0x7F;
  for (unsigned shift = 7;; shift += 7) {
    uint8_t byte = *bytes++;
    value |= uint32_t{byte & 0x7FU} << shift;
    if (byte < 0x80)
      return value;
  }
}

/// Needs room for five bytes.
inline void writeUleb128(uint8_t *&bytes, uint32_t value) {
  for (; value >= 0x80; value >>= 7)
    *bytes++ = value | 0x80;
  *bytes++ = value;
}

/// For a container of bytes.
template <typename Bytes> void appendUleb128(Bytes &bytes, uint32_t value) {
  uint8_t encoded[5], *end = encoded;
  writeUleb128(end, value);
  bytes.append(encoded, end);
}

/// Zigzag coding gives small numbers of either sign few bits.
constexpr uint32_t toZigzag(int32_t value) {
  return static_cast<uint32_t>(value) << 1 ^ static_cast<uint32_t>(value >> 31);
}

constexpr int32_t fromZigzag(uint32_t code) {
  return static_cast<int32_t>(code >> 1 ^ -(code & 1));
}

} // namespace jaot::abi

#endif
