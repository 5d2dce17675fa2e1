// llvm::cl is not used here: its options are global, and libLLVM registers thousands of its own.

#include "driver/Options.h"
#include "Config.h"
#include "abi/Settings.h"
#include "classpath/InputError.h"
#include "classpath/JdkLocator.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace jaot;
namespace fs = sys::fs;

constexpr StringLiteral helpText = R"(usage: jaot [options] Main.jar
       jaot [options] -cp PATH pkg.Main
       jaot [options] jdk.pkg.Main

Compiles a Java program to a native executable.

options:
  -o FILE         write the executable to FILE (default: named after the jar or class)
  -cp PATH        jars and folders, separated by ':'; 'lib/*' is every jar in lib
                  (also -classpath and --class-path)
  --keep PATTERN  keep a class, 'pkg.*' or 'pkg.**' for reflection; may be repeated
  --reflect=RULE  what else to keep: auto (what the program can get to, the default),
                  all (the whole class path too) or declared (only constants and metadata)
  -O2             optimise (the default)
  -Os             optimise for size
  -O0             build quickly
  -march=NAME     the oldest processor to run on: compatibility (any x86-64), native, or
                  a name such as znver4 (default: x86-64-v3)
  --pgo-instrument
                  make an executable that writes a profile as it ends, to the file that
                  JAOT_PROFILE names (default: jaot.profile)
  --pgo=FILE      optimise with a profile; may be repeated
  -j N            use N threads (default: one for each core)
  -q              print only errors
  --no-cache      neither read nor write the cache of compiled code
  --time-report   print the time and memory of each step of the build
  --jdk FOLDER    take the class library from this JDK 25 (default: JAOT_JDK, else a
                  search of JAVA_HOME, the PATH and the usual folders)
  --locales=LIST  embed the locale data of only these languages, as in en,de (default: all)
  --charsets=LIST also embed these charsets, or 'all', for machines whose own encoding
                  is not UTF-8, ISO-8859-1 or ASCII
  --exclude-resources GLOB
                  leave out the resources whose names match; may be repeated
  --emit=STAGE    print a stage and stop: reachable, ir or llvm
  --only=PREFIX   with --emit, print only the methods whose name starts with PREFIX
  --why=NAME      print why a class or method is reachable
  --help          print this text
  --version       print the version

options for the executable:
  -Dkey=value, -XmxSIZE, -XmsSIZE, -XssSIZE, -ea, -verbose:gc, -XX:..., --add-opens ...
                  become its defaults
  --no-runtime-options
                  leave its whole command line to the program
)";

constexpr unsigned maxJobs = 1024;

namespace {

/// The command line as it was written, before any check of its values.
struct Arguments {
  std::optional<StringRef> output, classPath, jar, jobs, jdk, emit, only, why;
  std::optional<StringRef> locales, charsets;
  SmallVector<StringRef> inputs;
  std::vector<std::string> runtimeOptions;
  bool takesLeadingOptions = true;
  SmallVector<std::optional<StringRef>> excludedResources;
  opt::Level level = opt::Level::Speed;
  std::optional<StringRef> march;
  std::optional<StringRef> reflect;
  SmallVector<std::optional<StringRef>> keptPatterns;
  bool quiet = false;
  bool usesCache = true;
  bool instruments = false;
  SmallVector<std::optional<StringRef>> profiles;
  bool reportsTime = false;
  bool help = false;
  bool version = false;

  /// Null unless the option takes a value.
  std::optional<StringRef> *valueOf(StringRef option) {
    if (option == "--keep")
      return &keptPatterns.emplace_back();
    if (option == "--exclude-resources")
      return &excludedResources.emplace_back();
    if (option == "--pgo")
      return &profiles.emplace_back();
    return StringSwitch<std::optional<StringRef> *>(option)
        .Case("-o", &output)
        .Cases({"-cp", "-classpath", "--class-path"}, &classPath)
        .Case("-jar", &jar)
        .Case("-j", &jobs)
        .Case("-march", &march)
        .Case("--jdk", &jdk)
        .Case("--locales", &locales)
        .Case("--charsets", &charsets)
        .Case("--emit", &emit)
        .Case("--only", &only)
        .Case("--why", &why)
        .Case("--reflect", &reflect)
        .Default(nullptr);
  }
};

} // namespace

