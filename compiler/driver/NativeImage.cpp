#include "driver/NativeImage.h"
#include "Config.h"
#include "abi/Settings.h"
#include "classpath/Folder.h"
#include "classpath/InputError.h"
#include "classpath/Jar.h"
#include "classpath/JdkLocator.h"
#include "driver/Help.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;
using namespace jaot;
namespace fs = sys::fs;

namespace {

constexpr StringRef unneededOptions[] = {"--allow-incomplete-classpath",
                                         "--auto-fallback",
                                         "--color",
                                         "--configurations-path",
                                         "--diagnostics-mode",
                                         "--enable-all-security-services",
                                         "--enable-http",
                                         "--enable-https",
                                         "--enable-monitoring",
                                         "--enable-sbom",
                                         "--enable-url-protocols",
                                         "--exact-reachability-metadata",
                                         "--exact-reachability-metadata-path",
                                         "--force-fallback",
                                         "--future-defaults",
                                         "--gc",
                                         "--initialize-at-build-time",
                                         "--initialize-at-run-time",
                                         "--install-exit-handlers",
                                         "--link-at-build-time",
                                         "--link-at-build-time-paths",
                                         "--native-compiler-options",
                                         "--native-compiler-path",
                                         "--native-image-info",
                                         "--no-fallback",
                                         "--no-server",
                                         "--report-unsupported-elements-at-runtime",
                                         "--static-nolibc",
                                         "--strict-image-heap",
                                         "--trace-class-initialization",
                                         "--trace-object-instantiation"};

/// These mean the same to both commands.
constexpr StringRef commonSwitches[] = {
    "--static", "--shared", "--pgo-instrument", "--enable-preview", "-g", "-Os", "-O0"};
constexpr StringRef ownSwitches[] = {"--pie", "--no-cache", "--time-report", "--runtime-options",
                                     "--no-runtime-options"};
constexpr StringRef ownOptions[] = {"--keep",     "--reflect",          "--why", "--report",
                                    "--export",   "--sysroot",          "--jdk", "--locales",
                                    "--charsets", "--exclude-resources"};
constexpr StringRef classPathOptions[] = {"-cp", "-classpath", "--class-path"};
constexpr StringRef otherOptionsWithValue[] = {"-p",
                                               "--module-path",
                                               "-m",
                                               "--module",
                                               "-jar",
                                               "-o",
                                               "--emit",
                                               "--exclude-config",
                                               "--runtime-option"};

/// The properties that a program built by GraalVM keeps from its build.
constexpr StringRef lastingProperties[] = {"-Dfile.encoding", "-Dstdout.encoding",
                                           "-Dstderr.encoding", "-Duser.language",
                                           "-Duser.country"};

constexpr StringRef defaultProfile = "default.iprof";

/// Arguments count from left to right, and those of a jar where it enters the class path.
class Translator {
public:
  Error read(ArrayRef<std::string> arguments);
  Expected<std::optional<Options>> finish();

  bool wantsHelp = false, wantsVersion = false, wantsProcessors = false;

private:
  Error readOption(StringRef word, StringRef option, StringRef value);
  bool readCommandLineOption(StringRef option, StringRef value);
  bool readSetting(StringRef word, StringRef option, StringRef value);
  Error readEntry(StringRef path);
  Error addEntries(StringRef path, std::vector<std::string> &entries);
  void addProfiles(StringRef list);
  void add(const Twine &word) { words.push_back(word.str()); }
  Error chooseProgram();
  void printNotes(const Options &options) const;

