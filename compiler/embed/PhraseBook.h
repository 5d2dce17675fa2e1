// Shortens the texts of the class files in a pack. Compression works within a block, so it cannot
// know that "java/lang/String" is in every other block too. abi/Pack.h has the format.

#ifndef JAOT_EMBED_PHRASEBOOK_H
#define JAOT_EMBED_PHRASEBOOK_H

#include "classfile/ClassFile.h"
#include "llvm/ADT/CachedHashString.h"
#include "llvm/ADT/DenseMap.h"
#include <string>

namespace jaot::embed {

class PhraseBook {
public:
  /// Takes the texts of each block, which must outlive the book.
  explicit PhraseBook(ArrayRef<std::vector<StringRef>> blocks);

  /// Whether a text can be told from the codes. All that is modified UTF-8 can.
  static bool canShorten(StringRef text);
  void appendShortened(StringRef text, std::string &out) const;

  ArrayRef<StringRef> phrases() const { return chosen; }

private:
  bool appendCodeOf(StringRef phrase, std::string &out) const;

  std::vector<StringRef> chosen;
  llvm::DenseMap<llvm::CachedHashStringRef, unsigned> numbers;
};

} // namespace jaot::embed

#endif
