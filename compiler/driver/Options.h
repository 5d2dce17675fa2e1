// The command line as plain fields.

#ifndef JAOT_DRIVER_OPTIONS_H
#define JAOT_DRIVER_OPTIONS_H

#include "classpath/Launch.h"
#include "classpath/NativeImageConfig.h"
#include "classpath/Omissions.h"
#include "codegen/Processor.h"
#include "keep/ReflectMode.h"
#include "model/Target.h"
#include "opt/Level.h"
#include "opt/Pass.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace jaot {

enum class Emit : uint8_t { Executable, Nothing, Missing, Reachable, Branches, Ir, Llvm };

struct Options {
  /// The jar that names the main class, or empty.
  std::string jar;
  /// With wildcards expanded. It follows the `jar`, if there is one.
  std::vector<std::string> classPath;
  std::vector<std::string> modulePath;
  /// The value of -m, or empty.
  std::string mainModule;
  /// Java files to compile first. The first has the main class.
  std::vector<std::string> sources;
  /// A binary name. Empty if another input gives it, and in a library that has none.
  std::string mainClass;
  std::string output;
  Target target;
  std::string sysroot;
  /// The values of --export.
  std::vector<std::string> exports;
  /// Each ends in .html or .json.
  std::vector<std::string> reports;
  std::string jdk;
  /// Globs of the resources to leave out.
  std::vector<std::string> excludedResources;
  Omissions omissions;
  Emit emit = Emit::Executable;
  /// With --emit, print only the methods whose name starts with this.
  std::string only;
  /// With --emit=ir, print after each run of this pass, and not at the end.
  std::optional<opt::Pass> printedPass;
  /// Whether to verify the IR after each pass, and not only after the last.
  bool verifiesPasses = false;
  /// Print the chain of facts that makes this class, method, package or jar reachable.
  std::string why;
  /// The languages whose locale data is embedded. Empty for all.
  std::vector<std::string> locales;
  /// Charsets to embed whether or not the program names them, or "all".
  std::vector<std::string> charsets;
  keep::ReflectMode reflect = keep::ReflectMode::Auto;
  /// Classes and packages to keep for reflection.
  std::vector<std::string> keptPatterns;
  SkippedLauncher skippedLauncher = SkippedLauncher::None;
  opt::Level level = opt::Level::Speed;
  codegen::Processor processor;
  bool instruments = false;
  std::vector<std::string> profiles;
  /// The value of --train, or empty.
  std::string trainingCommand;
  /// Where an instrumented program writes, unless its environment says.
  std::string profileName = "jaot.profile";
  /// Zero for one on each core.
  unsigned jobs = 0;
  /// Completes "open, because", if the target is.
  std::string whyOpen;
  bool strips = false;
  bool quiet = false;
  bool usesCache = true;
  bool reportsTime = false;
  /// The defaults of the executable, such as -Xmx1g.
  std::vector<std::string> runtimeOptions;
  /// Whether its command line may start with more of them.
  bool takesLeadingOptions = true;
  NativeImageConfig nativeImage;
  /// Whether GraalVM's ImageInfo, which then comes first on the class path, says so.
  bool isImage = false;

  /// The path of a library's C header.
  std::string header() const;
};

/// Splits at ':', and replaces wildcards by jars. One in a folder that can't be read stays.
std::vector<std::string> expandClassPath(llvm::StringRef classPath);

/// Takes the arguments, with no @files among them. Gives nothing once it has answered --help or
/// --version.
llvm::Expected<std::optional<Options>> parseOptions(llvm::ArrayRef<std::string> words);

} // namespace jaot

#endif
