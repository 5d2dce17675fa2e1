#include "embed/PhraseBook.h"

#include "abi/Numbers.h"
#include "abi/Pack.h"
#include "classfile/Descriptor.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Parallel.h"

namespace jaot::embed {

namespace {

using llvm::CachedHashStringRef;

constexpr size_t shortestPhrase = 4, longestPhrase = 100;
/// A phrase is stored without compression, which takes some blocks to repay.
constexpr unsigned fewestBlocks = 8;

bool hasLengthOfPhrase(StringRef text) {
  return text.size() >= shortestPhrase && text.size() <= longestPhrase;
}

/// Cuts a descriptor or a signature before and after the name of each class. Any other text may be
/// cut anywhere, since the pieces only have to add up to it.
template <typename Function> void forEachPiece(StringRef text, Function take) {
  for (size_t start = 0, end = 0; (start = text.find('L')) != StringRef::npos &&
                                  (end = text.find_first_of(";<", start)) != StringRef::npos;) {
    take(text.take_front(start + 1), /*isName=*/false);
    take(text.slice(start + 1, end), /*isName=*/true);
    text = text.drop_front(end);
  }
  take(text, /*isName=*/false);
}

/// A charset's table has runs of neighbouring characters, which are alike only as differences.
bool appendAsDifferences(StringRef text, std::string &out) {
  constexpr size_t shortestTable = 64;
  if (text.size() < shortestTable || static_cast<size_t>(llvm::count_if(text, [](char byte) {
                                       return llvm::isASCII(byte);
                                     })) > text.size() / 4)
    return false;
  std::u16string units = decodeModifiedUtf8(text);
  if (encodeModifiedUtf8(units) != text)
    return false;
  out += static_cast<char>(abi::differencesMark);
  abi::appendUleb128(out, units.size());
  for (char16_t previous = 0; char16_t unit : units)
    abi::appendUleb128(out,
                       abi::toZigzag(static_cast<int16_t>(unit - std::exchange(previous, unit))));
  return true;
}

} // namespace

PhraseBook::PhraseBook(ArrayRef<std::vector<StringRef>> blocks) {
  std::vector<llvm::DenseSet<CachedHashStringRef>> candidates(blocks.size());
  llvm::parallelFor(0, blocks.size(), [&](size_t i) {
    auto add = [&](StringRef phrase) {
      return hasLengthOfPhrase(phrase) && candidates[i].insert(CachedHashStringRef(phrase)).second;
    };
    for (StringRef text : blocks[i])
      if (add(text) || text.size() > longestPhrase)
        forEachPiece(text, [&](StringRef piece, bool isName) {
          if (isName)
            add(piece);
        });
  });
  llvm::DenseMap<CachedHashStringRef, unsigned> blockCounts;
  for (const auto &ofBlock : candidates)
    for (CachedHashStringRef phrase : ofBlock)
      ++blockCounts[phrase];

  std::vector<std::pair<unsigned, StringRef>> ranked;
  for (auto [phrase, count] : blockCounts)
    if (count >= fewestBlocks)
      ranked.emplace_back(count, phrase.val());
  llvm::sort(ranked, std::greater());
  for (auto [count, phrase] : ArrayRef(ranked).take_front(abi::maxPhraseCount)) {
    numbers[CachedHashStringRef(phrase)] = chosen.size();
    chosen.push_back(phrase);
  }
}

bool PhraseBook::canShorten(StringRef text) {
  return llvm::all_of(text.bytes(),
                      [](uint8_t byte) { return byte != 0 && byte < abi::firstPhraseMark; });
}

bool PhraseBook::appendCodeOf(StringRef phrase, std::string &out) const {
  auto found =
      hasLengthOfPhrase(phrase) ? numbers.find(CachedHashStringRef(phrase)) : numbers.end();
  if (found == numbers.end())
    return false;
  out += static_cast<char>(abi::firstPhraseMark + (found->second >> 8));
  out += static_cast<char>(found->second);
  return true;
}

void PhraseBook::appendShortened(StringRef text, std::string &out) const {
  if (!appendCodeOf(text, out) && !appendAsDifferences(text, out))
    forEachPiece(text, [&](StringRef piece, bool isName) {
      if (!isName || !appendCodeOf(piece, out))
        out += piece;
    });
  out += '\0';
}

} // namespace jaot::embed
