// llvm::cl is not used here: its options are global, and libLLVM registers thousands of its own.

#include "driver/Options.h"
#include "Config.h"
#include "abi/Settings.h"
#include "classpath/InputError.h"
#include "classpath/JdkLocator.h"
#include "driver/Help.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace jaot;
namespace fs = sys::fs;

constexpr unsigned maxJobs = 1024;

namespace {

/// The command line as it was written, before any check of its values.
struct Arguments {
  std::optional<StringRef> output, classPath, jar, jobs, jdk, emit, only, why;
  std::optional<StringRef> locales, charsets, modulePath, module, target, sysroot;
  SmallVector<StringRef> inputs;
  std::vector<std::string> runtimeOptions;
  /// The last of --runtime-options and --no-runtime-options.
  std::optional<bool> takesRuntimeOptions;
  SmallVector<std::optional<StringRef>> excludedResources;
  std::optional<opt::Level> level;
  bool debugs = false;
  bool isStatic = false;
  bool isShared = false;
  bool isPie = false;
  SmallVector<std::optional<StringRef>> exports, reports;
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
    if (option == "--export")
      return &exports.emplace_back();
    if (option == "--report")
      return &reports.emplace_back();
    return StringSwitch<std::optional<StringRef> *>(option)
        .Case("-o", &output)
        .Cases({"-cp", "-classpath", "--class-path"}, &classPath)
        .Cases({"-p", "--module-path"}, &modulePath)
        .Cases({"-m", "--module"}, &module)
        .Case("--target", &target)
        .Case("--sysroot", &sysroot)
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

  /// Null unless the option turns something on.
  bool *switchOf(StringRef option) {
    return StringSwitch<bool *>(option)
        .Case("-q", &quiet)
        .Case("-g", &debugs)
        .Case("--static", &isStatic)
        .Case("--shared", &isShared)
        .Case("--pie", &isPie)
        .Case("--pgo-instrument", &instruments)
        .Case("--time-report", &reportsTime)
        .Cases({"--help", "-h"}, &help)
        .Case("--version", &version)
        .Default(nullptr);
  }
};

} // namespace

static Expected<Arguments> readArguments(ArrayRef<std::string> words) {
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
    } else if (word.size() > 2 && word.starts_with("-j") && isDigit(word[2])) {
      arguments.jobs = word.drop_front(2);
    } else if (word == "-O0") {
      arguments.level = opt::Level::QuickBuild;
    } else if (word == "-Os") {
      arguments.level = opt::Level::Size;
    } else if (word == "-O2") {
      arguments.level = opt::Level::Speed;
    } else if (bool *isOn = arguments.switchOf(word)) {
      *isOn = true;
    } else if (word == "--no-cache") {
      arguments.usesCache = false;
    } else if (word == "--runtime-options" || word == "--no-runtime-options") {
      arguments.takesRuntimeOptions = word == "--runtime-options";
    } else if (abi::Settings::takesNextWord(word)) {
      if (words.empty())
        return createStringError("option '" + word + "' needs a value");
      arguments.runtimeOptions.push_back((word + "=" + words.consume_front()).str());
    } else if (abi::Settings().read(word) != abi::OptionKind::Unknown) {
      arguments.runtimeOptions.emplace_back(word);
    } else if (word.starts_with("-")) {
      return unknownOption(word, optionsIn(jaotHelp), "jaot");
    } else if (word.empty()) {
      return createStringError("an argument is empty");
    } else {
      arguments.inputs.push_back(word);
    }
  }
  return arguments;
}

/// `java` leaves the order to the file system. Sorting makes the build repeatable.
static bool addJarsIn(StringRef folder, std::vector<std::string> &paths) {
  size_t first = paths.size();
  std::error_code error;
  for (fs::directory_iterator it(folder, error), end; !error && it != end; it.increment(error))
    if (it->path().ends_with(".jar") || it->path().ends_with(".JAR"))
      paths.push_back(it->path());
  sort(drop_begin(paths, first));
  return !error;
}

