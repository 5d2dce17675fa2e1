#include "driver/ArgumentFile.h"
#include "classpath/InputError.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
using namespace jaot;

static StringRef firstLine(StringRef text) { return text.take_front(text.find_first_of("\r\n")); }

static char unescape(char c) {
  size_t index = StringRef("nrtf").find(c);
  return index == StringRef::npos ? c : "\n\r\t\f"[index];
}

/// Whether a backslash escapes the character after it.
static bool escapes(char next, char quote, ArgumentSyntax syntax) {
  if (syntax == ArgumentSyntax::Java)
    return quote != 0;
  // The plugins double every backslash. A single one belongs to a pattern.
  return next == '\\' || (quote && next == quote);
}

/// Gives nothing if a quote is not closed on its line.
static std::optional<std::string> takeWord(StringRef &text, ArgumentSyntax syntax) {
  std::string word;
  char quote = 0;
  while (!text.empty() && (quote || !isSpace(text[0]))) {
    if (quote && (text.consume_front("\\\n") || text.consume_front("\\\r"))) {
      text = text.ltrim();
      continue;
    }
    char c = text[0];
    text = text.drop_front();
    if (c == '\n' || c == '\r')
      return std::nullopt;
    if (c == '\\' && !text.empty() && escapes(text[0], quote, syntax)) {
      word += unescape(text[0]);
      text = text.drop_front();
    } else if (c == quote) {
      quote = 0;
    } else if (!quote && (c == '"' || c == '\'')) {
      quote = c;
    } else {
      word += c;
    }
  }
  return quote ? std::nullopt : std::optional(word);
}

static Error readArgumentFile(StringRef path, ArgumentSyntax syntax,
                              std::vector<std::string> &words) {
  ErrorOr<std::unique_ptr<MemoryBuffer>> file = MemoryBuffer::getFile(path);
  if (!file)
    return inputError(path, file.getError());
  StringRef whole = (*file)->getBuffer(), text = whole;
  if (text.contains('\0'))
    return inputError(path, "not text in UTF-8; it may be UTF-16");
  text.consume_front("\xEF\xBB\xBF");
  while (!(text = text.ltrim()).empty()) {
    if (text[0] == '#') {
      text = text.drop_front(firstLine(text).size());
    } else if (StringRef line = text.starts_with("\\Q") ? firstLine(text).rtrim() : "";
               syntax == ArgumentSyntax::NativeImage && line.ends_with("\\E")) {
      // The plugins do not quote the spaces in such a pattern.
      words.emplace_back(line);
      text = text.drop_front(line.size());
    } else if (size_t start = whole.size() - text.size();
               std::optional<std::string> word = takeWord(text, syntax)) {
      words.push_back(*word);
    } else {
      return inputError(path, "line " + Twine(whole.take_front(start).count('\n') + 1) +
                                  ": a quote is not closed");
    }
  }
  return Error::success();
}

Expected<std::vector<std::string>> jaot::expandArgumentFiles(ArrayRef<const char *> words,
                                                             ArgumentSyntax syntax) {
  std::vector<std::string> expanded;
  for (StringRef word : words)
    if (!word.consume_front("@") || word.starts_with("@"))
      expanded.emplace_back(word);
    else if (Error error = readArgumentFile(word, syntax, expanded))
      return error;
  return expanded;
}
