#include "embed/PackWriter.h"

#include "abi/Numbers.h"
#include "abi/Pack.h"
#include "classfile/ByteReader.h"
#include "embed/PhraseBook.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/EndianStream.h"
#include "llvm/Support/Parallel.h"
#include <zstd.h>

namespace jaot::embed {

namespace {

using abi::Column;
using Columns = std::array<std::string, abi::columnCount>;
using Block = llvm::MutableArrayRef<PackedFile>;

/// Before packing. To read one class, a program unpacks its whole block. Reflection reads scattered
/// classes of the core packages as a program starts, and the others are read seldom or in bulk.
size_t blockSizeFor(StringRef file) {
  bool isCore =
      llvm::any_of(std::array<StringRef, 7>{"java/io/", "java/lang/", "java/math/", "java/sql/",
                                            "java/text/", "java/time/", "java/util/"},
                   [&](StringRef package) { return file.starts_with(package); });
  return isCore ? 16 << 10 : 160 << 10;
}

/// Level 19 saves 6%, and takes ten times as long.
constexpr int level = 9;

struct SplitFile {
  Columns columns;
  /// Those of a class file, which are not yet in their column.
  std::vector<StringRef> texts = {};
};

/// The coder of abi::ClassWalk that splits a class file.
class Splitter {
public:
  explicit Splitter(StringRef file) : size(file.size()), in(file) {}

  uint32_t item(Column column, unsigned width, uint32_t expected) {
    uint32_t value = width == 1 ? in.u1() : width == 2 ? in.u2() : in.u4();
    if (expected != abi::anyValue)
      abi::appendUleb128(columns[column],
                         abi::toZigzag(llvm::SignExtend32(value - expected, 8 * width)));
    else if (width == 1)
      columns[column] += static_cast<char>(value);
    else
      abi::appendUleb128(columns[column], value);
    return value;
  }

  uint32_t choice(const uint32_t *indices, uint32_t count) {
    uint32_t place = std::find(indices, indices + count, ByteReader(in).u2()) - indices;
    if (place != count)
      in.u2();
    columns[abi::Structure] += static_cast<char>(place);
    return place;
  }

  void bytes(Column column, size_t count) { columns[column] += in.take(count); }

  std::string_view text() {
    StringRef text = in.take(in.u2());
    isSound &= PhraseBook::canShorten(text);
    texts.push_back(text);
    return {text.data(), text.size()};
  }

  void length(function_ref<void()> walkContents) {
    size_t stated = in.u4(), start = position();
    walkContents();
    isSound &= position() - start == stated;
  }

  size_t position() const { return size - in.remaining().size(); }
  bool ok() const { return isSound && !in.truncated(); }