std::vector<std::string> jaot::expandClassPath(StringRef classPath) {
  SmallVector<StringRef> entries;
  classPath.split(entries, ':');
  std::vector<std::string> paths;
  for (StringRef entry : entries) {
    bool isWildcard = entry == "*" || entry.ends_with("/*");
    if (!isWildcard || !addJarsIn(entry == "*" ? "." : entry.drop_back(), paths))
      paths.emplace_back(entry);
  }
  return paths;
}

/// One that is position-independent looks like a library.
static bool isExecutable(StringRef path) {
  file_magic magic;
  return !identify_magic(path, magic) &&
         (magic == file_magic::elf_executable || magic == file_magic::elf_shared_object);
}

/// A jar with a script in front often has no extension.
static bool namesJar(StringRef input) {
  return input.ends_with_insensitive(".jar") || input.starts_with("/") || input.starts_with(".") ||
         input.ends_with("/") || (fs::is_regular_file(input) && !isExecutable(input));
}

static bool namesSource(StringRef input) { return input.ends_with(".java"); }

static Error chooseProgram(const Arguments &arguments, Options &options) {
  if (arguments.classPath)
    options.classPath = expandClassPath(*arguments.classPath);
  if (arguments.modulePath)
    for (StringRef entry : split(*arguments.modulePath, ':'))
      options.modulePath.emplace_back(entry.empty() ? "." : entry);
  SmallVector<StringRef> inputs = arguments.inputs;
  if (arguments.jar)
    inputs.insert(inputs.begin(), *arguments.jar);
  if (arguments.module) {
    options.mainModule = *arguments.module;
    return inputs.empty() ? Error::success()
                          : createStringError("more than one input: the module '" +
                                              *arguments.module + "' and '" + inputs[0] + "'");
  }
  if (inputs.empty() && options.target.isLibrary() && (arguments.classPath || arguments.modulePath))
    return Error::success();
  if (inputs.empty())
    return createStringError(arguments.classPath    ? "no main class after the class path"
                             : arguments.modulePath ? "no module to start; name one with -m"
                                                    : "no jar or main class; see 'jaot --help'");
  if (!arguments.jar && all_of(inputs, namesSource)) {
    options.sources.assign(inputs.begin(), inputs.end());
    return Error::success();
  }
  StringRef input = inputs[0];
  if (inputs.size() > 1)
    return createStringError("more than one input: '" + input + "' and '" + inputs[1] +
                             "'; join jars with ':' after -cp, and quote wildcards");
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
  return Error::success();
}

static bool isInput(StringRef path, const Options &options) {
  auto isSameFile = [&](StringRef input) { return fs::equivalent(path, input); };
  return isSameFile(options.jar) || any_of(options.classPath, isSameFile) ||
         any_of(options.modulePath, isSameFile) || any_of(options.sources, isSameFile) ||
         any_of(options.profiles, isSameFile);
}

static StringRef programName(const Options &options) {
  if (!options.jar.empty())
    return sys::path::stem(options.jar);
  if (!options.sources.empty())
    return sys::path::stem(options.sources[0]);
  StringRef name = options.mainModule.empty() ? options.mainClass : options.mainModule;
  if (!name.empty())
    return name.substr(name.find_last_of("./") + 1);
  return options.classPath.empty() ? ""
                                   : sys::path::stem(StringRef(options.classPath[0]).rtrim("./"));
}

/// A name that the user did not choose may replace only an earlier executable.
static std::string defaultOutput(const Options &options) {
  std::string name = programName(options).str();
  if (options.target.isLibrary())
    return "lib" + (name.empty() ? "java" : name);
  while (name.empty() || (fs::exists(name) && (!isExecutable(name) || isInput(name, options))))
    name += name.empty() ? "a.out" : ".out";
  return name;
}

/// Where ".so" starts in libx.so or libx.so.1.
static size_t findLibrarySuffix(StringRef path) {
  size_t at = path.rtrim(".0123456789").size() - StringRef(".so").size();
  return path.substr(at).starts_with(".so") ? at : StringRef::npos;
}

std::string Options::header() const { return output.substr(0, findLibrarySuffix(output)) + ".h"; }

