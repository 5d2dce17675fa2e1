// Fills the fields of java.lang.Class that a JVM would, and those that tie it to jaot's runtime.

#ifndef JAOT_METADATA_MIRRORS_H
#define JAOT_METADATA_MIRRORS_H

#include "reach/World.h"

namespace jaot {

class Mirrors {
public:
  explicit Mirrors(const World &world);

  /// Once the JDK has booted.
  void setApplicationLoader(Object &loader);

private:
  Field &field(StringRef name) const { return world.program.requireField("java/lang/Class", name); }
  void fill(Object &mirror);
  void prepareInitialization(Class &type);
  void defineModule(StringRef name, Object &module);
  void setModule(Object &mirror, Object &module);

  World world;
  /// The unnamed module of the application has the empty name.
  llvm::StringMap<Object *> modules;
};

} // namespace jaot

#endif
