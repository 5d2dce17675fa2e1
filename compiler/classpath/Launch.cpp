#include "classpath/Launch.h"
#include "classpath/InputError.h"
#include "classpath/Jar.h"
#include "classpath/QuarkusIndex.h"
#include "llvm/Support/FileSystem.h"
#include <set>

using namespace llvm;
using namespace jaot;

/// `java` passes over an entry that is not of the form module/package.
static std::vector<std::string> moduleOptions(const Manifest &manifest) {
  std::vector<std::string> options;
  for (StringRef attribute : {"add-exports", "add-opens"}) {
    SmallVector<StringRef> packages;
    SplitString(manifest.get(attribute), packages);
    for (StringRef package : packages)
      if (package.count('/') == 1 && package.find_first_of(StringRef("=\0", 2)) == StringRef::npos)
        options.push_back(("--" + attribute + "=" + package + "=ALL-UNNAMED").str());
  }
  return options;
}

/// The class path reports a jar that can't be read.
static void addPatternsFor(StringRef path, std::set<std::string> &patterns) {
  std::vector<std::string> files;
  if (std::optional<std::unique_ptr<Jar>> jar = expectedToOptional(Jar::open(path)))
    (*jar)->list(files);
  for (StringRef file : files) {
    if (!file.consume_back(".class") || file.starts_with("META-INF/") || file.ends_with("-info"))
      continue;
    std::string pattern = file.contains('/') ? (file.rsplit('/').first + "/*").str() : file.str();
    replace(pattern, '/', '.');
    patterns.insert(pattern);
  }
}

static Expected<Launch> readQuarkusLaunch(StringRef jar, const Manifest &manifest) {
  Expected<QuarkusIndex> index = readQuarkusIndex(jar);
  if (!index)
    return index.takeError();
  std::set<std::string> patterns;
  for (StringRef own : index->ownJars)
    addPatternsFor(own, patterns);
  Launch launch{.mainClass = index->mainClass,
                .options = moduleOptions(manifest),
                .moreJars = index->jars,
                .ownClasses = {patterns.begin(), patterns.end()},
                .skipped = SkippedLauncher::Quarkus};
  launch.options.emplace_back("-Djava.util.logging.manager=org.jboss.logmanager.LogManager");
  return launch;
}

/// What in the jar gives Spring's PropertiesLauncher more to do than the others, or "".
static std::string findLoaderSettings(Jar &jar) {
  for (StringRef attribute : {"Loader-Path", "Loader-Home", "Loader-Args", "Loader-Config-Name",
                              "Loader-Config-Location"})
    if (!jar.manifest()->get(attribute).empty())
      return attribute.str();
  std::vector<std::string> files;
  jar.list(files);
  for (StringRef file : {"loader.properties", "BOOT-INF/classes/loader.properties"})
    if (is_contained(files, file))
      return file.str();
  return "";
}

static Expected<Launch> readSpringLaunch(StringRef path, Jar &jar, StringRef launcher) {
  const Manifest &manifest = *jar.manifest();
  bool takesProperties = launcher.ends_with(".PropertiesLauncher");
  if (std::string settings = takesProperties ? findLoaderSettings(jar) : ""; !settings.empty())
    return inputError(path, "its " + settings +
                                " is for Spring's launcher, which a compiled program does without; "
                                "remove it, and give jaot any further jars with --add-class-path");
  bool isWar =
      launcher.ends_with(".WarLauncher") || manifest.get("Spring-Boot-Lib").starts_with("WEB-INF/");
  return Launch{.mainClass = manifest.get("Start-Class").trim().str(),
                .options = moduleOptions(manifest),
                .bootFolder = isWar ? "WEB-INF/" : "BOOT-INF/",
                .skipped = takesProperties ? SkippedLauncher::SpringWithProperties
                                           : SkippedLauncher::Spring};
}

Expected<Launch> jaot::readLaunch(StringRef jar, bool needsMainClass,
                                  function_ref<void(const Twine &)> warn) {
  if (sys::fs::is_directory(jar))
    return inputError(jar, "is a folder; name it with -cp, followed by the main class");
  Expected<std::unique_ptr<Jar>> opened = Jar::open(jar);
  if (!opened)
    return opened.takeError();

  std::string remedy = ("name the main class, as in 'jaot -cp " + jar + " pkg.Main'").str();
  const std::optional<Manifest> &manifest = (*opened)->manifest();
  if (!manifest && !needsMainClass)
    return Launch{};
  if (!manifest)
    return inputError(jar, "no manifest; " + remedy);
  if (!manifest->defect().empty())
    return inputError(jar, "invalid manifest: " + manifest->defect());

  std::string name = manifest->get("Main-Class").trim().str();
  if (name.empty() && manifest->unterminatedLine().starts_with_insensitive("Main-Class:"))
    return inputError(jar, "the manifest's Main-Class line does not end with a newline");
  if (name.empty() && needsMainClass)
    return inputError(jar, "no Main-Class in the manifest; " + remedy);
  if (StringRef agent = manifest->get("Launcher-Agent-Class").trim(); !agent.empty())
    return inputError(jar, "its Launcher-Agent-Class is " + agent +
                               ", and a compiled program cannot load an agent; to do without it, " +
                               remedy);
  if (!manifest->get("SplashScreen-Image").empty())
    warn(jar +
         ": ignoring its SplashScreen-Image, since a compiled program shows no splash screen");
  replace(name, '/', '.');
  if (name.starts_with("io.quarkus.bootstrap.runner.") && name.ends_with("QuarkusEntryPoint"))
    return readQuarkusLaunch(jar, *manifest);
  if (name.starts_with("org.springframework.boot.loader.") &&
      !manifest->get("Start-Class").trim().empty())
    return readSpringLaunch(jar, **opened, name);
  return Launch{name, moduleOptions(*manifest)};
}