  Columns columns;
  std::vector<StringRef> texts;

private:
  size_t size;
  ByteReader in;
  bool isSound = true;
};

SplitFile split(const PackedFile &file) {
  if (file.name.ends_with(".class")) {
    Splitter splitter(file.contents);
    abi::ClassWalk(splitter).run();
    if (splitter.ok() && splitter.position() == file.contents.size())
      return {std::move(splitter.columns), std::move(splitter.texts)};
  }
  return {{file.contents.str()}};
}

std::string compress(ArrayRef<std::string> parts) {
  static thread_local ZSTD_CCtx *context = ZSTD_createCCtx();
  size_t size = 0;
  for (StringRef part : parts)
    size += part.size();
  std::string packed(ZSTD_compressBound(size) + parts.size() * ZSTD_compressBound(0), '\0');
  ZSTD_outBuffer out = {packed.data(), packed.size(), 0};
  ZSTD_CCtx_setParameter(context, ZSTD_c_compressionLevel, level);
  ZSTD_CCtx_setPledgedSrcSize(context, size);
  // A flush gives the next part entropy tables of its own.
  for (const std::string &part : parts)
    if (ZSTD_inBuffer in = {part.data(), part.size(), 0}; ZSTD_compressStream2(
            context, &out, &in, &part == &parts.back() ? ZSTD_e_end : ZSTD_e_flush))
      llvm::report_bad_alloc_error("zstd has no memory");
  packed.resize(out.pos);
  return packed;
}

std::string packBlock(Block files, std::vector<SplitFile> splitFiles, const PhraseBook &book) {
  std::string directory;
  Columns all;
  abi::appendUleb128(directory, files.size());
  for (auto [file, own] : llvm::zip(files, splitFiles)) {
    directory.append(file.name).push_back('\0');
    abi::appendUleb128(directory, file.contents.size());
    for (StringRef text : own.texts)
      book.appendShortened(text, own.columns[abi::Texts]);
    for (auto [column, part] : llvm::zip(all, own.columns)) {
      abi::appendUleb128(directory, part.size());
      column += part;
    }
  }
  auto join = [&](Column first, Column last) {
    return llvm::join(&all[first], &all[last] + 1, "");
  };
  return compress({directory + all[abi::Texts], join(abi::Constants, abi::Structure),
                   all[abi::Opcodes], join(abi::Operands, abi::Branches)});
}

size_t sizeOf(Block files) {
  size_t size = 0;
  for (const PackedFile &file : files)
    size += file.contents.size();
  return size;
}

std::vector<Block> cutIntoBlocks(Block files) {
  std::vector<Block> blocks;
  for (size_t start = 0, end = 0, size = 0; end < files.size();)
    if (size += files[end++].contents.size();
        end == files.size() || size + files[end].contents.size() > blockSizeFor(files[end].name)) {
      blocks.push_back(files.slice(start, end - start));
      start = end;
      size = 0;
    }
  return blocks;
}

std::string packAll(ArrayRef<Block> blocks) {
  std::vector<std::vector<SplitFile>> splitFiles(blocks.size());
  std::vector<std::vector<StringRef>> texts(blocks.size());
  llvm::parallelFor(0, blocks.size(), [&](size_t i) {
    for (const PackedFile &file : blocks[i])
      llvm::append_range(texts[i], splitFiles[i].emplace_back(split(file)).texts);
  });
  PhraseBook book(texts);
  std::vector<std::string> packed(blocks.size());
  llvm::parallelFor(0, blocks.size(), [&](size_t i) {
    packed[i] = packBlock(blocks[i], std::move(splitFiles[i]), book);
  });

  std::vector<std::pair<uint32_t, uint32_t>> entries;
  std::string names;
  for (auto [number, block] : llvm::enumerate(blocks))
    for (const PackedFile &file : block) {
      entries.emplace_back(abi::hashOfFileName(file.name), number);
      names.append(file.name).push_back('\0');
    }
  llvm::sort(entries);
  packed.push_back(compress(names));

  std::string bytes;
  llvm::raw_string_ostream stream(bytes);
  llvm::support::endian::Writer out(stream, llvm::endianness::little);
  ArrayRef<StringRef> phrases = book.phrases();
  out.write<uint32_t>(
      {uint32_t(packed.size()), uint32_t(phrases.size()), uint32_t(entries.size())});
  auto writeOffsets = [&](const auto &parts, uint32_t offset) {
    for (StringRef part : parts)
      out.write(std::exchange(offset, offset + part.size()));
    out.write(offset);
  };
  std::string allPhrases = llvm::join(phrases, "");
  uint32_t phrasesStart = sizeof(abi::PackHeader) +
                          (packed.size() + 1 + phrases.size() + 1) * sizeof(uint32_t) +
                          entries.size() * sizeof(abi::PackEntry);
  writeOffsets(packed, phrasesStart + allPhrases.size());
  writeOffsets(phrases, phrasesStart);
  for (auto [hash, block] : entries)
    out.write<uint32_t>({hash, block});
  stream << allPhrases;
  for (StringRef block : packed)
    stream << block;
  return bytes;
}

} // namespace

std::string writePack(llvm::MutableArrayRef<PackedFile> files, const Cache *cache) {
  std::vector<StringRef> inputs;
  for (const PackedFile &file : files)
    inputs.insert(inputs.end(), {file.name, file.contents});
  std::vector<Block> blocks = cutIntoBlocks(files);
  std::string pack =
      makeOnce(cache, "pack " ZSTD_VERSION_STRING, inputs, [&] { return packAll(blocks); });
  auto offsetOf = [&](size_t block) {
    return llvm::support::endian::read32le(
        &pack[sizeof(abi::PackHeader) + block * sizeof(uint32_t)]);
  };
  for (auto [number, block] : llvm::enumerate(blocks))
    for (size_t total = std::max<size_t>(sizeOf(block), 1); PackedFile &file : block)
      file.packedSize = file.contents.size() * (offsetOf(number + 1) - offsetOf(number)) / total;
  return pack;
}

} // namespace jaot::embed
