#include "classpath/Manifest.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace jaot;

constexpr StringLiteral byteOrderMark = "\xEF\xBB\xBF";

static bool isAttributeName(StringRef name) {
  return !name.empty() && all_of(name, [](char c) { return isAlnum(c) || c == '-' || c == '_'; });
}

/// Removes a line and its break from `text`. Gives nothing if no break is left.
static std::optional<StringRef> takeLine(StringRef &text) {
  size_t end = text.find_first_of("\r\n");
  if (end == StringRef::npos)
    return std::nullopt;
  StringRef line = text.take_front(end);
  text = text.drop_front(end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
  return line;
}

Manifest::Manifest(StringRef text) {
  if (text.starts_with(byteOrderMark)) {
    firstDefect = "it starts with a byte order mark";
    return;
  }
  for (unsigned number = 1;; ++number) {
    StringRef attributeStart = text;
    std::optional<StringRef> line = takeLine(text);
    if (line && line->empty())
      return;
    if (line && !(line->contains(": ") && isAttributeName(line->split(": ").first))) {
      attributes.clear();
      firstDefect = "line " + utostr(number) + " is not of the form 'Name: value'";
      return;
    }

    std::string joined = line.value_or("").str();
    for (; line && text.consume_front(" "); ++number) {
      line = takeLine(text);
      joined += line.value_or("");
    }
    if (!line) {
      ignoredTail = attributeStart;
      return;
    }
    auto [name, value] = StringRef(joined).split(": ");
    attributes[name.lower()] = value;
  }
}

std::vector<Manifest> Manifest::sectionsOf(StringRef text) {
  std::vector<Manifest> sections = {Manifest(text)};
  bool isAfterBlank = false;
  for (StringRef rest = text; std::optional<StringRef> line = takeLine(text); rest = text) {
    if (isAfterBlank && !line->empty())
      sections.emplace_back(rest);
    isAfterBlank = line->empty();
  }
  return sections;
}

StringRef Manifest::get(StringRef name) const {
  auto found = attributes.find(name.lower());
  return found == attributes.end() ? StringRef() : found->second;
}

static std::string decodePercentEscapes(StringRef text) {
  std::string decoded;
  for (size_t i = 0; i < text.size(); ++i) {
    uint8_t byte = 0;
    if (text[i] == '%' && i + 2 < text.size() &&
        tryGetHexFromNibbles(text[i + 1], text[i + 2], byte)) {
      decoded += static_cast<char>(byte);
      i += 2;
    } else {
      decoded += text[i];
    }
  }
  return decoded;
}

/// Gives nothing for the URL of something that is not a local file.
static std::optional<std::string> resolveUrl(StringRef url, StringRef base) {
  url = url.split('#').first;
  bool hasScheme = url.split('/').first.contains(':');
  if (hasScheme && !url.consume_front_insensitive("file:"))
    return std::nullopt;
  if (url.consume_front("//")) {
    url.consume_front_insensitive("localhost");
    if (!url.starts_with("/"))
      return std::nullopt;
  }

  SmallString<256> path(url.starts_with("/") ? "" : base);
  sys::path::append(path, decodePercentEscapes(url));
  sys::path::remove_dots(path, /*remove_dot_dot=*/true);
  if (path.empty())
    path = ".";
  StringRef lastSegment = url.substr(url.rfind('/') + 1);
  if (lastSegment.empty() || lastSegment == "." || lastSegment == "..")
    path += "/";
  return path.str().str();
}

std::vector<std::string> Manifest::classPath(StringRef jarFolder) const {
  SmallVector<StringRef> urls;
  SplitString(get("Class-Path"), urls);
  std::vector<std::string> paths;
  for (StringRef url : urls)
    if (std::optional<std::string> path = resolveUrl(url, jarFolder))
      paths.push_back(std::move(*path));
  return paths;
}
