// One program on its way through the compiler: its classes, its objects and its analysis, with the
// knowledge of the JDK plugged into them.
//
// The parts are built from the bottom up, in the order of the members below. Each rule subscribes
// to the analysis as it is constructed, and gives the interpreter its natives. Rules that rewrite
// code come before those that read it.

#ifndef JAOT_DRIVER_COMPILATION_H
#define JAOT_DRIVER_COMPILATION_H

#include "driver/Options.h"
#include "embed/Resources.h"
#include "embed/Signers.h"
#include "embed/Text.h"
#include "jdk/Exports.h"
#include "jdk/Library.h"
#include "jdk/PureCode.h"
#include "jdk/UrlGates.h"
#include "keep/Predictor.h"
#include "keep/Rules.h"
#include "keep/RunTimeHandles.h"
#include "keep/Services.h"
#include "keep/SideRoads.h"
#include "metadata/ConstantHandles.h"
#include "metadata/Mirrors.h"

namespace jaot {

class Compilation {
public:
  Compilation(ClassPath &classPath, const Target &target);

  /// Starts the class library, and finds the main method.
  llvm::Error boot(const Options &options);
  /// After this, no class is loaded and no object enters the image. `profiled` has the full names
  /// of the methods that are known to run.
  llvm::Error analyse(const Options &options, ArrayRef<std::string> profiled);
  /// Whether the analysis has ended early, because only an open build will do.
  bool mustOpen() const { return !target.isOpenWorld && !opening.reason().empty(); }
  /// After the analysis.
  std::vector<std::string> warnings();

  const Target target;
  Program program;
  jdk::Library library{program, target};
  Heap heap{program, library.stringFields()};
  Interpreter interpreter{heap};
  Events events{program};
  Reachability reachability{heap, interpreter, library, events, target};
  const World world{program, heap, interpreter, reachability, events};

  Mirrors mirrors{world};
  ConstantHandles constantHandles{world};
  Metadata metadata{world};
  NameTable names{world};
  jdk::PureCode pureCode;
  jdk::UrlGates urlGates{world};
  keep::ClassPathSubtypes classPathSubtypes{program};
  keep::Opening opening{world, target};
  keep::Reflection reflection{world, metadata, names, opening};
  keep::Predictor predictor{world, names, reflection.retention, opening};
  std::optional<keep::SideRoads> sideRoads;
  keep::Rules rules{world, metadata, reflection.retention, opening, classPathSubtypes};
  keep::Services services{world, classPathSubtypes};
  keep::RunTimeHandles handles{world, metadata, reflection.retention, library.desugarer};
  embed::SignedClasses signedClasses{world};
  /// Where data that was packed before may be found.
  std::optional<Cache> cache;
  embed::Text text{world, cache};
  embed::Modules modules{world, library, opening};
  embed::Resources resources{world, reflection, modules, rules.homePaths, cache};
  jdk::Exports exports{program};

  /// The synthetic method that calls main. Null in a library.
  Method *start = nullptr;
  /// The methods that the runtime, compiled code or the host of a library calls.
  std::vector<Method *> roots;

private:
  llvm::Error setMainClass(StringRef name);

  Class *mainClass = nullptr;
};

} // namespace jaot

#endif