static Expected<Arguments> readArguments(ArrayRef<const char *> words) {
  Arguments arguments;
  while (!words.empty()) {
    StringRef word = words.consume_front();
    StringRef option =
        word.starts_with("--") || word.starts_with("-march=") ? word.split('=').first : word;
    if (std::optional<StringRef> *slot = arguments.valueOf(option)) {
      StringRef value = word.substr(option.size() + 1);
      if (option == word && !words.empty())
        value = words.consume_front();
      if (value.empty())
        return createStringError("option '" + option + "' needs a value");
      *slot = value;
    } else if (word.starts_with("-j") && isDigit(word[2])) {
      arguments.jobs = word.drop_front(2);
    } else if (word == "-O0") {
      arguments.level = opt::Level::QuickBuild;
    } else if (word == "-Os") {
      arguments.level = opt::Level::Size;
    } else if (word == "-O2") {
      arguments.level = opt::Level::Speed;
    } else if (word == "-q") {
      arguments.quiet = true;
    } else if (word == "--pgo-instrument") {
      arguments.instruments = true;
    } else if (word == "--no-cache") {
      arguments.usesCache = false;
    } else if (word == "--time-report") {
      arguments.reportsTime = true;
    } else if (word == "--help" || word == "-h") {
      arguments.help = true;
    } else if (word == "--version") {
      arguments.version = true;
    } else if (word == "--no-runtime-options") {
      arguments.takesLeadingOptions = false;
    } else if (abi::Settings::takesNextWord(word)) {
      if (words.empty())
        return createStringError("option '" + word + "' needs a value");
      arguments.runtimeOptions.push_back((word + "=" + words.consume_front()).str());
    } else if (abi::Settings().read(word) != abi::OptionKind::Unknown) {
      arguments.runtimeOptions.emplace_back(word);
    } else if (word.starts_with("-")) {
      return createStringError("unknown option '" + word + "'; see 'jaot --help'");
    } else if (word.empty()) {
      return createStringError("an argument is empty");
    } else {
      arguments.inputs.push_back(word);
    }
  }
  return arguments;
}

/// `java` leaves the order to the file system. Sorting makes the build repeatable.
static Error addJarsIn(StringRef folder, std::vector<std::string> &paths) {
  size_t first = paths.size();
  std::error_code error;
  for (fs::directory_iterator it(folder, error), end; !error && it != end; it.increment(error))
    if (it->path().ends_with(".jar") || it->path().ends_with(".JAR"))
      paths.push_back(it->path());
  if (error)
    return inputError(folder, error);
  sort(drop_begin(paths, first));
  return Error::success();
}

static Expected<std::vector<std::string>> expandClassPath(StringRef classPath) {
  SmallVector<StringRef> entries;
  classPath.split(entries, ':');
  std::vector<std::string> paths;
  for (StringRef entry : entries) {
    if (entry != "*" && !entry.ends_with("/*"))
      paths.emplace_back(entry.empty() ? "." : entry);
    else if (Error error = addJarsIn(entry == "*" ? "." : entry.drop_back(), paths))
      return error;
  }
  return paths;
}

static bool isExecutable(StringRef path) {
  file_magic magic;
  return !identify_magic(path, magic) && magic == file_magic::elf_executable;
}

/// A jar with a script in front often has no extension.
static bool namesJar(StringRef input) {
  return input.ends_with_insensitive(".jar") || input.starts_with("/") || input.starts_with(".") ||
         input.ends_with("/") || (fs::is_regular_file(input) && !isExecutable(input));
}

static Error chooseProgram(const Arguments &arguments, Options &options) {
  SmallVector<StringRef> inputs = arguments.inputs;
  if (arguments.jar)
    inputs.insert(inputs.begin(), *arguments.jar);
  if (inputs.empty())
    return createStringError(arguments.classPath ? "no main class after the class path"
                                                 : "no jar or main class; see 'jaot --help'");
  StringRef input = inputs[0];
  if (inputs.size() > 1)
    return createStringError("more than one input: '" + input + "' and '" + inputs[1] +
                             "'; join jars with ':' after -cp, and quote wildcards");
  if (input.ends_with(".java") && fs::exists(input))
    return inputError(input, "jaot reads class files; compile this with javac first");
  if (input.ends_with(".class"))
    return inputError(input, "name a class and its folder, as in 'jaot -cp classes pkg.Main'");

  if (arguments.classPath && (arguments.jar || input.ends_with(".jar")))
    return inputError(input, "a jar can't follow -cp; add it to the path and name the main class");
  if (!arguments.classPath && (arguments.jar || namesJar(input))) {
    options.jar = input;
    return Error::success();
  }
  options.mainClass = input;
  replace(options.mainClass, '/', '.');
  if (!arguments.classPath)
    return Error::success();
  return expandClassPath(*arguments.classPath).moveInto(options.classPath);
}

