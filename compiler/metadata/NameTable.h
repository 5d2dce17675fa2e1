// The compiler's side of jaot.reflect.ClassNames: which names find a class, and which existed.

#ifndef JAOT_METADATA_NAMETABLE_H
#define JAOT_METADATA_NAMETABLE_H

#include "jdk/World.h"

namespace jaot::jdk {

/// What Class.forName would load for a binary name, or null.
Class *findByBinaryName(Program &program, StringRef name);

/// The internal names of the classes among a list of files.
std::vector<std::string> classNamesIn(ArrayRef<std::string> files);

/// A sorted int[] with the hash of each internal name.
Object &newNameHashes(Heap &heap, ArrayRef<std::string> names);

/// A hash table chained through the mirrors, so that it grows without leaving garbage in the image.
class NameTable {
public:
  explicit NameTable(World &world) : world(world) {}

  /// Loads a class that a lookup may ask for. If its file is there and it can't be loaded, the
  /// result is null and the lookup throws the same error.
  Class *load(StringRef internalName);
  /// The internal names on the class path that start with `prefix`, sorted.
  ArrayRef<std::string> classPathNamesWith(StringRef prefix);

  /// Whether compiled code looks names up.
  bool isUsed() const;
  /// Enters the classes if compiled code looks names up. `mirrored` may only grow.
  void update(ArrayRef<Class *> mirrored);

private:
  void enterFailures();

  World &world;
  std::optional<std::vector<std::string>> classPathNames;
  llvm::MapVector<StringRef, const LinkError *> failures;
  size_t failuresEntered = 0;
  Object *buckets = nullptr;
  size_t entered = 0;
};

} // namespace jaot::jdk

#endif
