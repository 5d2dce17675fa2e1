// Checks the command line of jaot, whose options JaotOptions.def lists, and makes Options of it.

#include "driver/Options.h"
#include "Config.h"
#include "abi/Settings.h"
#include "classpath/InputError.h"
#include "classpath/JdkLocator.h"
#include "driver/Help.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace jaot;
namespace fs = sys::fs;

using Option = JaotOption;

/// More threads than any machine has cores are a typing mistake.
constexpr unsigned maxJobs = 1024;

namespace {

/// The command line as it was written, before any check of its values.
struct Arguments {
  /// Of an option that is given twice, the last counts.
  std::optional<StringRef> last(Option option) const {
    for (auto [id, value] : reverse(options))
      if (id == option)
        return value;
    return std::nullopt;
  }

  bool has(Option option) const { return last(option).has_value(); }

  std::vector<std::string> all(Option option) const {
    std::vector<std::string> values;
    for (auto [id, value] : options)
      if (id == option)
        values.emplace_back(value);
    return values;
  }

  /// Which of some options that override each other counts.
  std::optional<Option> lastOf(std::initializer_list<Option> rivals) const {
    for (Option id : reverse(make_first_range(options)))
      if (is_contained(rivals, id))
        return id;
    return std::nullopt;
  }

  SmallVector<std::pair<Option, StringRef>> options;
  SmallVector<StringRef> inputs;
  /// Those of `java`, each as one word.
  std::vector<std::string> runtimeOptions;
};

} // namespace

static Expected<Arguments> readArguments(ArrayRef<std::string> words) {
  Arguments arguments;
  while (!words.empty()) {
    Argument argument;
    if (Error error = jaotOptions().read(words).moveInto(argument))
      return error;
    StringRef word = argument.word;
    if (word.empty())
      return createStringError("an argument is empty");
    if (!word.starts_with("-"))
      arguments.inputs.push_back(word);
    else if (abi::Settings::takesNextWord(argument.name))
      arguments.runtimeOptions.push_back((argument.name + "=" + argument.value).str());
    else if (abi::Settings().read(word) != abi::OptionKind::Unknown)
      arguments.runtimeOptions.emplace_back(word);
    else if (argument.info)
      arguments.options.emplace_back(static_cast<Option>(argument.info->id), argument.value);
    else
      return jaotOptions().unknownOption(word);
    if (argument.name == infoOf(Option::ExcludeMetadata).names.front()) {
      if (words.empty())
        return createStringError("option '" + argument.name + "' needs two patterns");
      arguments.options.emplace_back(Option::ExcludeMetadata, words.consume_front());
    }
  }
  return arguments;
}

static Error notAChoice(Option option, StringRef value) {
  const OptionInfo &info = infoOf(option);
  return createStringError(info.names.front() + " needs " + info.listChoices() + ", not '" + value +
                           "'");
}

