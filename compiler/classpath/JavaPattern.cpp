#include "classpath/JavaPattern.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

/// What stands between the brackets of the class that a backslash and this letter name, or nothing.
static StringRef membersOf(char letter) {
  return letter == 'd' ? "0-9" : letter == 'w' ? "0-9A-Za-z_" : letter == 's' ? "[:space:]" : "";
}

/// Removes the rest of a class from `pattern`. POSIX has no escapes there, but has [.x.] for any x.
static std::string takeClass(StringRef &pattern) {
  std::string posix = "[";
  for (; !pattern.empty() && pattern[0] != ']'; pattern = pattern.drop_front()) {
    if (pattern.size() < 2 || !pattern.consume_front("\\"))
      posix += pattern[0];
    else if (StringRef members = membersOf(pattern[0]); !members.empty())
      posix += members;
    else
      posix += ("[." + pattern.take_front() + ".]").str();
  }
  return pattern.consume_front("]") ? posix + ']' : posix;
}

static std::string translate(StringRef pattern) {
  // The Maven plugin wraps a user's pattern in quotes.
  if (pattern.size() >= 2 && pattern.starts_with("\"") && pattern.ends_with("\""))
    pattern = pattern.drop_front().drop_back();
  std::string posix;
  while (!pattern.empty()) {
    size_t length = pattern[0] == '\\' ? 2 : 1;
    if (pattern.consume_front("\\Q")) {
      auto [quoted, rest] = pattern.split("\\E");
      posix += Regex::escape(quoted);
      pattern = rest;
    } else if (pattern.consume_front("[")) {
      posix += takeClass(pattern);
    } else if (pattern.consume_front("(?:")) {
      posix += '(';
    } else if (pattern.starts_with("*?") || pattern.starts_with("+?")) {
      posix += pattern[0];
      pattern = pattern.drop_front(2);
    } else {
      StringRef item = pattern.take_front(length);
      StringRef members = item.size() == 2 ? membersOf(item[1]) : "";
      posix += members.empty() ? item.str() : ("[" + members + "]").str();
      pattern = pattern.substr(length);
    }
  }
  return posix;
}

Expected<std::string> jaot::toPosixPattern(StringRef option, StringRef pattern) {
  std::string posix = translate(pattern);
  if (std::string problem; !Regex(posix).isValid(problem))
    return createStringError(option + " '" + pattern + "': " + problem);
  return posix;
}
