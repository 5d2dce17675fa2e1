// The bytes of the image heap, the class records and the abi::Image.

#ifndef JAOT_IMAGE_IMAGEDATA_H
#define JAOT_IMAGE_IMAGEDATA_H

#include "image/Contents.h"

namespace jaot::image {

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

std::vector<DataBlock> buildImageData(const Contents &contents);

} // namespace jaot::image

#endif