/// Sets `result`, if the option is given. `meanings` are in the order of the option's choices.
template <typename Choice>
static Error choose(const Arguments &arguments, Option option,
                    std::initializer_list<Choice> meanings, Choice &result) {
  std::optional<StringRef> value = arguments.last(option);
  if (!value)
    return Error::success();
  for (auto [choice, meaning] : zip_equal(infoOf(option).choices, meanings))
    if (choice == *value) {
      result = meaning;
      return Error::success();
    }
  return notAChoice(option, *value);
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
  std::optional<StringRef> classPath = arguments.last(Option::ClassPath);
  std::optional<StringRef> modulePath = arguments.last(Option::ModulePath);
  std::optional<StringRef> jar = arguments.last(Option::Jar);
  std::optional<StringRef> module = arguments.last(Option::Module);
  if (classPath)
    options.classPath = expandClassPath(*classPath);
  if (modulePath)
    for (StringRef entry : split(*modulePath, ':'))
      options.modulePath.emplace_back(entry.empty() ? "." : entry);
  SmallVector<StringRef> inputs = arguments.inputs;
  if (jar)
    inputs.insert(inputs.begin(), *jar);
  if (module) {
    options.mainModule = *module;
    return inputs.empty() ? Error::success()
                          : createStringError("more than one input: the module '" + *module +
                                              "' and '" + inputs[0] + "'");
  }
  if (inputs.empty() && options.target.isLibrary() && (classPath || modulePath))
    return Error::success();
  if (inputs.empty())
    return createStringError(classPath    ? "no main class after the class path"
                             : modulePath ? "no module to start; name one with -m"
                                          : "no jar or main class; see 'jaot --help'");
  if (!jar && all_of(inputs, namesSource)) {
    options.sources.assign(inputs.begin(), inputs.end());
    return Error::success();
  }
  StringRef input = inputs[0];
  if (inputs.size() > 1)
    return createStringError("more than one input: '" + input + "' and '" + inputs[1] +
                             "'; join jars with ':' after -cp, and quote wildcards");
  if (input.ends_with(".class"))
    return inputError(input, "name a class and its folder, as in 'jaot -cp classes pkg.Main'");

  if (classPath && (jar || input.ends_with(".jar")))
    return inputError(input, "a jar can't follow -cp; add it to the path and name the main class");
  if (!classPath && (jar || namesJar(input))) {
    options.jar = input;
    return Error::success();
  }
  options.mainClass = input;
  replace(options.mainClass, '/', '.');
  return Error::success();
}

static Error amendProgram(const Arguments &arguments, Options &options) {
  for (StringRef path : arguments.all(Option::AddClassPath))
    append_range(options.classPath, expandClassPath(path));
  if (std::optional<StringRef> mainClass = arguments.last(Option::MainClass)) {
    if (options.jar.empty())
      return createStringError("--main-class needs a jar");
    options.mainClass = *mainClass;
  }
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
  std::optional<StringRef> output = arguments.last(Option::Output);
  options.output = output ? output->str() : defaultOutput(options);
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
  if (!options.why.empty() && !output && options.reports.empty() &&
      options.emit == Emit::Executable)
    options.emit = Emit::Nothing;
  return Error::success();
}

static opt::Level chooseLevel(const Arguments &arguments) {
  Option level =
      arguments.lastOf({Option::QuickBuild, Option::OptimizeSize, Option::OptimizeSpeed})
          .value_or(arguments.has(Option::Debug) ? Option::QuickBuild : Option::OptimizeSpeed);
  return level == Option::QuickBuild     ? opt::Level::QuickBuild
         : level == Option::OptimizeSize ? opt::Level::Size
                                         : opt::Level::Speed;
}

static Error chooseTarget(const Arguments &arguments, Options &options) {
  Target &target = options.target;
  StringRef triple = arguments.last(Option::Target).value_or(target.triple());
  auto [machine, system] = triple.split('-');
  if (!is_contained({"x86_64", "aarch64"}, machine) ||
      !is_contained({"linux-gnu", "unknown-linux-gnu", "pc-linux-gnu"}, system))
    return notAChoice(Option::Target, triple);
  target.architecture = machine == "aarch64" ? Architecture::AArch64 : Architecture::X86_64;
  bool isShared = arguments.has(Option::Shared);
  bool isStatic = arguments.has(Option::Static);
  if (isShared && isStatic)
    return createStringError("give --shared or --static, not both");
  if (!isShared && arguments.has(Option::Export))
    return createStringError("--export needs --shared");
  if (isShared)
    target.kind = OutputKind::SharedLibrary;
  else if (isStatic)
    target.kind = OutputKind::StaticExecutable;
  target.isPositionIndependent = isShared || arguments.has(Option::Pie);
  options.level = chooseLevel(arguments);
  if (arguments.has(Option::Debug))
    target.debugLevel =
        options.level == opt::Level::QuickBuild ? DebugLevel::Variables : DebugLevel::Lines;
  if (Error error = choose(arguments, Option::Collector,
                           {Collector::Generational, Collector::Boehm}, target.collector))
    return error;
  target.omitsBarriers = sys::Process::GetEnv("JAOT_OMIT_BARRIERS").has_value();
  options.strips = arguments.has(Option::Strip);
  if (options.strips && arguments.has(Option::Debug))
    return createStringError("give -g or --strip, not both");
  options.sysroot = arguments.last(Option::Sysroot).value_or("");
  if (!options.sysroot.empty() && !fs::is_directory(options.sysroot))
    return inputError(options.sysroot, "--sysroot needs a folder");
  return codegen::findProcessor(target.architecture, arguments.last(Option::Processor).value_or(""))
      .moveInto(options.processor);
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
      return createStringError("'" + option + "': " + settings.obstacle);
    if (settings.expected)
      return createStringError("invalid option '" + option + "': give " + settings.expected);
  }
  return settings.conflict() ? createStringError(settings.conflict()) : Error::success();
}

