#include "classpath/NativeImageConfig.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace jaot;

constexpr StringLiteral blanks = " \t\f";

/// Removes a value from `text`, up to the end of a line that no backslash continues. The syntax is
/// that of java.util.Properties.
static std::string takeValue(StringRef &text) {
  std::string value;
  while (!text.empty() && text[0] != '\n' && text[0] != '\r') {
    bool isEscaped = text.consume_front("\\");
    unsigned unit = 0;
    if (isEscaped && (text.empty() || text.consume_front("\r\n") || text.consume_front("\n") ||
                      text.consume_front("\r"))) {
      text = text.ltrim(blanks);
    } else if (isEscaped && text[0] == 'u' && !text.substr(1, 4).getAsInteger(16, unit)) {
      char bytes[UNI_MAX_UTF8_BYTES_PER_CODE_POINT], *end = bytes;
      ConvertCodePointToUTF8(unit, end);
      value.append(bytes, end);
      text = text.substr(5);
    } else {
      value += isEscaped && StringRef("tnrf").contains(text[0]) ? ' ' : text[0];
      text = text.drop_front();
    }
  }
  return value;
}

std::vector<std::string> jaot::readNativeImageProperties(StringRef file, StringRef text) {
  text.consume_front("\xEF\xBB\xBF");
  StringMap<std::string> values;
  while (!(text = text.ltrim()).empty()) {
    if (text[0] == '#' || text[0] == '!') {
      text = text.substr(text.find_first_of("\r\n"));
      continue;
    }
    StringRef key = text.take_front(text.find_first_of("=: \t\f\r\n"));
    text = text.drop_front(key.size()).ltrim(blanks);
    if (text.consume_front("=") || text.consume_front(":"))
      text = text.ltrim(blanks);
    values[key] = takeValue(text);
  }

  std::vector<std::string> arguments;
  if (StringRef name = StringRef(values["ImageName"]).trim(); !name.empty())
    arguments.push_back(("-H:Name=" + name).str());
  SmallVector<StringRef> words;
  SplitString(values["Args"], words);
  for (StringRef word : words)
    arguments.push_back(join(split(word, "${.}"), file.rsplit('/').first));
  return arguments;
}

/// Turns a Java pattern into a POSIX one, as far as build tools need: quotation with \Q and \E, and
/// the classes \d and \w.
static std::string toPosix(StringRef pattern) {
  if (pattern.size() >= 2 && pattern.starts_with("\"") && pattern.ends_with("\""))
    pattern = pattern.drop_front().drop_back();
  std::string posix;
  while (!pattern.empty()) {
    if (pattern.consume_front("\\Q")) {
      auto [quoted, rest] = pattern.split("\\E");
      posix += Regex::escape(quoted);
      pattern = rest;
    } else if (pattern.consume_front("\\d")) {
      posix += "[0-9]";
    } else if (pattern.consume_front("\\w")) {
      posix += "[0-9A-Za-z_]";
    } else if (pattern.consume_front("(?:")) {
      posix += '(';
    } else if (pattern.consume_front("*?")) {
      posix += '*';
    } else {
      size_t length = pattern[0] == '\\' ? 2 : 1;
      posix += pattern.take_front(length);
      pattern = pattern.substr(length);
    }
  }
  return posix;
}

Error NativeImageConfig::exclude(StringRef jarPattern, StringRef filePattern) {
  for (StringRef pattern : {jarPattern, filePattern})
    if (std::string problem; !Regex(toPosix(pattern)).isValid(problem))
      return createStringError("--exclude-config '" + pattern + "': " + problem);
  exclusions.emplace_back(toPosix(jarPattern), toPosix(filePattern));
  return Error::success();
}

bool NativeImageConfig::excludes(StringRef jar, StringRef file) const {
  SmallString<256> path(jar);
  std::ignore = sys::fs::make_absolute(path);
  return any_of(exclusions, [&](const auto &patterns) {
    return Regex(patterns.first).match(path) && Regex(patterns.second).match(("/" + file).str());
  });
}
