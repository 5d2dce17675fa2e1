// The blocks of the image's data while they are being written.

#ifndef JAOT_IMAGE_BLOCKS_H
#define JAOT_IMAGE_BLOCKS_H

#include "image/Contents.h"

#include "abi/Image.h"

namespace jaot::image {

constexpr unsigned pointerSize = sizeof(void *);
constexpr unsigned shortSize = sizeof(abi::ImageAddress);

/// An address that the linker fills in: of `code`, or else of `data`.
struct Relocation {
  uint64_t offset;
  unsigned size;
  const Method *code;
  Place data;
  /// For an abi::Relative.
  bool isRelative = false;
  /// For the thunk that selects in place of `code`.
  bool selects = false;
};

struct DataBlock {
  StringRef symbol;
  bool isWritable;
  std::string bytes = {};
  std::vector<Relocation> relocations = {};
};

/// A position in a block.
struct Cursor {
  Cursor operator+(uint64_t distance) const { return {block, offset + distance}; }
  void putBytes(const void *from, size_t size) const {
    std::memcpy(block.bytes.data() + offset, from, size);
  }
  void putInt(uint32_t value) const { putBytes(&value, sizeof value); }
  void putHalf(uint16_t value) const { putBytes(&value, sizeof value); }
  void putPlace(Place place, unsigned size = pointerSize) const {
    block.relocations.push_back({offset, size, nullptr, place});
  }
  void putRelative(Place place) const {
    block.relocations.push_back({offset, shortSize, nullptr, place, true});
  }
  void putCode(const Method &method, bool selects = false) const {
    block.relocations.push_back({offset, pointerSize, &method, {}, false, selects});
  }
  void putRelativeCode(const Method &method, bool selects = false) const {
    block.relocations.push_back({offset, shortSize, &method, {}, true, selects});
  }

  DataBlock &block;
  uint64_t offset;
};

class Blocks {
public:
  explicit Blocks(const Contents &contents);

  Cursor at(Place place) { return {blocks[static_cast<size_t>(place.region)], place.offset}; }
  /// At the abi::Image.
  Cursor atImage() { return {blocks.back(), 0}; }
  /// Zeroed.
  Place addMetadata(uint64_t size, uint64_t alignment);
  /// Ends it in a NUL. Equal texts share one place.
  Place addText(StringRef text);
  /// An abi::ImageAddress of something in Metadata.
  void putShort(Cursor cursor, Place place) const;

  const Contents &contents;
  const Layout &layout;

protected:
  /// One for each region, and then the abi::Image.
  std::vector<DataBlock> blocks;

private:
  llvm::StringMap<Place> texts;
};

} // namespace jaot::image

#endif