/// JAOT_INTERPRET is for testing jaot: see docs/internals/open-world.md.
static Error chooseInterpretedShare(Options &options) {
  std::optional<std::string> setting = sys::Process::GetEnv("JAOT_INTERPRET");
  if (!setting)
    return Error::success();
  constexpr unsigned all = 100;
  InterpretedShare &share = options.target.interpretedShare;
  auto [percent, seed] = StringRef(*setting).split(',');
  if (*setting == "own")
    share = {.percent = all, .sparesJdk = true};
  else if (!to_integer(percent, share.percent) || share.percent > all ||
           (!seed.empty() && !to_integer(seed, share.seed)))
    return createStringError(
        "JAOT_INTERPRET must be 'own', or a percentage and perhaps a seed, as in 50,7");
  options.target.isOpenWorld = true;
  options.whyOpen = "of JAOT_INTERPRET";
  return Error::success();
}

static Error chooseOmissions(const Arguments &arguments, Omissions &omissions) {
  omissions.services = arguments.all(Option::ExcludeService);
  omissions.providers = arguments.all(Option::ExcludeProvider);
  for (StringRef pattern : arguments.all(Option::HideResources))
    if (Error error = omissions.hideResources("--hide-resources", pattern))
      return error;
  return Error::success();
}

static Error chooseMetadata(const Arguments &arguments, NativeImageConfig &config) {
  config.arguments = arguments.all(Option::Metadata);
  for (StringRef option : config.arguments)
    if (!(option.starts_with("-H:") || option.starts_with("--features")) || !option.contains('='))
      return createStringError("--metadata needs an option of native-image, such as "
                               "-H:ConfigurationFileDirectories=FOLDER, not '" +
                               option + "'");
  std::vector<std::string> patterns = arguments.all(Option::ExcludeMetadata);
  for (size_t i = 0; i < patterns.size(); i += 2)
    if (Error error = config.exclude("--exclude-metadata", patterns[i], patterns[i + 1]))
      return error;
  return Error::success();
}

static Error chooseRuntimeOptions(const Arguments &arguments, Options &options) {
  std::vector<std::string> &defaults = options.runtimeOptions;
  defaults = arguments.runtimeOptions;
  if (Error error = checkRuntimeOptions(defaults))
    return error;
  options.isImage = arguments.has(Option::ImageCode);
  if (options.isImage)
    append_values(defaults, "-Dorg.graalvm.nativeimage.imagecode=runtime",
                  options.target.isLibrary() ? "-Dorg.graalvm.nativeimage.kind=shared"
                                             : "-Dorg.graalvm.nativeimage.kind=executable");
  std::optional<Option> rule = arguments.lastOf(
      {Option::RuntimeOptions, Option::RuntimeOptionsAnywhere, Option::NoRuntimeOptions});
  options.takesLeadingOptions = rule != Option::NoRuntimeOptions;
  if (rule && options.takesLeadingOptions)
    defaults.emplace_back(abi::takesAllOption);
  if (rule == Option::RuntimeOptionsAnywhere)
    defaults.emplace_back(abi::takesAnywhereOption);
  return Error::success();
}

