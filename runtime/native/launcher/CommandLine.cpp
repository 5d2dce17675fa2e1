#include "launcher/CommandLine.h"

#include "abi/Image.h"
#include "system/Fatal.h"
#include "system/Settings.h"

#include <cerrno>
#include <cstdarg>
#include <cstring>

namespace jaot {

using abi::OptionKind;

/// The only variable that java's launcher reads, and so the only one with argument files.
constexpr std::string_view launcherVariable = "JDK_JAVA_OPTIONS";

[[noreturn, gnu::format(printf, 1, 2)]] static void refuse(const char *format, ...) {
  va_list values;
  va_start(values, format);
  fputs("Error: ", stderr);
  vfprintf(stderr, format, values);
  fputc('\n', stderr);
  va_end(values);
  exit(1);
}

static Words expandArgumentFiles(const Words &words, const char *source) {
  Words expanded;
  for (int i = 0; i < words.count; ++i) {
    const char *word = words.values[i];
    if (word[0] != '@')
      expanded.add(word);
    else if (word[1] == '@')
      expanded.add(word + 1);
    else if (!splitArgumentFile(word + 1, expanded))
      refuse("cannot read '%s', which %s names: %s", word + 1, source, strerror(errno));
  }
  return expanded;
}

void CommandLine::readDefaults(const char *executable) {
  words.add(executable);
  for (const char *option = jaot_image.options; *option; option += strlen(option) + 1) {
    if (option == abi::takesAllOption) {
      takesAmbiguousOptions = true;
      continue;
    }
    read(option, "the executable");
    words.add(option);
  }
  readVariable("JAVA_TOOL_OPTIONS");
}

void CommandLine::readOverrides() {
  readVariable("_JAVA_OPTIONS");
  if (const char *conflict = settings.conflict())
    refuse("%s", conflict);
  firstArgument = words.count;
}

CommandLine::CommandLine(const Words &options) {
  readDefaults(program_invocation_name);
  readOptions(options, "JNI_CreateJavaVM");
  readOverrides();
}

CommandLine::CommandLine(int argc, char **argv) {
  readDefaults(argc > 0 ? argv[0] : "");
  readVariable(launcherVariable.data());

  int next = jaot_image.flags & abi::TakesLeadingOptions ? readLeadingOptions(argc, argv) : 1;
  readOverrides();
  for (; next < argc; ++next)
    words.add(argv[next]);
}

int CommandLine::readLeadingOptions(int argc, char **argv) {
  Words options;
  int next = 1;
  for (bool needsValue = false; next < argc; ++next) {
    std::string_view word = argv[next];
    OptionKind kind = abi::Settings().read(word);
    // Every option starts with a dash, so the -J of tar, as in -Jxf, stays the program's.
    if (word.starts_with(needsValue ? "-J" : "-J-"))
      word.remove_prefix(2);
    else if (needsValue || !(kind == OptionKind::Leading ||
                             (kind == OptionKind::Ambiguous && takesAmbiguousOptions)))
      break;
    options.add(word.data());
    needsValue = abi::Settings::takesNextWord(word);
  }
  readOptions(options, "the command line");
  return next;
}

void CommandLine::readVariable(const char *name) {
  // A program that runs with more rights than its caller must not take its caller's orders.
  const char *text = secure_getenv(name);
  if (!text)
    return;
  bool isLaunchers = name == launcherVariable;
  fprintf(stderr, "%sPicked up %s: %s\n", isLaunchers ? "NOTE: " : "", name, text);
  Words options;
  if (!splitVariable(text, options))
    refuse("unmatched quote in %s", name);
  readOptions(isLaunchers ? expandArgumentFiles(options, name) : options, name);
}

void CommandLine::readOptions(const Words &options, const char *source) {
  for (int i = 0; i < options.count; ++i) {
    const char *option = options.values[i];
    if (abi::Settings::takesNextWord(option)) {
      if (++i == options.count)
        refuse("'%s' in %s needs a value", option, source);
      char *joined;
      if (asprintf(&joined, "%s=%s", option, options.values[i]) == -1)
        fatal("no memory for the options");
      option = joined;
    }
    OptionKind kind = read(option, source);
    if (kind == OptionKind::Unknown)
      refuse("unrecognized option '%s' in %s", option, source);
    if (kind == OptionKind::Agent)
      fprintf(stderr, "Warning: ignoring '%s' in %s: a compiled program cannot load an agent\n",
              option, source);
    words.add(option);
  }
}

OptionKind CommandLine::read(const char *option, const char *source) {
  OptionKind kind = settings.read(option);
  if (settings.expected)
    refuse("invalid option '%s' in %s: give %s", option, source, settings.expected);
  return kind;
}

} // namespace jaot
