// The JDK parses generic signatures and annotations at run time, and looks their classes up by
// name. This puts those classes in the image, and describes the methods that enclose classes.

#ifndef JAOT_KEEP_MENTIONS_H
#define JAOT_KEEP_MENTIONS_H

#include "keep/Retention.h"

namespace jaot::keep {

/// Calls `visit` with the internal name of each class in the annotations of a class and of its
/// members, and perhaps of a few more.
void forEachClassInAnnotations(const ClassFile &file, function_ref<void(StringRef)> visit);

/// Each of these takes a class that has a class file and a mirror in the image.
class Mentions {
public:
  Mentions(const World &world, Metadata &metadata, Retention &retention)
      : world(world), metadata(metadata), retention(retention) {}

  void keepAnnotations(Class &type);
  /// Those of the class, and of the members that are described so far.
  void keepSignatures(Class &type);
  void keepPackageInfo(Class &type);
  void describeEnclosingMethod(Class &type);

private:
  void keep(StringRef name, const char *reason);

  World world;
  Metadata &metadata;
  Retention &retention;
  llvm::DenseSet<const void *> signaturesRead;
};

} // namespace jaot::keep

#endif
