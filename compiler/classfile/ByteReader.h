// Big-endian reading that cannot run past the end.

#ifndef JAOT_CLASSFILE_BYTEREADER_H
#define JAOT_CLASSFILE_BYTEREADER_H

#include "llvm/ADT/StringRef.h"
#include <cstdint>

namespace jaot {

/// Past the end it gives zeros and remembers, so that a parser need check only once.
class ByteReader {
public:
  explicit ByteReader(llvm::StringRef bytes) : rest(bytes) {}

  uint8_t u1() { return static_cast<uint8_t>(number(1)); }
  uint16_t u2() { return static_cast<uint16_t>(number(2)); }
  uint32_t u4() { return static_cast<uint32_t>(number(4)); }
  uint64_t u8() { return number(8); }

  llvm::StringRef take(size_t count) {
    overran |= count > rest.size();
    llvm::StringRef taken = rest.take_front(count);
    rest = rest.drop_front(taken.size());
    return taken;
  }

  bool truncated() const { return overran; }
  llvm::StringRef remaining() const { return rest; }

private:
  uint64_t number(size_t size) {
    uint64_t value = 0;
    for (char byte : take(size))
      value = value << 8 | static_cast<uint8_t>(byte);
    return overran ? 0 : value;
  }

  llvm::StringRef rest;
  bool overran = false;
};

} // namespace jaot

#endif
