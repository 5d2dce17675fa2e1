// Guesses which code of an open build is worth compiling although no compiled code calls it. A
// wrong guess costs size or time, and never an answer. docs/internals/open-world.md has the rules.

#ifndef JAOT_KEEP_PREDICTOR_H
#define JAOT_KEEP_PREDICTOR_H

#include "keep/Opening.h"
#include "keep/Retention.h"
#include "metadata/NameTable.h"

namespace jaot::keep {

class Predictor {
public:
  Predictor(const World &world, NameTable &names, Retention &retention, const Opening &opening)
      : world(world), names(names), retention(retention), opening(opening) {}

  /// The main class may be null. `profiled` has the full names of the methods that have run.
  void start(const Class *mainClass, ArrayRef<std::string> profiled);

private:
  void addMethodsOf(Class &type);
  void addPackageOf(const Class &mainClass);
  void addProfiled(StringRef fullName);
  void addNamed(StringRef text);
  void addNamedInAnnotation(StringRef name);
  void addInstancesOf(Class &type);
  void addUnnamedIn(Method &finder);
  void addNamedInResource(StringRef file);
  void addHandlesOf(Class &type);
  void addSerializationHooks();
  void addCommonMethods();

  World world;
  NameTable &names;
  Retention &retention;
  const Opening &opening;
  llvm::StringSet<> classPathNames;
  llvm::StringSet<> searchedPackages;
  llvm::DenseSet<const Class *> named, linkedAtRunTime;
  bool hasCommonMethods = false, serializes = false;
};

} // namespace jaot::keep

#endif
