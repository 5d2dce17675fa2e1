// Reads the files of a pack, for jaot.resources.Pack. abi/Pack.h has the format.

#include "abi/Numbers.h"
#include "abi/Pack.h"
#include "system/Fatal.h"
#include "system/Mutex.h"

#include <algorithm>
#include <cstring>
#include <zstd.h>

namespace jaot {

namespace {

using abi::Column;
using abi::readUleb128;

struct File {
  std::string_view name;
  uint32_t size;
  bool isSplit;
  const uint8_t *columns[abi::columnCount];
};

const uint32_t *blockOffsetsOf(const abi::PackHeader &pack) {
  return reinterpret_cast<const uint32_t *>(&pack + 1);
}

const uint32_t *phraseOffsetsOf(const abi::PackHeader &pack) {
  return blockOffsetsOf(pack) + pack.blockCount + 1;
}

std::string_view partOf(const abi::PackHeader &pack, const uint32_t *offset) {
  return {reinterpret_cast<const char *>(&pack) + offset[0], offset[1] - offset[0]};
}

std::string_view blockOf(const abi::PackHeader &pack, uint32_t number) {
  return partOf(pack, blockOffsetsOf(pack) + number);
}

/// The coder of abi::ClassWalk that joins the columns.
class Joiner {
public:
  Joiner(const abi::PackHeader &pack, File &file, uint8_t *target)
      : pack(pack), columns(file.columns), start(target), out(target) {}

  uint32_t item(Column column, unsigned size, uint32_t expected) {
    const uint8_t *&in = columns[column];
    uint32_t value = expected != abi::anyValue ? expected + abi::fromZigzag(readUleb128(in))
                     : size == 1               ? *in++
                                               : readUleb128(in);
    return put(value & UINT32_MAX >> (32 - 8 * size), size);
  }

  uint32_t choice(const uint32_t *indices, uint32_t count) {
    uint32_t place = *columns[abi::Structure]++;
    if (place != count)
      put(indices[place], 2);
    return place;
  }

  void bytes(Column column, size_t count) {
    out = std::copy_n(columns[column], count, out);
    columns[column] += count;
  }

  std::string_view text() {
    uint8_t *first = out + sizeof(uint16_t), *end = first;
    const uint8_t *in = columns[abi::Texts];
    while (uint8_t byte = *in++)
      if (byte < abi::firstPhraseMark) {
        *end++ = byte;
      } else if (byte == abi::differencesMark) {
        end = joinDifferences(in, end);
      } else {
        uint32_t number = (byte - abi::firstPhraseMark) << 8 | *in++;
        end = std::ranges::copy(partOf(pack, phraseOffsetsOf(pack) + number), end).out;
      }
    columns[abi::Texts] = in;
    size_t size = put(end - first, 2);
    out = end;
    return {reinterpret_cast<const char *>(first), size};
  }

  template <typename Function> void length(Function walkContents) {
    uint8_t *contents = out += sizeof(uint32_t);
    walkContents();
    uint32_t bigEndian = __builtin_bswap32(out - contents);
    memcpy(contents - sizeof bigEndian, &bigEndian, sizeof bigEndian);
  }

  size_t position() const { return out - start; }
  static bool ok() { return true; }

private:
  uint32_t put(uint32_t value, unsigned size) {
    while (size-- != 0)
      *out++ = value >> 8 * size;
    return value;
  }

  /// Writes modified UTF-8, and gives its end.
  static uint8_t *joinDifferences(const uint8_t *&in, uint8_t *text) {
    uint16_t unit = 0;
    for (uint32_t left = readUleb128(in); left != 0; --left) {
      unit += abi::fromZigzag(readUleb128(in));
      if (unit != 0 && unit < 0x80) {
        *text++ = unit;
        continue;
      }
      if (unit >= 0x800)
        *text++ = 0xE0 | unit >> 12;
      *text++ = (unit >= 0x800 ? 0x80 : 0xC0) | (unit >> 6 & 0x3F);
      *text++ = 0x80 | (unit & 0x3F);
    }
    return text;
  }

