// The classes that can get to a reflective call whose class is known only at run time.

#ifndef JAOT_KEEP_CANDIDATES_H
#define JAOT_KEEP_CANDIDATES_H

#include "ir/Ir.h"
#include "metadata/NameTable.h"
#include "llvm/ADT/StringSet.h"

namespace jaot::keep {

/// How a class can get there. All but the first are for classes of the JDK.
enum class Route : uint8_t {
  ClassPath,
  /// A class-path candidate extends or implements it.
  Inherited,
  /// Class-path code names it by a literal or a string.
  Named,
  /// Class-path code calls it, or a class-path candidate has it in a signature or an annotation.
  Mentioned,
  /// It has instances, so getClass can give it.
  Instantiated,
  /// Class-path code has its name, but seems only to compare it. No code is kept for this.
  Listed,
};

/// Whether the program can have the class's Class object without an instance: from its own code, a
/// literal or a string.
inline bool isNamedByProgram(Route route) {
  return route == Route::ClassPath || route == Route::Inherited || route == Route::Named;
}

/// Whether class-path code refers to the class in any way.
inline bool isKnownToProgram(Route route) {
  return isNamedByProgram(route) || route == Route::Mentioned;
}

/// A class is listed once for each route, and its supertypes are listed too.
struct Candidate {
  Class *type;
  Route route;
};

class Candidates {
public:
  Candidates(World &world, NameTable &names) : world(world), names(names) {}

  void setMainClass(Class &type) { mainClass = &type; }
  /// Notes the constants and calls of an instruction in class-path code.
  void addProgramCode(const ir::Instruction &instruction);

  /// The lists may only grow from call to call, and so does the result.
  ArrayRef<Candidate> update(ArrayRef<Class *> mirrored, ArrayRef<Class *> instantiated);
  /// Whether class-path code has this string, as of the last update.
  bool isProgramString(StringRef text) const { return programStrings.contains(text); }

private:
  void add(Class *type, Route route);
  void addMentionedBy(const Class &type);
  void addWithPrefix(StringRef prefix, bool withSubpackages);
  void addIfOnClassPath(StringRef name);
  void addNamedInResource(StringRef file);
  void addNamedByProgram(Object &string);
  bool isLikelyLoaded(const Object &name, const Class &type) const;
  void start();

  World &world;
  NameTable &names;
  Class *mainClass = nullptr;
  bool isStarted = false;

  std::vector<Candidate> found;
  llvm::DenseSet<std::pair<const Class *, unsigned>> known;
  size_t foundDone = 0;
  llvm::StringSet<> classPathNames;
  llvm::SetVector<Object *> programConstants;
  llvm::StringSet<> programStrings;
  /// Those that class-path code passes to itself or stores in a field.
  llvm::DenseSet<const Object *> handedOn;
  /// The strings that name classes.
  std::vector<std::pair<Object *, Class *>> listed;
  llvm::SetVector<const Method *> calledByProgram;
  size_t callsDone = 0;
  llvm::StringSet<> packagesCalled;
  size_t programConstantsDone = 0;
  size_t mirroredDone = 0;
  size_t instantiatedDone = 0;
  size_t objectsDone = 0;
};

} // namespace jaot::keep

#endif
