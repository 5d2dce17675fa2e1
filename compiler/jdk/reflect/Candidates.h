// The classes that can get to a reflective call whose class is known only at run time.

#ifndef JAOT_JDK_REFLECT_CANDIDATES_H
#define JAOT_JDK_REFLECT_CANDIDATES_H

#include "jdk/reflect/NameTable.h"
#include "llvm/ADT/StringSet.h"

namespace jaot::jdk {

/// How a class can get there. All but the first are for classes of the JDK.
enum class Route : uint8_t {
  ClassPath,
  /// A class-path candidate extends or implements it.
  Inherited,
  /// Class-path code names it by a literal or a string.
  Named,
  /// A class-path candidate has it in a signature or an annotation.
  Mentioned,
  /// It has instances, so getClass can give it.
  Instantiated,
};

/// A class is listed once for each route, and its supertypes are listed too.
struct Candidate {
  Class *type;
  Route route;
};

class Candidates {
public:
  Candidates(World &world, NameTable &names) : world(world), names(names) {}

  void setMainClass(Class &type) { mainClass = &type; }
  /// A string or class literal in class-path code.
  void addProgramConstant(Object &constant);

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
  void addNamedByProgram(StringRef text);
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
  size_t programConstantsDone = 0;
  size_t mirroredDone = 0;
  size_t instantiatedDone = 0;
  size_t objectsDone = 0;
};

} // namespace jaot::jdk

#endif
