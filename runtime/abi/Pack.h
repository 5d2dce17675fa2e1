// A pack holds the files of a JDK module that an open build embeds. It is a PackHeader, the offset
// of each block and of the end, a PackEntry for each file, and the blocks.
//
// A block is one frame of zstd. Unpacked, it starts with a directory: the number of files, and for
// each its NUL-terminated name, its size, and its length in each of the columns of ClassColumns.h.
// The columns follow, each with the files in order. A file that is not split has only Texts.
// The last block has only the names of all files, each with a NUL, so that a listing is quick.
// Numbers are ULEB128, and a difference is in zigzag coding.

#ifndef JAOT_ABI_PACK_H
#define JAOT_ABI_PACK_H

#include "abi/ClassColumns.h"

namespace jaot::abi {

struct PackHeader {
  uint32_t blockCount;
  uint32_t fileCount;
};

/// Sorted by hash.
struct PackEntry {
  uint32_t hash;
  uint32_t block;
};

/// FNV-1a, as jaot.resources.Archive.hash computes it.
constexpr uint32_t hashOfFileName(std::string_view name) {
  uint32_t hash = 0x811c9dc5;
  for (char byte : name)
    hash = (hash ^ static_cast<uint8_t>(byte)) * 0x01000193;
  return hash;
}

} // namespace jaot::abi

#endif
