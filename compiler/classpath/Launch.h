// Reads from a jar how `java -jar` would start it.

#ifndef JAOT_CLASSPATH_LAUNCH_H
#define JAOT_CLASSPATH_LAUNCH_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace jaot {

/// A launcher that the executable does without, since it would define the program's classes anew.
enum class SkippedLauncher : uint8_t { None, Spring, SpringWithProperties, Quarkus };

/// What `java -jar` takes from a manifest to start a program.
struct Launch {
  /// A binary name.
  std::string mainClass;
  /// Add-Opens, Add-Exports and the settings of a launcher, as the options of the same meaning.
  std::vector<std::string> options;
  /// For Spring Boot, whose launcher is passed over: the folder with the classes and the jars.
  std::string bootFolder;
  /// For Quarkus, whose launcher is passed over too: the jars that it would load.
  std::vector<std::string> moreJars;
  /// Patterns of --keep for its application, since the main class is in a package of Quarkus.
  std::vector<std::string> ownClasses;
  SkippedLauncher skipped = SkippedLauncher::None;
};

llvm::Expected<Launch> readLaunch(llvm::StringRef jar, bool needsMainClass,
                                  llvm::function_ref<void(const llvm::Twine &)> warn);

} // namespace jaot

#endif
