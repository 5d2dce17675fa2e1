#include "image/Blocks.h"

namespace jaot::image {

Blocks::Blocks(const Contents &contents) : contents(contents), layout(contents.layout) {
  for (auto [symbol, size] : llvm::zip(regionSymbols, layout.regionSizes))
    blocks.push_back(
        {symbol, blocks.size() != static_cast<size_t>(Region::Metadata), std::string(size, 0)});
  blocks.push_back({"jaot_image", false, std::string(sizeof(abi::Image), 0)});
}

Place Blocks::addMetadata(uint64_t size, uint64_t alignment) {
  std::string &bytes = blocks[static_cast<size_t>(Region::Metadata)].bytes;
  uint64_t offset = llvm::alignTo(bytes.size(), alignment);
  bytes.resize(offset + size);
  return {Region::Metadata, offset};
}

Place Blocks::addText(StringRef text) {
  auto [entry, isNew] = texts.try_emplace(text);
  if (isNew) {
    entry->second = addMetadata(text.size() + 1, 1);
    at(entry->second).putBytes(text.data(), text.size());
  }
  return entry->second;
}

void Blocks::putShort(Cursor cursor, Place place) const {
  if (contents.target.isPositionIndependent)
    cursor.putInt(place.offset);
  else
    cursor.putPlace(place, shortSize);
}

} // namespace jaot::image
