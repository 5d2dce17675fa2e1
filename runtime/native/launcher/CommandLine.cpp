#include "launcher/CommandLine.h"

#include "abi/Image.h"
#include "system/Fatal.h"
#include "system/Settings.h"

#include <cerrno>
#include <climits>
#include <cstdarg>
#include <cstring>
#include <unistd.h>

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

static void addExpanded(const char *word, Words &expanded, const char *source) {
  if (word[0] != '@')
    expanded.add(word);
  else if (word[1] == '@')
    expanded.add(word + 1);
  else if (!splitArgumentFile(word + 1, expanded))
    refuse("cannot read '%s', which %s names: %s", word + 1, source, strerror(errno));
}

static Words expandArgumentFiles(const Words &words, const char *source) {
  Words expanded;
  for (int i = 0; i < words.count; ++i)
    addExpanded(words.values[i], expanded, source);
  return expanded;
}

/// Whether jaot.launcher.Relaunch has started this process.
static bool isOwnJavaLauncher(std::string_view name) {
  constexpr std::string_view belowHome = "/bin/java";
  if (!name.ends_with(belowHome))
    return false;
  name.remove_suffix(belowHome.size());
  char home[PATH_MAX];
  ssize_t length = readlink("/proc/self/exe", home, sizeof home);
  return length > 0 && name == std::string_view(home, length);
}

static bool mayStandAnywhere(std::string_view word) {
  return word.starts_with("-D") ? word.find('=') != std::string_view::npos
                                : abi::Settings().read(word) == OptionKind::Leading;
}

void CommandLine::readDefaults(const char *executable) {
  words.add(executable);
  for (const char *option = jaot_image.options; *option; option += strlen(option) + 1) {
    if (option == abi::takesAllOption) {
      takesAmbiguousOptions = true;
    } else if (option == abi::takesAnywhereOption) {
      takesLaterOptions = true;
    } else {
      read(option, "the executable");
      words.add(option);
    }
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

  if (argc > 0 && isOwnJavaLauncher(argv[0])) {
    readAsJavaLauncher(argc, argv);
    return;
  }
  int next = jaot_image.flags & abi::TakesLeadingOptions ? readLeadingOptions(argc, argv) : 1;
  Words options, arguments;
  for (; next < argc; ++next)
    (takesLaterOptions && mayStandAnywhere(argv[next]) ? options : arguments).add(argv[next]);
  readOptions(options, "the command line");
  readOverrides();
  for (int i = 0; i < arguments.count; ++i)
    words.add(arguments.values[i]);
}

void CommandLine::readAsJavaLauncher(int argc, char **argv) {
  Words given, options;
  const char *classPath = getenv("CLASSPATH");
  bool namesJar = false;
  int next = 0, unread = 1;
  // Only the words before the main class may be argument files.
  auto take = [&]() -> const char * {
    while (next == given.count && unread < argc)
      addExpanded(argv[unread++], given, "the command line");
    return next < given.count ? given.values[next++] : nullptr;
  };
  const char *word;
  while ((word = take()) && *word == '-') {
    std::string_view option = word;
    if (option == "-jar")
      namesJar = true;
    else if (option == "-cp" || option == "-classpath" || option == "--class-path")
      classPath = take();
    else if (option.starts_with("--class-path="))
      classPath = strchr(word, '=') + 1;
    else if (options.add(word); abi::Settings::takesNextWord(option) && (word = take()))
      options.add(word);
  }
  readOptions(options, "the command line");
  if (!word)
    refuse("%s needs a main class", argv[0]);
  readOverrides();
  words.add(namesJar ? word : classPath ? classPath : ".");
  words.add(namesJar ? "" : word);
  while (next < given.count)
    words.add(given.values[next++]);
  while (unread < argc)
    words.add(argv[unread++]);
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
    if (read(option, source) == OptionKind::Unknown)
      refuse("unrecognized option '%s' in %s", option, source);
    if (settings.obstacle)
      fprintf(stderr, "Warning: ignoring '%s' in %s: %s\n", option, source, settings.obstacle);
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