  /// For jaot. GraalVM's executables take -D from their command line.
  std::vector<std::string> words = {"jaot", "-O2", "--runtime-options"};
  std::vector<std::string> inputs, classPath, modulePath, notes;
  std::string jar, module, mainClass, name, folder;
  /// The jar whose arguments are being read, or empty.
  std::string source;
  std::vector<std::string> unneeded;
  StringSet<> entriesRead;
  NativeImageConfig config;
  bool isVerbose = false, isDryRun = false, isImage = true, wantsReport = false;
};

Error Translator::read(ArrayRef<std::string> arguments) {
  while (!arguments.empty()) {
    StringRef word = arguments.consume_front();
    if (!word.starts_with("-")) {
      if (source.empty())
        inputs.emplace_back(word);
      else
        notes.push_back((source + ": the argument '" + word + "' is ignored").str());
      continue;
    }
    auto [option, value] = word.split('=');
    bool takesValue = is_contained(ownOptions, option) || is_contained(classPathOptions, option) ||
                      is_contained(otherOptionsWithValue, option) ||
                      abi::Settings::takesNextWord(option);
    if (takesValue && option == word && !arguments.empty())
      value = arguments.consume_front();
    if (takesValue && value.empty())
      return createStringError("option '" + option + "' needs a value");
    if (option == "--exclude-config" && arguments.empty())
      return createStringError("option '--exclude-config' needs two patterns");
    if (Error error = option == "--exclude-config"
                          ? config.exclude(value, arguments.consume_front())
                          : readOption(word, option, value)) {
      // Users can't edit what a dependency says.
      if (source.empty())
        return error;
      notes.push_back(source + ": ignored: " + toString(std::move(error)));
    }
  }
  return Error::success();
}

Error Translator::readOption(StringRef word, StringRef option, StringRef value) {
  if (source.empty()) {
    if (is_contained(classPathOptions, option))
      return addEntries(value, classPath);
    if (option == "-p" || option == "--module-path")
      return addEntries(value, modulePath);
    if (option == "-jar") {
      jar = value;
      return readEntry(jar);
    }
    if (readCommandLineOption(option, value))
      return Error::success();
  }
  if (option == "--libc" && value != "glibc" && value != "musl")
    return createStringError("'" + word + "': jaot links with glibc");
  if (word.starts_with("--macro:") || word.starts_with("--language:") ||
      word.starts_with("--tool:") || word.starts_with("--bundle-"))
    return createStringError("'" + word + "': jaot has no macros, languages or bundles");
  if (readSetting(word, option, value))
    return Error::success();
  if (is_contained(unneededOptions, option) || option == "--libc" || word.starts_with("-H:") ||
      word.starts_with("-R:") || word.starts_with("-J") || word.starts_with("-E")) {
    if (source.empty() && !is_contained(unneeded, option))
      unneeded.emplace_back(option);
    return Error::success();
  }
  std::vector<StringRef> known = optionsIn(nativeImageHelp);
  append_range(known, unneededOptions);
  append_values(known, "--features", "--libc", "--add-modules", "--add-opens", "--add-exports",
                "--add-reads", "--enable-preview", "--enable-native-access");
  return unknownOption(word, known, "native-image");
}

/// What a jar may not say, above all where files are written.
bool Translator::readCommandLineOption(StringRef option, StringRef value) {
  if (is_contained(ownOptions, option))
    add(option + "=" + value);
  else if (is_contained(ownSwitches, option))
    add(option);
  else if (option == "--runtime-option")
    add(value);
  else if (option == "-o")
    name = value;
  else if (option == "-H:Path")
    folder = value;
  else if (option == "--emit" && value == "build-report")
    wantsReport = true;
  else if (option == "--emit" && value.consume_front("build-report="))
    add("--report=" + value);
  else if (option == "--pgo")
    addProfiles(value.empty() ? defaultProfile : value);
  else if (option == "--no-image-code")
    isImage = false;
  else if (option == "--verbose")
    isVerbose = true;
  else if (option == "--dry-run")
    isDryRun = true;
  else if (option == "--silent")
    add("-q");
  else if (option == "--version")
    wantsVersion = true;
  else if (option == "--help" || option == "--help-extra" || option == "-h")
    wantsHelp = true;
  else
    return false;
  return true;
}

bool Translator::readSetting(StringRef word, StringRef option, StringRef value) {
  if (is_contained(commonSwitches, word)) {
    add(word);
  } else if (is_contained({"-O1", "-O2", "-O3"}, word)) {
    add("-O2");
  } else if (word == "-Ob") {
    add("-O0");
  } else if (word == "--pgo-sampling") {
    add("--pgo-instrument");
  } else if (option == "-H:GenerateDebugInfo" && value != "0") {
    add("-g");
  } else if (word == "-H:+StaticExecutableWithDynamicLibC") {
    erase(words, "--static");
  } else if (word == "--libc=musl") {
    notes.emplace_back(
        "--libc=musl: jaot links with glibc; with --static, the executable runs on any Linux");
  } else if (word == "-march=list") {
    wantsProcessors = true;
  } else if (option == "-march") {
    add(word);
  } else if (option == "--target") {
    add(value == "linux-amd64"     ? "--target=x86_64-linux-gnu"
        : value == "linux-aarch64" ? "--target=aarch64-linux-gnu"
                                   : word);
  } else if (option == "--parallelism" || option == "-H:NumberOfThreads") {
    append_values(words, "-j", value.str());
  } else if (option == "-m" || option == "--module" || option == "-H:Module") {
    module = value;
  } else if (option == "-H:Class") {
    mainClass = value;
  } else if (option == "-H:Name" || option == "-o") {
    name = source.empty() ? value : sys::path::filename(value);
  } else if (word == "-H:+AddAllCharsets") {
    add("--charsets=all");
  } else if (option == "-H:Preserve" && !value.starts_with("package=")) {
    add("--reflect=all");
  } else if (option == "--features" || option == "-H:Features" || option == "-H:Preserve" ||
             option == "-H:IncludeResourceBundles" ||
             (option.starts_with("-H:") && option.contains("Configuration") && !value.empty())) {
    // The analysis reads those of the jars itself.
    if (source.empty())
      config.arguments.emplace_back(word);
    if (source.empty() && option.ends_with("eatures"))
      notes.push_back(
          (word + ": features do not run; their packages are kept for reflection").str());
  } else if (option == "-R:MaxHeapSize" || option == "-R:MinHeapSize") {
    if (value != "0")
      add((option == "-R:MaxHeapSize" ? "-Xmx" : "-Xms") + value);
  } else if (option == "-R:MaximumHeapSizePercent") {
    add("-XX:MaxRAMPercentage=" + value);
  } else if (abi::Settings::takesNextWord(option)) {
    if (!value.contains("org.graalvm."))
      add(option + "=" + value);
  } else if (is_contained(lastingProperties, option) ||
             is_contained({"-ea", "-da", "-esa", "-dsa", "-enableassertions", "-disableassertions"},
                          word.split(':').first)) {
    add(word);
  } else if (word.starts_with("-D")) {
    if (source.empty())
      notes.push_back((option +
                       " is for the build alone, as in GraalVM; to give it to the program, use "
                       "--runtime-option=" +
                       option + "=...")
                          .str());
  } else {
    return false;
  }
  return true;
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

Error Translator::readEntry(StringRef path) {
  if (!entriesRead.insert(path).second)
    return Error::success();
  std::unique_ptr<Container> container;
  if (fs::is_directory(path))
    container = std::make_unique<Folder>(path);
  else if (fs::is_regular_file(path))
    consumeError(Jar::open(path).moveInto(container));
  // The build says what is wrong with it.
  if (!container)
    return Error::success();
  std::vector<std::string> files;
  container->list(files);
  erase_if(files, [&](StringRef file) {
    return !file.starts_with(nativeImageFolder) || !file.ends_with("/native-image.properties") ||
           config.excludes(path, file);
  });
  sort(files);
  for (const std::string &file : files) {
    std::optional<StringRef> text;
    if (Error error = container->find(file).moveInto(text))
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
    append_values(words, "-Dorg.graalvm.nativeimage.imagecode=runtime",
                  isLibrary ? "-Dorg.graalvm.nativeimage.kind=shared"
                            : "-Dorg.graalvm.nativeimage.kind=executable");

  if (!modulePath.empty())
    append_values(words, "-p", join(modulePath, ":"));
  if (!jar.empty()) {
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
  if (!unneeded.empty())
    note("not needed, and ignored: " + join(unneeded, " "));
  if (options.target.isLibrary() && options.exports.empty())
    note("@CEntryPoint is not read; name the library's functions with --export");
}

Expected<std::optional<Options>> Translator::finish() {
  if (Error error = chooseProgram())
    return error;
  std::optional<Options> options;
  if (Error error = parseOptions(ArrayRef(words).drop_front()).moveInto(options))
    return error;
  if (!options)
    return options;
  if (!options->quiet)
    printNotes(*options);
  if (isVerbose || isDryRun) {
    interleave(
        words, outs(), [](StringRef word) { sys::printArg(outs(), word, /*Quote=*/false); }, " ");
    outs() << '\n';
    outs().flush();
  }
  if (isDryRun)
    return std::nullopt;
  // jaot's own command line has no words for these.
  if (!jar.empty()) {
    options->classPath = classPath;
    options->mainClass = mainClass;
  }
  options->nativeImage = config;
  options->profileName = defaultProfile;
  options->isImage = isImage;
  // GraalVM makes the folder. A failure is reported when the output is checked.
  std::ignore = fs::create_directories(sys::path::parent_path(options->output));
  return options;
}

} // namespace

Expected<std::optional<Options>> jaot::parseNativeImageOptions(ArrayRef<std::string> arguments) {
  Translator translator;
  if (Error error = translator.read(arguments))
    return error;
  if (translator.wantsHelp)
    outs() << nativeImageHelp;
  else if (translator.wantsVersion)
    // Build tools parse these three lines: see docs/reference/native-image.md.
    outs() << formatv("native-image {0}.0.0 2025-09-16\n"
                      "GraalVM Runtime Environment stand-in jaot (build {0}.0.0+0-jaot-{1})\n"
                      "Substrate VM stand-in jaot (build {0}.0.0+0-jaot-{1})\n",
                      javaRelease, config::version);
  else if (translator.wantsProcessors)
    outs() << "x86-64: compatibility, native, x86-64-v2, x86-64-v3 (the default), x86-64-v4, or "
              "LLVM's name for a processor\n"
              "AArch64: compatibility, armv8-a (the default), armv8.1-a\n";
  else
    return translator.finish();
  return std::nullopt;
}
