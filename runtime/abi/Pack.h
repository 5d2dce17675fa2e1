// A pack holds the files of a JDK module that an open build embeds. It is a PackHeader, the offset
// of each block and of the end, the offset of each phrase and of the end, a PackEntry for each
// file, the phrases, and the blocks.
//
// A block is one frame of zstd. Unpacked, it starts with a directory: the number of files, and for
// each its NUL-terminated name, its size, and its length in each of the columns of ClassColumns.h.
// The columns follow, each with the files in order. A file that is not split has only Texts.
// The last block has only the names of all files, each with a NUL, so that a listing is quick.
//
// A text of a class file ends with a NUL. In it, the bytes that modified UTF-8 lacks are marks. One
// from firstPhraseMark on, with the byte after it, numbers a phrase. After differencesMark come a
// count, and that many UTF-16 units, each as the difference from the one before.
//
// Numbers are ULEB128, and a difference is in zigzag coding.

#ifndef JAOT_ABI_PACK_H
#define JAOT_ABI_PACK_H

#include "abi/ClassColumns.h"

namespace jaot::abi {

struct PackHeader {
  uint32_t blockCount;
  uint32_t phraseCount;
  uint32_t fileCount;
};

constexpr uint8_t firstPhraseMark = 0xF0, differencesMark = 0xFF;
constexpr unsigned maxPhraseCount = (differencesMark - firstPhraseMark) << 8;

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
