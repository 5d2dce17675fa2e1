#include "classpath/ZipWriter.h"
#include "llvm/Support/EndianStream.h"
#include <zlib.h>

using namespace llvm;
using namespace jaot;

// From PKWARE's APPNOTE, sections 4.3 and 4.4.
constexpr uint32_t localSignature = 0x04034b50;
constexpr uint32_t centralSignature = 0x02014b50;
constexpr uint32_t endSignature = 0x06054b50;
constexpr uint16_t formatVersion = 20;
constexpr uint16_t utf8Flag = 1 << 11;
constexpr uint16_t firstOfFebruary1980 = 2 << 5 | 1;

static const Bytef *bytesOf(StringRef text) { return reinterpret_cast<const Bytef *>(text.data()); }

static std::string deflateRaw(StringRef contents) {
  // zlib's default.
  constexpr int memoryLevel = 8;
  z_stream stream = {};
  if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, -MAX_WBITS, memoryLevel,
                   Z_DEFAULT_STRATEGY) != Z_OK)
    report_bad_alloc_error("zlib has no memory");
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

void ZipWriter::add(StringRef name, StringRef contents) {
  std::string packed = deflateRaw(contents);
  bool isDeflated = packed.size() < contents.size();
  StringRef stored = isDeflated ? StringRef(packed) : contents;
  uint32_t checksum = crc32(0, bytesOf(contents), contents.size());
  auto writeSharedFields = [&](support::endian::Writer &out) {
    out.write<uint16_t>({formatVersion, utf8Flag, uint16_t(isDeflated ? Z_DEFLATED : 0),
                         /*time*/ 0, firstOfFebruary1980});
    out.write<uint32_t>({checksum, uint32_t(stored.size()), uint32_t(contents.size())});
    out.write<uint16_t>({uint16_t(name.size()), /*extra length*/ 0});
  };

  archive.headers.push_back(directory.size());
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

ZipWriter::Archive ZipWriter::finish() && {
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
