#include "classpath/Launch.h"
#include "classpath/InputError.h"
#include "classpath/Jar.h"
#include "llvm/Support/FileSystem.h"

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

Expected<Launch> jaot::readLaunch(StringRef jar, bool needsMainClass) {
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
  replace(name, '/', '.');
  StringRef start = manifest->get("Start-Class").trim();
  if (!name.starts_with("org.springframework.boot.loader.") || start.empty())
    return Launch{name, moduleOptions(*manifest)};
  bool isWar =
      name.ends_with(".WarLauncher") || manifest->get("Spring-Boot-Lib").starts_with("WEB-INF/");
  return Launch{start.str(), moduleOptions(*manifest), isWar ? "WEB-INF/" : "BOOT-INF/"};
}
