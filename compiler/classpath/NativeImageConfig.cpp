#include "classpath/NativeImageConfig.h"
#include "classpath/JavaPattern.h"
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
  SplitString(values["JavaArgs"], words);
  for (StringRef word : std::exchange(words, {}))
    arguments.push_back(("-J" + word).str());
  SplitString(values["Args"], words);
  for (StringRef word : words)
    arguments.push_back(join(split(word, "${.}"), file.rsplit('/').first));
  return arguments;
}

Error NativeImageConfig::exclude(StringRef option, StringRef jarPattern, StringRef filePattern) {
  std::string jars, files;
  if (Error error = toPosixPattern(option, jarPattern).moveInto(jars))
    return error;
  if (Error error = toPosixPattern(option, filePattern).moveInto(files))
    return error;
  exclusions.emplace_back(jars, files);
  return Error::success();
}

bool NativeImageConfig::excludes(StringRef jar, StringRef file) const {
  SmallString<256> path(jar);
  std::ignore = sys::fs::make_absolute(path);
  return any_of(exclusions, [&](const auto &patterns) {
    return Regex(patterns.first).match(path) && Regex(patterns.second).match(("/" + file).str());
  });
}
