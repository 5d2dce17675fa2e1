#include "driver/ShellWords.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

static std::string quote(StringRef word) {
  auto isPlain = [](char c) { return isAlnum(c) || StringRef("%+,-./:=@_").contains(c); };
  if (!word.empty() && all_of(word, isPlain))
    return word.str();
  return "'" + join(split(word, '\''), "'\\''") + "'";
}

std::string jaot::quoteForShell(ArrayRef<std::string> words) {
  return join(map_range(words, quote), " ");
}