static Error chooseOutputs(const Arguments &arguments, Options &options) {
  options.output = arguments.output ? arguments.output->str() : defaultOutput(options);
  if (options.target.isLibrary() && findLibrarySuffix(options.output) == StringRef::npos)
    options.output += ".so";
  if (isInput(options.output, options))
    return inputError(options.output, "the output would overwrite an input");
  for (const std::string &report : options.reports) {
    if (!report.ends_with(".html") && !report.ends_with(".json"))
      return inputError(report, "the name of a report ends in .html or .json");
    if (report == options.output || isInput(report, options))
      return inputError(report, "the report would overwrite an input or the output");
  }
  if (!options.reports.empty() && options.emit != Emit::Executable)
    return createStringError("--report describes an executable, and --emit makes none");
  return Error::success();
}

static Error chooseTarget(const Arguments &arguments, Options &options) {
  Target &target = options.target;
  auto [machine, system] = arguments.target.value_or(target.triple()).split('-');
  if (!is_contained({"x86_64", "aarch64"}, machine) ||
      !is_contained({"linux-gnu", "unknown-linux-gnu", "pc-linux-gnu"}, system))
    return createStringError("--target needs x86_64-linux-gnu or aarch64-linux-gnu, not '" +
                             arguments.target.value_or("") + "'");
  target.architecture = machine == "aarch64" ? Architecture::AArch64 : Architecture::X86_64;
  if (arguments.isShared && arguments.isStatic)
    return createStringError("give --shared or --static, not both");
  if (!arguments.isShared && !arguments.exports.empty())
    return createStringError("--export needs --shared");
  if (arguments.isShared)
    target.kind = OutputKind::SharedLibrary;
  else if (arguments.isStatic)
    target.kind = OutputKind::StaticExecutable;
  target.isPositionIndependent = arguments.isShared || arguments.isPie;
  options.level =
      arguments.level.value_or(arguments.debugs ? opt::Level::QuickBuild : opt::Level::Speed);
  if (arguments.debugs)
    target.debugLevel =
        options.level == opt::Level::QuickBuild ? DebugLevel::Variables : DebugLevel::Lines;
  options.sysroot = arguments.sysroot.value_or("");
  if (arguments.sysroot && !fs::is_directory(options.sysroot))
    return inputError(options.sysroot, "--sysroot needs a folder");
  return codegen::findProcessor(target.architecture, arguments.march.value_or(""))
      .moveInto(options.processor);
}

static std::vector<std::string> valuesOf(ArrayRef<std::optional<StringRef>> repeated) {
  std::vector<std::string> values;
  for (std::optional<StringRef> value : repeated)
    values.emplace_back(value.value_or(""));
  return values;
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
  options.excludedResources = valuesOf(arguments.excludedResources);
  options.profiles = valuesOf(arguments.profiles);
  options.keptPatterns = valuesOf(arguments.keptPatterns);
  options.exports = valuesOf(arguments.exports);
  options.reports = valuesOf(arguments.reports);
  if (Error error = chooseTarget(arguments, options))
    return error;
  options.quiet = arguments.quiet;
  options.usesCache = arguments.usesCache;
  options.instruments = arguments.instruments;
  options.reportsTime = arguments.reportsTime;
  options.runtimeOptions = arguments.runtimeOptions;
  if (Error error = checkRuntimeOptions(options.runtimeOptions))
    return error;
  options.takesLeadingOptions = arguments.takesRuntimeOptions != false;
  if (arguments.takesRuntimeOptions == true)
    options.runtimeOptions.emplace_back(abi::takesAllOption);

  if (arguments.jobs && (!to_integer(*arguments.jobs, options.jobs, 10) || options.jobs < 1 ||
                         options.jobs > maxJobs))
    return createStringError("-j needs a number from 1 to " + Twine(maxJobs) + ", not '" +
                             *arguments.jobs + "'");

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
  if (Error error = chooseOutputs(arguments, options))
    return error;
  return options;
}

Expected<std::optional<Options>> jaot::parseOptions(ArrayRef<std::string> words) {
  Expected<Arguments> arguments = readArguments(words);
  if (!arguments)
    return arguments.takeError();
  if (arguments->help) {
    outs() << jaotHelp;
    return std::nullopt;
  }
  if (arguments->version) {
    outs() << "jaot " << config::version << " (Java " << javaRelease
           << ", LLVM " LLVM_VERSION_STRING ")\n";
    return std::nullopt;
  }
  return checkArguments(*arguments);
}
