// The compiler's side of jaot.reflect.ClassNames: which names find a class, and which existed.

#ifndef JAOT_METADATA_NAMETABLE_H
#define JAOT_METADATA_NAMETABLE_H

#include "reach/World.h"
#include "llvm/ADT/StringSet.h"

namespace jaot {

/// What Class.forName would load for a binary name, or null.
Class *findByBinaryName(Program &program, StringRef name);

/// The internal names of the classes among a list of files.
std::vector<std::string> classNamesIn(ArrayRef<std::string> files);

/// Parses a class of the class path without loading it. Null if it is absent or damaged, which is
/// an error only if the program needs it.
std::unique_ptr<ClassFile> peekAtClass(ClassPath &classPath, StringRef name);

/// A sorted int[] with the hash of each internal name.
Object &newNameHashes(Heap &heap, ArrayRef<std::string> names);

/// A hash table chained through the mirrors, so that it grows without leaving garbage in the image.
class NameTable {
public:
  explicit NameTable(const World &world);

  /// Loads a class that a lookup may ask for. If its file is there and it can't be loaded, the
  /// result is null and the lookup throws the same error.
  Class *load(StringRef internalName);
  /// The internal names on the class path that start with `prefix`, sorted.
  ArrayRef<std::string> classPathNamesWith(StringRef prefix);

  /// Whether compiled code looks names up.
  bool isUsed() const;

private:
  void defineNatives();
  void enterFailure(StringRef name, const LinkError &error);
  void enterClasses();

  World world;
  std::optional<std::vector<std::string>> classPathNames;
  llvm::StringSet<> failures;
  Object *buckets = nullptr;
  /// How many of the classes with a mirror are in the buckets.
  size_t entered = 0;
};

} // namespace jaot

#endif
