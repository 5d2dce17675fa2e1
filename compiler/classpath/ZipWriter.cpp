#include "classpath/ZipWriter.h"
#include "llvm/Support/EndianStream.h"
#include "llvm/Support/Parallel.h"
#include <zlib.h>

using namespace llvm;
using namespace jaot;

// From PKWARE's APPNOTE, sections 4.3 and 4.4.
constexpr uint32_t localSignature = 0x04034b50;
constexpr uint32_t centralSignature = 0x02014b50;
constexpr uint32_t endSignature = 0x06054b50;
constexpr uint16_t formatVersion = 20;
constexpr uint16_t utf8Flag = 1 << 11;
constexpr uint32_t firstOfFebruary1980 = (2 << 5 | 1) << 16;

static const Bytef *bytesOf(StringRef text) { return reinterpret_cast<const Bytef *>(text.data()); }

std::string jaot::deflateRaw(StringRef contents, StringRef dictionary) {
  // zlib's default. Its highest level takes twice the time to save four parts in a thousand.
  constexpr int memoryLevel = 8;
  z_stream stream = {};
  if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, -MAX_WBITS, memoryLevel,
                   Z_DEFAULT_STRATEGY) != Z_OK)
    report_bad_alloc_error("zlib has no memory");
  if (!dictionary.empty())
    deflateSetDictionary(&stream, bytesOf(dictionary), dictionary.size());
  std::string packed(deflateBound(&stream, contents.size()), '\0');
  stream.next_in = const_cast<Bytef *>(bytesOf(contents));
  stream.avail_in = contents.size();
  stream.next_out = reinterpret_cast<Bytef *>(packed.data());
  stream.avail_out = packed.size();
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

void ZipWriter::add(StringRef name, StringRef contents, std::optional<uint32_t> time) {
  entries.push_back({name.str(), contents.str(), time.value_or(firstOfFebruary1980)});
}

/// In the cache, each entry's deflated bytes follow their size.
void ZipWriter::deflateAll(const Cache *cache) {
  // Less than this deflates in a few milliseconds.
  constexpr size_t leastCachedSize = 128 << 10;
  size_t size = 0;
  std::vector<StringRef> inputs;
  for (const Entry &entry : entries)
    size += inputs.emplace_back(entry.contents).size();
  std::string recipe = "deflated by zlib " + std::string(zlibVersion());
  std::string all = makeOnce(size >= leastCachedSize ? cache : nullptr, recipe, inputs, [&] {
    parallelForEach(entries, [](Entry &entry) {
      if (std::string packed = deflateRaw(entry.contents); packed.size() < entry.contents.size())
        entry.deflated = std::move(packed);
    });
    std::string bytes;
    raw_string_ostream out(bytes);
    for (const Entry &entry : entries) {
      support::endian::write<uint32_t>(out, entry.deflated.size(), endianness::little);
      out << entry.deflated;
    }
    return bytes;
  });
  for (const char *next = all.data(); Entry &entry : entries) {
    auto length = support::endian::readNext<uint32_t>(next, endianness::little);
    entry.deflated.assign(std::exchange(next, next + length), length);
  }
}

void ZipWriter::write(const Entry &entry) {
  StringRef name = entry.name, contents = entry.contents;
  bool isDeflated = !entry.deflated.empty();
  StringRef stored = isDeflated ? StringRef(entry.deflated) : contents;
  uint32_t checksum = crc32(0, bytesOf(contents), contents.size());
  auto writeSharedFields = [&](support::endian::Writer &out) {
    out.write<uint16_t>({formatVersion, utf8Flag, uint16_t(isDeflated ? Z_DEFLATED : 0)});
    out.write<uint32_t>({entry.time, checksum, uint32_t(stored.size()), uint32_t(contents.size())});
    out.write<uint16_t>({uint16_t(name.size()), /*extra length*/ 0});
  };

  archive.headers.push_back(directory.size());
  archive.storedSizes.push_back(stored.size());
  raw_string_ostream centralStream(directory);
  support::endian::Writer central(centralStream, endianness::little);
  central.write(centralSignature);
  central.write(formatVersion);
  writeSharedFields(central);
  central.write<uint16_t>({/*comment length*/ 0, /*disk*/ 0, /*internal attributes*/ 0});
  central.write<uint32_t>({/*external attributes*/ 0, uint32_t(archive.bytes.size())});
  centralStream << name;

  raw_string_ostream localStream(archive.bytes);
  support::endian::Writer local(localStream, endianness::little);
  local.write(localSignature);
  writeSharedFields(local);
  localStream << name << stored;
}

ZipWriter::Archive ZipWriter::finish(const Cache *cache) && {
  deflateAll(cache);
  for (const Entry &entry : entries)
    write(entry);
  uint64_t start = archive.bytes.size();
  for (uint64_t &header : archive.headers)
    header += start;
  // The JDK counts the entries itself where this number has wrapped.
  auto count = static_cast<uint16_t>(archive.headers.size());
  raw_string_ostream stream(archive.bytes);
  stream << directory;
  support::endian::Writer end(stream, endianness::little);
  end.write(endSignature);
  end.write<uint16_t>({/*disk*/ 0, /*directory's disk*/ 0, count, count});
  end.write<uint32_t>({uint32_t(directory.size()), uint32_t(start)});
  end.write<uint16_t>(/*comment length*/ 0);
  return std::move(archive);
}
