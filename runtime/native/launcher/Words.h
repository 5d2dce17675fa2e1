// Splits the text of an environment variable or an argument file into words, as java does.

#ifndef JAOT_LAUNCHER_WORDS_H
#define JAOT_LAUNCHER_WORDS_H

namespace jaot {

/// A list that, like its words, lasts as long as the process.
struct Words {
  void add(const char *word);

  const char **values = nullptr;
  int count = 0;
};

/// Quotes group, and nothing escapes. Returns false if a quote is left open.
bool splitVariable(const char *text, Words &words);

/// Has comments too, and escapes within quotes. On failure, errno has the cause.
bool splitArgumentFile(const char *path, Words &words);

} // namespace jaot

#endif
