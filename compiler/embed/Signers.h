// Gives each class of a signed jar its signers, for the Java class Signers.

#ifndef JAOT_EMBED_SIGNERS_H
#define JAOT_EMBED_SIGNERS_H

#include "reach/World.h"

namespace jaot::embed {

class SignedClasses {
public:
  explicit SignedClasses(const World &world);

private:
  void describe(Object &mirror);

  World world;
  llvm::DenseMap<const Signers *, Object *> encodings;
};

} // namespace jaot::embed

#endif
