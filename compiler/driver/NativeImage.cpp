#include "driver/NativeImage.h"
#include "Config.h"
#include "abi/Settings.h"
#include "classpath/Folder.h"
#include "classpath/InputError.h"
#include "classpath/Jar.h"
#include "classpath/JdkLocator.h"
#include "driver/BuilderProperties.h"
#include "driver/Help.h"
#include "driver/ResourceRules.h"
#include "driver/ShellWords.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace jaot;
namespace fs = sys::fs;

namespace {

using Option = NativeImageOption;

constexpr StringRef defaultProfile = "default.iprof";

/// Arguments count from left to right, and those of a jar where it enters the class path.
class Translator {
public:
  Error read(ArrayRef<std::string> arguments);
  Expected<std::optional<Options>> finish();

  bool wantsHelp = false, wantsVersion = false, wantsProcessors = false;

private:
  Error translate(const Argument &argument, ArrayRef<std::string> &rest);
  Error translateLibc(const Argument &argument);
  Error translateEmit(const Argument &argument);
  Error excludeConfig(const Argument &argument, StringRef filePattern);
  void translateBuilderOption(const Argument &argument);
  void translateLocale(StringRef tag);
  void addModuleAccess(StringRef option, StringRef value);
  void addEach(StringRef option, StringRef list);
  void addDefault(const Argument &argument, const std::string &option);
  void addBuilderProperties();
  void hideResources(StringRef option, StringRef pattern);
  void obeyResourceRules();
  void excludeUnregisteredServices(const ResourceRules &rules);
  void addMetadata(const Argument &argument);
  void passOver(const Argument &argument);
  void noteOnCommandLine(const Twine &text) {
    if (source.empty())
      notes.push_back(text.str());
  }
  Error readEntry(StringRef path);
  Error readProperties(Container &container);
  Error addEntries(StringRef path, std::vector<std::string> &entries);
  void addProfiles(StringRef list);
  void add(const Twine &word) { words.push_back(word.str()); }
  Error chooseProgram();
  void printNotes(const Options &options) const;
  void printCommand(StringRef missingFolder) const;

