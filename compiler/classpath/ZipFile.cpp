// The records are overlaid on the mapped file, each after a check that it lies within it.

#include "classpath/ZipFile.h"
#include "classpath/Inflate.h"
#include "classpath/InputError.h"
#include "llvm/Support/Endian.h"

using namespace llvm;
using namespace jaot;
using support::ulittle16_t;
using support::ulittle32_t;
using support::ulittle64_t;

namespace {

struct LocalHeader {
  static constexpr uint32_t magic = 0x04034b50;
  ulittle32_t signature;
  ulittle16_t versionNeeded, flags, method, time, date;
  ulittle32_t checksum, compressedSize, size;
  ulittle16_t nameLength, extraLength;
};

struct DirectoryHeader {
  static constexpr uint32_t magic = 0x02014b50;
  ulittle32_t signature;
  ulittle16_t versionMadeBy, versionNeeded, flags, method, time, date;
  ulittle32_t checksum, compressedSize, size;
  ulittle16_t nameLength, extraLength, commentLength, disk, internalAttributes;
  ulittle32_t externalAttributes, headerOffset;
};

struct EndRecord {
  static constexpr uint32_t magic = 0x06054b50;
  ulittle32_t signature;
  ulittle16_t disk, directoryDisk, entriesOnDisk, entries;
  ulittle32_t directorySize, directoryOffset;
  ulittle16_t commentLength;
};

struct Zip64Locator {
  static constexpr uint32_t magic = 0x07064b50;
  ulittle32_t signature, disk;
  ulittle64_t endRecordOffset;
  ulittle32_t diskCount;
};

struct Zip64EndRecord {
  static constexpr uint32_t magic = 0x06064b50;
  ulittle32_t signature;
  ulittle64_t recordSize;
  ulittle16_t versionMadeBy, versionNeeded;
  ulittle32_t disk, directoryDisk;
  ulittle64_t entriesOnDisk, entries, directorySize, directoryOffset;
};

struct DirectoryExtent {
  /// The position in the file of the record that follows the directory.
  uint64_t end;
  uint64_t size;
  /// From the start of the archive, which a script may have pushed further into the file.
  uint64_t offset;
};

/// From PKWARE's APPNOTE, sections 4.4 and 4.5.
constexpr uint16_t storedMethod = 0;
constexpr uint16_t deflatedMethod = 8;
constexpr uint16_t encryptedFlag = 1;
constexpr uint16_t zip64ExtraTag = 1;

/// Against zip bombs: a jar may expand by this factor, plus this many bytes. Real jars expand two
/// to five times, while deflate allows a thousand.
constexpr uint64_t maxExpansion = 50, freeExpansion = 256 << 20;

} // namespace

/// Null if the record is absent. A position that has wrapped below zero counts as out of bounds.
template <typename Record> static const Record *recordAt(StringRef bytes, uint64_t position) {
  if (position > bytes.size() || bytes.size() - position < sizeof(Record))
    return nullptr;
  const auto *record = reinterpret_cast<const Record *>(bytes.data() + position);
  return record->signature == Record::magic ? record : nullptr;
}

static DirectoryExtent readExtent(StringRef bytes, uint64_t position, const EndRecord &end) {
  uint64_t locatorPosition = position - sizeof(Zip64Locator);
  if (const auto *locator = recordAt<Zip64Locator>(bytes, locatorPosition)) {
    // A script in front makes the stated offset wrong, but the record adjoins its locator.
    for (uint64_t candidate :
         {uint64_t{locator->endRecordOffset}, locatorPosition - sizeof(Zip64EndRecord)})
      if (const auto *end64 = recordAt<Zip64EndRecord>(bytes, candidate))
        return {candidate, end64->directorySize, end64->directoryOffset};
  }
  return {position, end.directorySize, end.directoryOffset};
}

/// Searches backwards, past a comment that may itself hold an end record's signature.
static std::optional<DirectoryExtent> findDirectory(StringRef bytes) {
  uint64_t reach = std::min<uint64_t>(bytes.size(), sizeof(EndRecord) + UINT16_MAX);
  for (uint64_t distance = sizeof(EndRecord); distance <= reach; ++distance) {
    uint64_t position = bytes.size() - distance;
    const auto *end = recordAt<EndRecord>(bytes, position);
    if (!end)
      continue;
    DirectoryExtent extent = readExtent(bytes, position, *end);
    if (extent.size > extent.end || extent.offset > extent.end - extent.size)
      continue;
    bool endsTheFile = distance == sizeof(EndRecord) + end->commentLength;
    if (endsTheFile || recordAt<DirectoryHeader>(bytes, extent.end - extent.size))
      return extent;
  }
  return std::nullopt;
}