static bool isInput(StringRef path, const Options &options) {
  auto isSameFile = [&](StringRef input) { return fs::equivalent(path, input); };
  return isSameFile(options.jar) || any_of(options.classPath, isSameFile) ||
         any_of(options.profiles, isSameFile);
}

/// A name that the user did not choose may replace only an earlier executable.
static std::string defaultOutput(const Options &options) {
  StringRef simpleName = StringRef(options.mainClass).substr(options.mainClass.rfind('.') + 1);
  std::string name = (options.jar.empty() ? simpleName : sys::path::stem(options.jar)).str();
  while (name.empty() || (fs::exists(name) && (!isExecutable(name) || isInput(name, options))))
    name += name.empty() ? "a.out" : ".out";
  return name;
}

static std::vector<std::string> splitList(std::optional<StringRef> list) {
  std::vector<std::string> items;
  if (list)
    for (StringRef item : split(*list, ','))
      items.emplace_back(item.trim());
  return items;
}

static Error checkRuntimeOptions(ArrayRef<std::string> options) {
  abi::Settings settings;
  for (const std::string &option : options) {
    if (settings.read(option) == abi::OptionKind::Agent)
      return createStringError("'" + option + "': a compiled program cannot load an agent");
    if (settings.expected)
      return createStringError("invalid option '" + option + "': give " + settings.expected);
  }
  return settings.conflict() ? createStringError(settings.conflict()) : Error::success();
}

static Expected<Options> checkArguments(const Arguments &arguments) {
  Options options;
  options.jdk = arguments.jdk.value_or("");
  options.only = arguments.only.value_or("");
  options.why = arguments.why.value_or("");
  options.locales = splitList(arguments.locales);
  options.charsets = splitList(arguments.charsets);
  for (std::optional<StringRef> glob : arguments.excludedResources)
    options.excludedResources.emplace_back(glob.value_or(""));
  options.level = arguments.level;
  if (Error error =
          codegen::findProcessor(arguments.march.value_or("x86-64-v3")).moveInto(options.processor))
    return error;
  options.quiet = arguments.quiet;
  options.usesCache = arguments.usesCache;
  options.instruments = arguments.instruments;
  for (std::optional<StringRef> path : arguments.profiles)
    options.profiles.emplace_back(path.value_or(""));
  options.reportsTime = arguments.reportsTime;
  options.runtimeOptions = arguments.runtimeOptions;
  options.takesLeadingOptions = arguments.takesLeadingOptions;
  if (Error error = checkRuntimeOptions(options.runtimeOptions))
    return error;

  if (arguments.jobs && (!to_integer(*arguments.jobs, options.jobs, 10) || options.jobs < 1 ||
                         options.jobs > maxJobs))
    return createStringError("-j needs a number from 1 to " + Twine(maxJobs) + ", not '" +
                             *arguments.jobs + "'");

  for (std::optional<StringRef> pattern : arguments.keptPatterns)
    options.keptPatterns.emplace_back(pattern.value_or(""));
  if (arguments.reflect == "all")
    options.reflect = jdk::ReflectMode::All;
  else if (arguments.reflect == "declared")
    options.reflect = jdk::ReflectMode::Declared;
  else if (arguments.reflect && arguments.reflect != "auto")
    return createStringError("--reflect needs auto, all or declared, not '" + *arguments.reflect +
                             "'");

  if (arguments.emit == "reachable")
    options.emit = Emit::Reachable;
  else if (arguments.emit == "ir")
    options.emit = Emit::Ir;
  else if (arguments.emit == "llvm")
    options.emit = Emit::Llvm;
  else if (arguments.emit)
    return createStringError("--emit needs reachable, ir or llvm, not '" + *arguments.emit + "'");
  else if (arguments.only)
    return createStringError("--only needs --emit");

  if (Error error = chooseProgram(arguments, options))
    return error;
  options.output = arguments.output ? arguments.output->str() : defaultOutput(options);
  if (isInput(options.output, options))
    return inputError(options.output, "the output would overwrite an input");
  return options;
}

Expected<std::optional<Options>> jaot::parseOptions(ArrayRef<const char *> commandLine) {
  Expected<Arguments> arguments = readArguments(commandLine.drop_front());
  if (!arguments)
    return arguments.takeError();
  if (arguments->help) {
    outs() << helpText;
    return std::nullopt;
  }
  if (arguments->version) {
    outs() << "jaot " << config::version << " (Java " << javaRelease
           << ", LLVM " LLVM_VERSION_STRING ")\n";
    return std::nullopt;
  }
  return checkArguments(*arguments);
}
