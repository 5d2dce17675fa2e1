// The JDK parses generic signatures and annotations at run time, and looks their classes up by
// name. This puts those classes in the image, and describes the methods that enclose classes.

#ifndef JAOT_KEEP_MENTIONS_H
#define JAOT_KEEP_MENTIONS_H

#include "metadata/Metadata.h"

namespace jaot::jdk {

/// Calls `visit` with the internal name of each class in the annotations of a class and of its
/// members, and perhaps of a few more.
void forEachClassInAnnotations(const ClassFile &file, function_ref<void(StringRef)> visit);

class Mentions {
public:
  Mentions(World &world, Metadata &metadata) : world(world), metadata(metadata) {}

  /// Whether compiled code parses annotations.
  bool readsAnnotations() const;
  /// `mirrored` lists the classes whose mirror is in the image, and may only grow.
  void update(ArrayRef<Class *> mirrored);

private:
  bool isCompiled(StringRef owner, StringRef method) const;
  void keep(StringRef name, const char *reason);
  void readSignatures(Class &type);
  void describeEnclosingMethod(const Class &type);

  World &world;
  Metadata &metadata;
  size_t annotatedDone = 0;
  size_t enclosedDone = 0;
  size_t packagesDone = 0;
  llvm::DenseSet<const void *> signaturesRead;
};

} // namespace jaot::jdk

#endif
