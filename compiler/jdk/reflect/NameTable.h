// The compiler's side of jaot.reflect.ClassNames: which names find a class, and which existed.

#ifndef JAOT_JDK_REFLECT_NAMETABLE_H
#define JAOT_JDK_REFLECT_NAMETABLE_H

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

  /// Enters the classes if compiled code looks names up. `mirrored` may only grow.
  void update(ArrayRef<Class *> mirrored);

private:
  World &world;
  Object *buckets = nullptr;
  size_t entered = 0;
};

} // namespace jaot::jdk

#endif
