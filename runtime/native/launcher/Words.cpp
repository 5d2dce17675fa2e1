// A word is never longer than its source, so both splitters write over their copy of the text.

#include "launcher/Words.h"

#include "system/Fatal.h"

#include <cctype>
#include <cerrno>
#include <cstring>

namespace jaot {
namespace {

constexpr char byteOrderMark[] = "\xEF\xBB\xBF";

template <typename T> T *checked(T *memory) {
  if (!memory)
    fatal("no memory for the options");
  return memory;
}

bool isSpace(char c) { return isspace(static_cast<unsigned char>(c)); }

bool isQuote(char c) { return c == '"' || c == '\''; }

bool endsLine(char c) { return c == '\n' || c == '\r' || c == '\0'; }

/// The file may be a pipe. Returns null on failure.
char *readText(const char *path) {
  FILE *file = fopen(path, "re");
  if (!file)
    return nullptr;
  char *text = nullptr;
  size_t capacity = 0;
  bool isEmpty = getdelim(&text, &capacity, '\0', file) == -1;
  int error = ferror(file) ? errno : 0;
  fclose(file);
  if (isEmpty) {
    free(text);
    text = error ? nullptr : checked(strdup(""));
  }
  errno = error;
  return text;
}

char unescape(char c) {
  switch (c) {
  case 'n':
    return '\n';
  case 'r':
    return '\r';
  case 't':
    return '\t';
  case 'f':
    return '\f';
  default:
    return c;
  }
}

/// Copies up to the closing quote or the end of the line, which a backslash before it continues.
void copyQuoted(char *&from, char *&to) {
  char quote = *from++;
  while (!endsLine(*from)) {
    char c = *from++;
    if (c == quote)
      return;
    if (c != '\\')
      *to++ = c;
    else if (!endsLine(*from))
      *to++ = unescape(*from++);
    else
      from += strspn(from, " \t\f\r\n");
  }
}

} // namespace

void Words::add(const char *word) {
  bool isFull = (count & (count - 1)) == 0;
  if (isFull)
    values = static_cast<const char **>(
        checked(reallocarray(static_cast<void *>(values), count ? 2 * count : 1, sizeof *values)));
  values[count++] = word;
}

bool splitVariable(const char *text, Words &words) {
  char *to = checked(strdup(text));
  for (;;) {
    while (isSpace(*text))
      ++text;
    if (!*text)
      return true;
    words.add(to);
    char quote = 0;
    for (; *text && (quote || !isSpace(*text)); ++text) {
      if (quote ? *text == quote : isQuote(*text))
        quote = quote ? '\0' : *text;
      else
        *to++ = *text;
    }
    if (quote)
      return false;
    *to++ = '\0';
  }
}

bool splitArgumentFile(const char *path, Words &words) {
  char *from = readText(path);
  if (!from)
    return false;
  if (strncmp(from, byteOrderMark, strlen(byteOrderMark)) == 0)
    from += strlen(byteOrderMark);
  for (bool more = true; more; ++from) {
    char *word = from, *to = from;
    while (*from && !isSpace(*from) && *from != '#') {
      if (isQuote(*from))
        copyQuoted(from, to);
      else
        *to++ = *from++;
    }
    // As in java, a # within a word drops that word along with the rest of the line.
    if (*from == '#')
      from += strcspn(from, "\r\n");
    else if (from != word)
      words.add(word);
    more = *from != '\0';
    *to = '\0';
  }
  return true;
}

} // namespace jaot
