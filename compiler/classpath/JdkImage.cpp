// An image is a header, a perfect hash table from "/module/name" to a location, the locations,
// their strings, and the data. A location is a list of attributes: the parts of a name, and where
// its bytes are.

#include "classpath/JdkImage.h"
#include "classpath/Inflate.h"
#include "classpath/InputError.h"
#include "llvm/ADT/SmallString.h"

using namespace llvm;
using namespace jaot;
using support::ulittle16_t;
using support::ulittle32_t;
using support::ulittle64_t;

namespace {

struct Header {
  ulittle32_t magic;
  ulittle16_t minorVersion, majorVersion;
  ulittle32_t flags, resourceCount, tableLength, locationsSize, stringsSize;
};

struct CompressionHeader {
  ulittle32_t magic;
  ulittle64_t compressedSize, size;
  ulittle32_t decompressorName, configuration;
  uint8_t isTerminal;
};

enum Attribute : uint8_t { End, Module, Parent, Base, Extension, Offset, CompressedSize, Size };

constexpr uint32_t imageMagic = 0xCAFEDADA;
constexpr uint32_t compressionMagic = 0xCAFEFAFA;
constexpr uint32_t hashMultiplier = 0x01000193;

} // namespace

struct JdkImage::Location {
  StringRef module, parent, base, extension;
  uint64_t offset, compressedSize, size;

  SmallString<128> name() const {
    return {parent, parent.empty() ? "" : "/", base, extension.empty() ? "" : ".", extension};
  }
};

static uint32_t hashName(StringRef module, StringRef name, uint32_t seed) {
  for (StringRef part : {StringRef("/"), module, StringRef("/"), name})
    for (uint8_t byte : part.bytes())
      seed = (seed * hashMultiplier) ^ byte;
  return seed & INT32_MAX;
}

Expected<JdkImage> JdkImage::open(StringRef path) {
  auto file = MemoryBuffer::getFile(path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  if (!file)
    return inputError(path, file.getError());
  JdkImage image(std::move(*file));
  if (Error error = image.readTables())
    return error;
  image.indexPackages();
  return image;
}

Error JdkImage::readTables() {
  StringRef bytes = file->getBuffer();
  const auto *header = reinterpret_cast<const Header *>(bytes.data());
  if (bytes.size() < sizeof(Header) || header->magic != imageMagic || header->tableLength == 0)
    return inputError(path(), "not a JDK image");
  if (header->majorVersion != 1 || header->minorVersion != 0)
    return inputError(path(), "image version " + Twine(header->majorVersion) + "." +
                                  Twine(header->minorVersion) + " is not supported");

  uint64_t length = header->tableLength;
  uint64_t locationsStart = sizeof(Header) + 2 * length * sizeof(uint32_t);
  uint64_t stringsStart = locationsStart + header->locationsSize;
  uint64_t dataStart = stringsStart + header->stringsSize;
  if (dataStart > bytes.size())
    return inputError(path(), "truncated JDK image");
  redirects = {reinterpret_cast<const support::little32_t *>(header + 1), length};
  locationOffsets = {reinterpret_cast<const ulittle32_t *>(redirects.end()), length};
  locations = bytes.slice(locationsStart, stringsStart);
  strings = bytes.slice(stringsStart, dataStart);
  data = bytes.substr(dataStart);
  return Error::success();
}

/// The image's own /packages entries also count folders that hold only resources.
void JdkImage::indexPackages() {
  for (uint32_t offset : locationOffsets) {
    Location location = locationAt(offset);
    bool isListing = location.module == "modules" || location.module == "packages";
    if (location.extension == "class" && !location.parent.empty() && !isListing)
      packageModules.try_emplace(location.parent, location.module);
  }
}

StringRef JdkImage::stringAt(uint64_t offset) const {
  return strings.slice(offset, strings.find('\0', offset));
}

JdkImage::Location JdkImage::locationAt(uint32_t offset) const {
  uint64_t values[Size + 1] = {};
  for (StringRef rest = locations.substr(offset); !rest.empty();) {
    auto tag = static_cast<uint8_t>(rest.front());
    unsigned attribute = tag >> 3, length = (tag & 7) + 1;
    if (attribute == End || attribute > Size)
      break;
    for (uint8_t byte : rest.substr(1, length).bytes())
      values[attribute] = values[attribute] << 8 | byte;
    rest = rest.substr(1 + length);
  }
  return {.module = stringAt(values[Module]),
          .parent = stringAt(values[Parent]),
          .base = stringAt(values[Base]),
          .extension = stringAt(values[Extension]),
          .offset = values[Offset],
          .compressedSize = values[CompressedSize],
          .size = values[Size]};
}

std::optional<JdkImage::Location> JdkImage::locate(StringRef module, StringRef name) const {
  int32_t redirect = redirects[hashName(module, name, hashMultiplier) % redirects.size()];
  if (redirect == 0)
    return std::nullopt;
  size_t slot = redirect < 0 ? ~redirect : hashName(module, name, redirect) % redirects.size();
  if (slot >= locationOffsets.size())
    return std::nullopt;
  // Absent names land on a slot too.
  Location location = locationAt(locationOffsets[slot]);
  if (location.module != module || location.name() != name)
    return std::nullopt;
  return location;
}

Expected<StringRef> JdkImage::read(const Location &location) {
  auto fail = [&](const Twine &cause) {
    return inputError(path() + ": " + location.name(), cause);
  };
  bool isCompressed = location.compressedSize != 0;
  uint64_t storedSize = isCompressed ? location.compressedSize : location.size;
  StringRef bytes = data.substr(location.offset, storedSize);
  if (bytes.size() != storedSize)
    return fail("truncated JDK image");
  if (!isCompressed)
    return bytes;

  // jlink may apply several compressors, each with a header of its own.
  for (bool isLast = false; !isLast;) {
    const auto *header = reinterpret_cast<const CompressionHeader *>(bytes.data());
    if (bytes.size() < sizeof(CompressionHeader) || header->magic != compressionMagic)
      return fail("corrupt entry: bad compression header");
    StringRef decompressor = stringAt(header->decompressorName);
    if (decompressor != "zip")
      return fail("compression '" + decompressor + "' is not supported; use a full JDK");
    std::optional<StringRef> expanded = inflateExactly(
        bytes.substr(sizeof(CompressionHeader)), DeflateFraming::Zlib, header->size, inflated);
    if (!expanded)
      return fail("corrupt entry: bad compressed data");
    isLast = header->isTerminal;
    bytes = *expanded;
  }
  return bytes;
}

Expected<std::optional<StringRef>> JdkImage::find(StringRef module, StringRef name) {
  std::optional<Location> location = locate(module, name);
  if (!location)
    return std::nullopt;
  return read(*location);
}

std::vector<std::string> JdkImage::list(StringRef module) const {
  if (offsetsByModule.empty())
    for (uint32_t offset : locationOffsets)
      offsetsByModule[locationAt(offset).module].push_back(offset);
  std::vector<std::string> names;
  for (uint32_t offset : offsetsByModule[module])
    names.emplace_back(locationAt(offset).name());
  return names;
}
