#include "classpath/JdkLocator.h"
#include "classpath/InputError.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace llvm;
using namespace jaot;
namespace fs = sys::fs;

static std::string environment(StringRef name) { return sys::Process::GetEnv(name).value_or(""); }

/// The Java release of the JDK at `home`, if there is one.
static std::optional<unsigned> readRelease(StringRef home) {
  auto file = MemoryBuffer::getFile(home + "/release");
  if (!file)
    return std::nullopt;
  for (StringRef line : split((*file)->getBuffer(), '\n')) {
    if (!line.consume_front("JAVA_VERSION=\""))
      continue;
    line.consume_front("1."); // Java 8 calls itself 1.8.
    if (unsigned release = 0; !line.consumeInteger(10, release))
      return release;
  }
  return std::nullopt;
}

static bool hasImage(StringRef home) { return fs::is_regular_file(home + "/lib/modules"); }

static Expected<std::string> checkChosenJdk(StringRef home, StringRef chosenBy) {
  auto fail = [&](const Twine &cause) {
    return inputError(home + " (from " + chosenBy + ")", cause);
  };
  if (!fs::is_directory(home))
    return fail("no such folder");
  std::optional<unsigned> release = readRelease(home);
  if (!release)
    return fail("not a JDK: it has no 'release' file that gives a version");
  if (*release != javaRelease)
    return fail("this is JDK " + Twine(*release) + ", and jaot needs JDK " + Twine(javaRelease));
  if (!hasImage(home))
    return fail("not a JDK: it has no lib/modules");
  return home.str();
}

static void addHomesOnPath(std::vector<std::string> &homes) {
  std::string path = environment("PATH");
  for (StringRef folder : split(path, ':'))
    if (SmallString<256> java; !fs::real_path(folder + "/java", java))
      homes.emplace_back(sys::path::parent_path(sys::path::parent_path(java)));
}

static std::vector<std::string> usualFolders() {
  if (std::optional<std::string> folders = sys::Process::GetEnv("JAOT_JDK_FOLDERS")) {
    auto parts = split(*folders, ':');
    return {parts.begin(), parts.end()};
  }
  std::vector<std::string> folders = {"/usr/lib/jvm", "/usr/lib64/jvm", "/usr/java", "/opt/java",
                                      "/opt"};
  if (SmallString<128> user; sys::path::home_directory(user))
    for (StringRef folder : {"/.jdks", "/.sdkman/candidates/java", "/.local/share/jaot"})
      folders.push_back((user + folder).str());
  return folders;
}

static void addHomesIn(StringRef folder, std::vector<std::string> &homes) {
  std::vector<std::string> children;
  std::error_code error;
  for (fs::directory_iterator it(folder, error), end; !error && it != end; it.increment(error))
    children.push_back(it->path());
  sort(children);
  for (const std::string &child : children) {
    homes.push_back(child);
    homes.push_back(child + "/lib/jvm"); // The layout of a conda environment.
  }
}

Expected<std::string> jaot::findJdk(StringRef requested) {
  if (!requested.empty())
    return checkChosenJdk(requested, "--jdk");
  if (std::string home = environment("JAOT_JDK"); !home.empty())
    return checkChosenJdk(home, "JAOT_JDK");

  std::vector<std::string> homes;
  if (std::string home = environment("JAVA_HOME"); !home.empty())
    homes.push_back(home);
  addHomesOnPath(homes);
  for (const std::string &folder : usualFolders())
    addHomesIn(folder, homes);

  std::string passedOver;
  for (const std::string &home : homes) {
    std::optional<unsigned> release = readRelease(home);
    if (release == javaRelease && hasImage(home))
      return home;
    if (release && release != javaRelease && passedOver.empty())
      passedOver = " (" + home + " is JDK " + utostr(*release) + ")";
  }
  std::string release = utostr(javaRelease);
  return createStringError("no JDK " + release + " was found" + passedOver +
                           "; install one, such as openjdk-" + release +
                           "-jdk-headless from apt or openjdk=" + release +
                           " from conda-forge, or name its folder with --jdk or JAOT_JDK");
}