  /// For jaot. GraalVM's executables take -D from their command line.
  std::vector<std::string> words = {"jaot", "-O2", "--runtime-options"};
  std::vector<std::string> inputs, classPath, modulePath, notes;
  std::string jar, module, mainClass, name, folder;
  /// The jar whose arguments are being read, or empty.
  std::string source;
  std::vector<std::string> unneeded;
  std::string warning;
  /// As -Dkey=value.
  std::vector<std::string> builderProperties;
  DenseSet<fs::UniqueID> entriesRead;
  NativeImageConfig config;
  std::vector<std::unique_ptr<Container>> containers;
  bool findsServices = true, hasFeatures = false, initializesEarly = false;
  bool isVerbose = false, isDryRun = false, isImage = true, wantsReport = false;
};

bool isOption(const Argument &argument, Option option) {
  return argument.info && argument.info->id == static_cast<uint8_t>(option);
}

Error Translator::read(ArrayRef<std::string> arguments) {
  while (!arguments.empty()) {
    Argument argument;
    if (Error error = nativeImageOptions().read(arguments).moveInto(argument))
      return error;
    if (isOption(argument, Option::ExcludeConfig) && arguments.empty())
      return createStringError("option '--exclude-config' needs two patterns");
    if (!argument.word.starts_with("-")) {
      if (source.empty())
        inputs.emplace_back(argument.word);
      else
        notes.push_back((source + ": the argument '" + argument.word + "' is ignored").str());
    } else if (Error error = translate(argument, arguments)) {
      // Users can't edit what a dependency says.
      if (source.empty())
        return error;
      notes.push_back(source + ": ignored: " + toString(std::move(error)));
    }
  }
  return Error::success();
}

Error Translator::translate(const Argument &argument, ArrayRef<std::string> &rest) {
  auto [info, word, option, value] = argument;
  if (!info || (info->isForCommandLineOnly && !source.empty()))
    return nativeImageOptions().unknownOption(word);
  switch (static_cast<Option>(info->id)) {
  case Option::ArgumentFile:
    llvm_unreachable("it does not start with a dash");
  case Option::AsInJaot:
  case Option::Shared:
  case Option::Debug:
  case Option::RuntimeOptions:
  case Option::Assertions:
  case Option::AssertionsIn:
  case Option::LastingProperty:
    add(info->form == OptionForm::Valued ? option + "=" + value : word);
    break;

  case Option::ClassPath:
    return addEntries(value, classPath);
  case Option::ModulePath:
    return addEntries(value, modulePath);
  case Option::Jar:
    jar = value;
    return readEntry(jar);
  case Option::Module:
  case Option::ModuleSetting:
    module = value;
    break;
  case Option::MainClass:
    mainClass = value;
    break;
  case Option::MainMethod:
    if (value != "main")
      return createStringError("'" + word + "': jaot starts only a method named main");
    break;
  case Option::ExcludeConfig:
    return excludeConfig(argument, rest.consume_front());
  case Option::ModuleAccess:
    addModuleAccess(option, value);
    break;

  case Option::Output:
  case Option::Name:
    name = source.empty() ? value : sys::path::filename(value);
    break;
  case Option::Folder:
    if (source.empty())
      folder = value;
    break;
  case Option::Target:
    add(value == "linux-amd64"     ? "--target=x86_64-linux-gnu"
        : value == "linux-aarch64" ? "--target=aarch64-linux-gnu"
                                   : word);
    break;
  case Option::Processor:
    if (value == "list")
      wantsProcessors = true;
    else
      add(word);
    break;
  case Option::DebugLevel:
    if (value == "0")
      passOver(argument);
    else
      add("-g");
    break;
  case Option::DynamicLibc:
    erase(words, "--static");
    break;
  case Option::StaticSetting:
    add("--static");
    break;
  case Option::SharedSetting:
    add("--shared");
    break;
  case Option::LinkerOption:
    if (value == "-pie")
      add("--pie");
    else
      passOver(argument);
    break;
  case Option::Libc:
    return translateLibc(argument);

  case Option::OptimizeSpeed:
    add("-O2");
    break;
  case Option::QuickBuild:
    add("-O0");
    break;
  case Option::Instrument:
    add("--pgo-instrument=" + defaultProfile);
    break;
  case Option::Profiles:
    addProfiles(value.empty() ? defaultProfile : value);
    break;
  case Option::Jobs:
    append_values(words, "-j", value.str());
    break;

  case Option::Emit:
    return translateEmit(argument);
  case Option::Silent:
    add("-q");
    break;
  case Option::Verbose:
    isVerbose = true;
    break;
  case Option::DryRun:
    isDryRun = true;
    break;
  case Option::Help:
    wantsHelp = true;
    break;
  case Option::Version:
    wantsVersion = true;
    break;

  case Option::AllCharsets:
    add("--charsets=all");
    break;
  case Option::Preserve:
    if (value.starts_with("package="))
      addMetadata(argument);
    else
      add("--reflect=all");
    break;
  case Option::ExcludeServices:
    addEach("--exclude-service=", value);
    break;
  case Option::ExcludeProviders:
    addEach("--exclude-provider=", value);
    break;
  case Option::ExcludeResources:
    hideResources(option, value);
    if (source.empty())
      config.arguments.emplace_back(word);
    break;
  case Option::FindsServices:
    findsServices = word.contains('+');
    break;
  case Option::EarlyInitialization:
    initializesEarly = true;
    passOver(argument);
    break;
  case Option::Features:
    hasFeatures = true;
    addMetadata(argument);
    noteOnCommandLine(word + ": features do not run; their packages are kept for reflection");
    break;
  case Option::Bundles:
    addMetadata(argument);
    break;
  case Option::Hosted:
    if (option.contains("Configuration") && !value.empty())
      addMetadata(argument);
    else
      passOver(argument);
    if (source.empty() && word.starts_with("-H:IncludeResources="))
      config.arguments.emplace_back(word);
    break;

  case Option::RuntimeOption:
    add(value);
    break;
  case Option::NoImageCode:
    isImage = false;
    break;
  case Option::CompatibilityMode:
    isImage = false;
    break;
  case Option::ParsesOptions:
    add("--runtime-options-anywhere");
    break;
  case Option::ParsesNoOptions:
    add("--no-runtime-options");
    break;
  case Option::DefaultCharset:
    add("-Dfile.encoding=" + value);
    break;
  case Option::DefaultLocale:
    translateLocale(value);
    break;
  case Option::VerboseCollector:
    add("-verbose:gc");
    break;
  case Option::Flag:
    addDefault(argument, ("-XX:" + word.split(':').second).str());
    break;
  case Option::StackSize:
    addDefault(argument, ("-Xss" + value).str());
    break;
  case Option::MaxHeap:
  case Option::MinHeap:
    if (value != "0")
      add((isOption(argument, Option::MaxHeap) ? "-Xmx" : "-Xms") + value);
    break;
  case Option::MaxHeapPercent:
    add("-XX:MaxRAMPercentage=" + value);
    break;
  case Option::BuildProperty:
    noteOnCommandLine(
        option +
        " is for the build alone, as in GraalVM; to give it to the program, use --runtime-option=" +
        option + "=...");
    break;
  case Option::BuilderOption:
    translateBuilderOption(argument);
    break;

  case Option::Unneeded:
  case Option::UnneededFamily:
    passOver(argument);
    break;
  case Option::Unsupported:
    return createStringError("'" + word + "': jaot has no macros, languages or bundles");
  }
  return Error::success();
}

Error Translator::translateLibc(const Argument &argument) {
  if (argument.value == "glibc")
    passOver(argument);
  else if (argument.value == "musl")
    notes.emplace_back(
        "--libc=musl: jaot links with glibc; with --static, the executable runs on any Linux");
  else
    return createStringError("'" + argument.word + "': jaot links with glibc");
  return Error::success();
}

Error Translator::translateEmit(const Argument &argument) {
  StringRef value = argument.value;
  if (value == "build-report")
    wantsReport = true;
  else if (value.consume_front("build-report="))
    add("--report=" + value);
  else
    return nativeImageOptions().unknownOption(argument.word);
  return Error::success();
}

Error Translator::excludeConfig(const Argument &argument, StringRef filePattern) {
  if (Error error = config.exclude(argument.name, argument.value, filePattern))
    return error;
  append_values(words, "--exclude-metadata", argument.value.str(), filePattern.str());
  return Error::success();
}

/// GraalVM's image inherits the modules of the JVM that built it, and some of its properties.
void Translator::translateBuilderOption(const Argument &argument) {
  StringRef option = argument.name.drop_front(StringRef("-J").size());
  std::string word = (option + "=" + argument.value).str();
  ArrayRef<std::string> alone = word;
  Argument inner = expectedToOptional(nativeImageOptions().read(alone)).value_or(Argument());
  if (isOption(inner, Option::ModuleAccess))
    addModuleAccess(option, argument.value);
  else if (isOption(inner, Option::LastingProperty) && option.ends_with(".encoding"))
    add(word);
  else if (isOption(inner, Option::BuildProperty) && isReadByInitializers(option.drop_front(2)))
    builderProperties.push_back(word);
  else
    passOver(argument);
}

/// Under GraalVM, the initialisers that run in the build see them. Here those run with the program.
void Translator::addBuilderProperties() {
  SmallVector<std::string> names;
  for (StringRef property : builderProperties)
    names.push_back(("-J" + property.split('=').first).str());
  if (!hasFeatures && !initializesEarly) {
    append_range(unneeded, names);
  } else if (!names.empty()) {
    // Before the others, so that --runtime-option overrides them.
    words.insert(words.begin() + 1, builderProperties.begin(), builderProperties.end());
    notes.push_back("built in, for classes that GraalVM would initialise during the build: " +
                    join(names, " "));
  }
}

void Translator::hideResources(StringRef option, StringRef pattern) {
  if (Error error = Omissions().hideResources(option, pattern))
    notes.push_back("ignored: " + toString(std::move(error)));
  else
    add("--hide-resources=" + pattern);
}

void Translator::obeyResourceRules() {
  ResourceRules rules(containers, config);
  for (StringRef pattern : rules.excludedByFiles)
    hideResources("resource-config.json", pattern);
  if (!findsServices)
    excludeUnregisteredServices(rules);
}

/// An initialiser that GraalVM runs during the build finds every provider. Here it runs with the
/// program, where its search cannot be told from one that would have found nothing.
void Translator::excludeUnregisteredServices(const ResourceRules &rules) {
  std::vector<std::string> services = rules.unregisteredServices();
  if (services.empty())
    return;
  std::string reason;
  if (initializesEarly)
    reason = "the classes of --initialize-at-build-time would find them";
  else if (std::string file = hasFeatures ? rules.findUseOfBuilder() : ""; !file.empty())
    reason = "a feature may register them, or have them found during the build, through " + file;
  if (reason.empty())
    for (const std::string &service : services)
      add("--exclude-service=" + service);
  else
    warning = "-H:-UseServiceLoaderFeature: the providers of " + join(services, ", ") +
              " are kept, since " + reason +
              "; to leave one out, use -H:ServiceLoaderFeatureExcludeServices";
}

/// A tag such as de-CH or zh-Hant-TW.
void Translator::translateLocale(StringRef tag) {
  constexpr size_t scriptLength = 4;
  auto [language, rest] = tag.split('-');
  if (auto [script, others] = rest.split('-'); script.size() == scriptLength) {
    add("-Duser.script=" + script);
    rest = others;
  }
  add("-Duser.language=" + language);
  add("-Duser.country=" + rest.split('-').first);
}

/// GraalVM's own modules do not exist here.
void Translator::addModuleAccess(StringRef option, StringRef value) {
  auto isGraalVms = [](StringRef name) {
    return name.starts_with("org.graalvm.") || name.starts_with("jdk.graal.");
  };
  StringRef subject = value.take_front(value.find('=') + 1);
  SmallVector<StringRef> modules(split(value.drop_front(subject.size()), ','));
  erase_if(modules, isGraalVms);
  if (!isGraalVms(subject) && !modules.empty())
    add(option + "=" + subject + join(modules, ","));
}

/// GraalVM takes zero for "not set", and takes some values that `java` does not.
void Translator::addDefault(const Argument &argument, const std::string &option) {
  if (argument.value == "0")
    return;
  abi::Settings settings;
  settings.read(option);
  if (settings.expected)
    notes.push_back(("ignored: " + argument.word + ": give " + settings.expected).str());
  else
    add(option);
}

void Translator::addEach(StringRef option, StringRef list) {
  for (StringRef item : split(list, ','))
    if (!item.trim().empty())
      add(option + item.trim());
}

/// The analysis reads those of the jars itself.
void Translator::addMetadata(const Argument &argument) {
  if (!source.empty() || argument.value.empty())
    return;
  config.arguments.emplace_back(argument.word);
  add("--metadata=" + argument.word);
}

void Translator::passOver(const Argument &argument) {
  if (source.empty() && !is_contained(unneeded, argument.name))
    unneeded.emplace_back(argument.name);
}

/// Profiles of GraalVM have the same name as those that jaot writes here.
void Translator::addProfiles(StringRef list) {
  for (StringRef path : split(list, ',')) {
    ErrorOr<std::unique_ptr<MemoryBuffer>> file = MemoryBuffer::getFile(path);
    StringRef text = file ? (*file)->getBuffer() : "";
    if (text.starts_with("\x1F\x8B") ||
        (!text.contains("\"format\"") && text.contains("\"callCountProfiles\"")))
      notes.push_back(
          (path +
           " is a profile of GraalVM, which jaot can't use; make another with --pgo-instrument")
              .str());
    else
      add("--pgo=" + path);
  }
}

Error Translator::addEntries(StringRef path, std::vector<std::string> &entries) {
  for (const std::string &entry : expandClassPath(path)) {
    if (!entry.ends_with(".json") && !entry.ends_with(".pom")) {
      entries.push_back(entry);
      if (Error error = readEntry(entry.empty() ? "." : entry))
        return error;
    }
  }
  return Error::success();
}

/// The build says what is wrong with an entry that can't be read.
Error Translator::readEntry(StringRef path) {
  fs::file_status status;
  if (fs::status(path, status) || !entriesRead.insert(status.getUniqueID()).second)
    return Error::success();
  if (fs::is_directory(status))
    return readProperties(*containers.emplace_back(std::make_unique<Folder>(path)));
  std::unique_ptr<Jar> opened;
  if (fs::is_regular_file(status))
    consumeError(Jar::open(path).moveInto(opened));
  if (!opened)
    return Error::success();
  // What a jar needs comes first, so that its own arguments override theirs.
  if (const std::optional<Manifest> &manifest = opened->manifest())
    for (const std::string &needed : manifest->classPath(sys::path::parent_path(path)))
      if (Error error = readEntry(needed))
        return error;
  return readProperties(*containers.emplace_back(std::move(opened)));
}

Error Translator::readProperties(Container &container) {
  StringRef path = container.path();
  std::vector<std::string> files;
  container.list(files);
  erase_if(files, [&](StringRef file) {
    return !file.starts_with(nativeImageFolder) || !file.ends_with("/native-image.properties") ||
           config.excludes(path, file);
  });
  sort(files);
  for (const std::string &file : files) {
    std::optional<StringRef> text;
    if (Error error = container.find(file).moveInto(text))
      return error;
    source = (path + ": " + file).str();
    if (Error error = read(readNativeImageProperties(file, text.value_or(""))))
      return inputError(source, toString(std::move(error)));
    source.clear();
  }
  return Error::success();
}

Error Translator::chooseProgram() {
  ArrayRef<std::string> rest = inputs;
  bool isLibrary = is_contained(words, "--shared");
  if (jar.empty() && module.empty() && !rest.empty())
    mainClass = rest.consume_front();
  if (!rest.empty())
    name = rest.consume_front();
  if (!rest.empty())
    return createStringError("'" + rest[0] +
                             "' is one argument too many; see 'native-image --help'");
  if (jar.empty() && module.empty() && mainClass.empty() && !isLibrary)
    return createStringError("no main class, -jar or -m; see 'native-image --help'");
  if (!module.empty() && !mainClass.empty() && !StringRef(module).contains('/'))
    module += "/" + mainClass;
  if (name.empty())
    name = jar.empty()
               ? StringRef(module.empty() ? mainClass : module.substr(module.find('/') + 1)).lower()
               : sys::path::stem(jar).str();
  if (name.empty())
    return createStringError("a library without a main class needs a name; give -o");
  if (!folder.empty() && sys::path::is_relative(name))
    name = folder + "/" + name;
  append_values(words, "-o", name);
  if (wantsReport)
    add("--report=" + name + "-build-report.html");
  if (isImage)
    add("--image-code");
  // GraalVM's executables take options from anywhere, and its own launchers rely on that.
  if (mainClass.starts_with("org.graalvm."))
    *find(words, "--runtime-options") += "-anywhere";

  if (!modulePath.empty())
    append_values(words, "-p", join(modulePath, ":"));
  if (!jar.empty()) {
    if (!classPath.empty())
      append_values(words, "--add-class-path", join(classPath, ":"));
    if (!mainClass.empty())
      append_values(words, "--main-class", mainClass);
    append_values(words, "-jar", jar);
    return Error::success();
  }
  if (!classPath.empty() || (modulePath.empty() && module.empty()))
    append_values(words, "-cp", classPath.empty() ? "." : join(classPath, ":"));
  if (!module.empty())
    append_values(words, "-m", module);
  else if (!mainClass.empty())
    add(mainClass);
  return Error::success();
}

void Translator::printNotes(const Options &options) const {
  auto note = [](const Twine &text) { errs() << "jaot: note: " << text << '\n'; };
  for (const std::string &text : notes)
    note(text);
  if (!warning.empty())
    errs() << "jaot: warning: " << warning << '\n';
  if (!unneeded.empty())
    note("not needed, and ignored: " + join(unneeded, " "));
  if (options.target.isLibrary() && options.exports.empty())
    note("@CEntryPoint is not read; name the library's functions with --export");
}

void Translator::printCommand(StringRef missingFolder) const {
  if (!missingFolder.empty())
    outs() << quoteForShell({"mkdir", "-p", missingFolder.str()}) << " && ";
  std::vector<std::string> escaped = words;
  for (std::string &word : escaped)
    if (word.starts_with('@'))
      word.insert(0, "@");
  outs() << quoteForShell(escaped) << '\n';
  outs().flush();
}

/// Only the words reach the build, so the command that is printed means the same.
Expected<std::optional<Options>> Translator::finish() {
  obeyResourceRules();
  addBuilderProperties();
  if (Error error = chooseProgram())
    return error;
  std::optional<Options> options;
  if (Error error = parseOptions(ArrayRef(words).drop_front()).moveInto(options))
    return error;
  if (!options)
    return options;
  if (!options->quiet)
    printNotes(*options);
  StringRef outputFolder = sys::path::parent_path(options->output);
  if (isVerbose || isDryRun)
    printCommand(fs::exists(outputFolder) ? "" : outputFolder);
  if (isDryRun)
    return std::nullopt;
  // GraalVM makes the folder. A failure is reported when the output is checked.
  std::ignore = fs::create_directories(outputFolder);
  return options;
}

/// GraalVM's plugins want three numbers on the first line. Quarkus wants exactly three lines, in
/// which the versions are ones that Runtime.Version can parse, so they cannot end in ".0". It takes
/// the release from after "jvmci-".
void printVersion() {
  std::string build = formatv("stand-in jaot (build {0}.0.1+0-jvmci-{0}.0.1-jaot-{1})\n",
                              javaRelease, config::version);
  outs() << "native-image " << javaRelease << ".0.1 2025-10-21\n"
         << "GraalVM Runtime Environment " << build << "Substrate VM " << build;
}

} // namespace

Expected<std::optional<Options>> jaot::parseNativeImageOptions(ArrayRef<std::string> arguments) {
  Translator translator;
  if (Error error = translator.read(arguments))
    return error;
  if (translator.wantsHelp)
    printHelp(nativeImageOptions(), outs());
  else if (translator.wantsVersion)
    printVersion();
  else if (translator.wantsProcessors)
    outs() << "x86-64: compatibility, native, x86-64-v2, x86-64-v3 (the default), x86-64-v4, or "
              "LLVM's name for a processor\n"
              "AArch64: compatibility, armv8-a (the default), armv8.1-a\n";
  else
    return translator.finish();
  return std::nullopt;
}