/// Replaces the fields that overflowed 32 bits. Returns false if one is missing.
static bool applyZip64Extra(StringRef extra, ZipFile::Entry &entry) {
  while (extra.size() >= 4) {
    uint16_t tag = support::endian::read16le(extra.data());
    StringRef block = extra.substr(4, support::endian::read16le(extra.data() + 2));
    extra = extra.drop_front(4 + block.size());
    if (tag != zip64ExtraTag)
      continue;
    for (uint64_t *field : {&entry.size, &entry.compressedSize, &entry.headerOffset}) {
      if (*field != UINT32_MAX)
        continue;
      if (block.size() < sizeof(uint64_t))
        return false;
      *field = support::endian::read64le(block.data());
      block = block.drop_front(sizeof(uint64_t));
    }
  }
  return true;
}

Expected<ZipFile> ZipFile::open(StringRef path) {
  auto file = MemoryBuffer::getFile(path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  if (!file)
    return inputError(path, file.getError());
  return open(std::move(*file));
}

Expected<ZipFile> ZipFile::open(StringRef path, StringRef bytes) {
  return open(MemoryBuffer::getMemBuffer(bytes, path, /*RequiresNullTerminator=*/false));
}

Expected<ZipFile> ZipFile::open(std::unique_ptr<MemoryBuffer> file) {
  ZipFile zip(std::move(file));
  if (Error error = zip.readDirectory())
    return error;
  return zip;
}

Error ZipFile::readDirectory() {
  StringRef bytes = file->getBuffer();
  std::optional<DirectoryExtent> extent = findDirectory(bytes);
  if (!extent)
    return inputError(path(), recordAt<LocalHeader>(bytes, 0)
                                  ? "truncated or corrupt jar: it has no central directory"
                                  : "not a jar file");
  archive = bytes.drop_front(extent->end - extent->size - extent->offset);

  inflatable = std::make_shared<uint64_t>(freeExpansion + maxExpansion * bytes.size());

  auto corrupt = [&] { return inputError(path(), "corrupt jar: bad central directory"); };
  // The entry count is ignored, since some tools let it wrap at 65,536.
  for (StringRef rest = archive.substr(extent->offset, extent->size); !rest.empty();) {
    const auto *header = recordAt<DirectoryHeader>(rest, 0);
    if (!header)
      return corrupt();
    rest = rest.drop_front(sizeof(DirectoryHeader));
    size_t tailLength = header->nameLength + header->extraLength + header->commentLength;
    if (tailLength > rest.size())
      return corrupt();
    Entry entry{.name = rest.take_front(header->nameLength),
                .headerOffset = header->headerOffset,
                .compressedSize = header->compressedSize,
                .size = header->size,
                .time = uint32_t{header->date} << 16 | header->time,
                .method = header->method,
                .isEncrypted = (header->flags & encryptedFlag) != 0};
    if (!applyZip64Extra(rest.substr(header->nameLength, header->extraLength), entry))
      return corrupt();
    directory.push_back(entry);
    rest = rest.drop_front(tailLength);
  }
  return Error::success();
}

static std::string describeExpansionLimit() {
  return ("the jar expands past the limit of " + Twine(freeExpansion >> 20) + " MiB plus " +
          Twine(maxExpansion) + " times its size")
      .str();
}

Error ZipFile::checkExpansion() const {
  uint64_t total = 0;
  for (const Entry &entry : directory)
    total = SaturatingAdd(total, entry.size);
  return total > *inflatable ? inputError(path(), describeExpansionLimit()) : Error::success();
}

Expected<StringRef> ZipFile::read(const Entry &entry) {
  auto fail = [&](const Twine &cause) { return inputError(path() + ": " + entry.name, cause); };
  if (entry.isEncrypted)
    return fail("encrypted entries are not supported");
  if (entry.method != storedMethod && entry.method != deflatedMethod)
    return fail("compression method " + Twine(entry.method) + " is not supported");
  if (entry.size > maxEntrySize)
    return fail("entry is larger than the limit of " + Twine(maxEntrySize >> 30) + " GiB");

  const auto *header = recordAt<LocalHeader>(archive, entry.headerOffset);
  if (!header)
    return fail("corrupt entry: bad local header");
  StringRef data = archive.substr(entry.headerOffset + sizeof(LocalHeader) + header->nameLength +
                                      header->extraLength,
                                  entry.compressedSize);
  if (data.size() != entry.compressedSize)
    return fail("corrupt entry: its data runs past the end of the file");

  if (entry.method == storedMethod) {
    if (data.size() != entry.size)
      return fail("corrupt entry: its two sizes differ");
    return data;
  }
  if (entry.size > *inflatable)
    return fail(describeExpansionLimit());
  *inflatable -= entry.size;
  if (std::optional<StringRef> bytes =
          inflateExactly(data, DeflateFraming::Raw, entry.size, inflated))
    return *bytes;
  return fail("corrupt entry: bad compressed data");
}