static Error chooseListing(const Arguments &arguments, Options &options) {
  if (Error error = choose(arguments, Option::Emit,
                           {Emit::Missing, Emit::Reachable, Emit::Branches, Emit::Ir, Emit::Llvm},
                           options.emit))
    return error;
  options.only = arguments.last(Option::Only).value_or("");
  if (!options.only.empty() && options.emit == Emit::Executable)
    return createStringError("--only needs --emit");
  if (std::optional<StringRef> pass = arguments.last(Option::After)) {
    const StringRef *found = find(opt::passNames, *pass);
    if (found == std::end(opt::passNames))
      return notAChoice(Option::After, *pass);
    if (options.emit != Emit::Ir)
      return createStringError("--after needs --emit=ir");
    options.printedPass = static_cast<opt::Pass>(found - opt::passNames);
  }
  return Error::success();
}

static Error chooseTraining(const Arguments &arguments, Options &options) {
  std::optional<StringRef> command = arguments.last(Option::Train);
  if (!command)
    return Error::success();
  if (command->empty())
    return createStringError("--train needs a command");
  if (options.instruments || options.emit != Emit::Executable)
    return createStringError("--train builds an optimised executable, so it cannot go with "
                             "--pgo-instrument or --emit, nor with --why unless -o is given");
  options.trainingCommand = *command;
  return Error::success();
}

static Expected<Options> checkArguments(const Arguments &arguments) {
  Options options;
  options.jdk = arguments.last(Option::Jdk).value_or("");
  options.why = arguments.last(Option::Why).value_or("");
  options.locales = splitList(arguments.last(Option::Locales));
  options.charsets = splitList(arguments.last(Option::Charsets));
  options.excludedResources = arguments.all(Option::ExcludeResources);
  options.profiles = arguments.all(Option::Profile);
  options.keptPatterns = arguments.all(Option::Keep);
  options.exports = arguments.all(Option::Export);
  options.reports = arguments.all(Option::Report);
  if (Error error = chooseTarget(arguments, options))
    return error;
  options.quiet = arguments.has(Option::Quiet);
  options.usesCache = !arguments.has(Option::NoCache);
  options.instruments = arguments.has(Option::Instrument);
  if (StringRef name = arguments.last(Option::Instrument).value_or(""); !name.empty())
    options.profileName = name;
  options.reportsTime = arguments.has(Option::TimeReport);
  options.verifiesPasses = sys::Process::GetEnv("JAOT_VERIFY_IR") == "1";
  if (Error error = chooseInterpretedShare(options))
    return error;
  if (Error error = chooseRuntimeOptions(arguments, options))
    return error;
  if (Error error = chooseOmissions(arguments, options.omissions))
    return error;
  if (Error error = chooseMetadata(arguments, options.nativeImage))
    return error;

  if (std::optional<StringRef> jobs = arguments.last(Option::Jobs);
      jobs && (!to_integer(*jobs, options.jobs, 10) || options.jobs < 1 || options.jobs > maxJobs))
    return createStringError("-j needs a number from 1 to " + Twine(maxJobs) + ", not '" + *jobs +
                             "'");
  using Mode = decltype(options.reflect);
  if (Error error = choose(arguments, Option::Reflect, {Mode::Auto, Mode::All, Mode::Declared},
                           options.reflect))
    return error;
  if (Error error = chooseListing(arguments, options))
    return error;
  if (Error error = chooseProgram(arguments, options))
    return error;
  if (Error error = amendProgram(arguments, options))
    return error;
  if (Error error = chooseOutputs(arguments, options))
    return error;
  if (Error error = chooseTraining(arguments, options))
    return error;
  return options;
}

Expected<std::optional<Options>> jaot::parseOptions(ArrayRef<std::string> words) {
  Expected<Arguments> arguments = readArguments(words);
  if (!arguments)
    return arguments.takeError();
  if (arguments->has(Option::Help)) {
    printHelp(jaotOptions(), outs());
    return std::nullopt;
  }
  if (arguments->has(Option::Version)) {
    outs() << "jaot " << config::version << " (Java " << javaRelease
           << ", LLVM " LLVM_VERSION_STRING ")\n";
    return std::nullopt;
  }
  return checkArguments(*arguments);
}