  const abi::PackHeader &pack;
  const uint8_t **columns;
  uint8_t *start, *out;
};

struct Unpacked {
  const void *block;
  uint8_t *bytes;
};

/// Guards the two below.
Mutex mutex;
ZSTD_DCtx *context;
/// The latest first. Classes that are used together often lie together.
Unpacked recent[4];

/// Null if memory has run out.
const uint8_t *unpack(const abi::PackHeader &pack, uint32_t number) {
  const char *block = blockOf(pack, number).data();
  Unpacked *slot = std::find_if(recent, std::end(recent) - 1,
                                [&](const Unpacked &each) { return each.block == block; });
  std::rotate(recent, slot, slot + 1);
  Unpacked &latest = recent[0];
  if (latest.block == block)
    return latest.bytes;
  size_t packedSize = blockOf(pack, number).size();
  size_t size = ZSTD_getFrameContentSize(block, packedSize);
  free(latest.bytes);
  latest = {nullptr, static_cast<uint8_t *>(malloc(size))};
  context = context ? context : ZSTD_createDCtx();
  if (!latest.bytes || !context)
    return nullptr;
  if (ZSTD_decompressDCtx(context, latest.bytes, size, block, packedSize) != size)
    fatal("the data embedded in this executable is corrupt");
  latest.block = block;
  return latest.bytes;
}

bool findInBlock(const uint8_t *in, File &file) {
  bool isFound = false;
  uint32_t before[abi::columnCount] = {}, totals[abi::columnCount] = {};
  for (uint32_t left = readUleb128(in); left != 0; --left) {
    std::string_view name = reinterpret_cast<const char *>(in);
    in += name.size() + 1;
    uint32_t size = readUleb128(in);
    if (name == file.name)
      std::copy_n(totals, abi::columnCount, before);
    for (uint32_t &total : totals)
      total += readUleb128(in);
    if (name == file.name) {
      isFound = true;
      file.size = size;
      file.isSplit = totals[abi::Structure] != before[abi::Structure];
    }
  }
  for (unsigned i = 0; i < abi::columnCount; in += totals[i++])
    file.columns[i] = in + before[i];
  return isFound;
}

// Pack.java has these too.
constexpr int32_t absent = -1;
constexpr int32_t outOfMemory = -2;

} // namespace

/// Gives the size of the file, and copies it to `target` unless that is null.
extern "C" int32_t jaot_pack_read(const abi::PackHeader *pack, const char *name, int32_t nameLength,
                                  uint8_t *target) {
  File file = {.name = {name, static_cast<size_t>(nameLength)}};
  uint32_t hash = abi::hashOfFileName(file.name);
  const auto *first =
      reinterpret_cast<const abi::PackEntry *>(phraseOffsetsOf(*pack) + pack->phraseCount + 1);
  const abi::PackEntry *last = first + pack->fileCount;
  for (const abi::PackEntry *entry = std::partition_point(
           first, last, [&](const abi::PackEntry &each) { return each.hash < hash; });
       entry != last && entry->hash == hash; ++entry) {
    MutexLock lock(mutex);
    const uint8_t *block = unpack(*pack, entry->block);
    if (!block)
      return outOfMemory;
    if (!findInBlock(block, file))
      continue;
    if (Joiner joiner(*pack, file, target); target && file.isSplit)
      abi::ClassWalk(joiner).run();
    else if (target)
      joiner.bytes(abi::Texts, file.size);
    return static_cast<int32_t>(file.size);
  }
  return absent;
}

/// Gives the size of all names, each with a NUL, and copies them to `target` unless that is null.
extern "C" int32_t jaot_pack_list(const abi::PackHeader *pack, char *target) {
  std::string_view block = blockOf(*pack, pack->blockCount - 1);
  size_t size = ZSTD_getFrameContentSize(block.data(), block.size());
  if (target) {
    MutexLock lock(mutex);
    const uint8_t *names = unpack(*pack, pack->blockCount - 1);
    if (!names)
      return outOfMemory;
    memcpy(target, names, size);
  }
  return static_cast<int32_t>(size);
}

} // namespace jaot
