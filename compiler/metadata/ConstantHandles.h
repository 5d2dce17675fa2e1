// Turns the call of a constant method handle into the plain calls and accesses that it stands for.

#ifndef JAOT_METADATA_CONSTANTHANDLES_H
#define JAOT_METADATA_CONSTANTHANDLES_H

#include "reach/World.h"

namespace jaot {

class ConstantHandles {
public:
  explicit ConstantHandles(const World &world);

private:
  void bindCall(Method &method, ir::Instruction &instruction);
  /// Null if the call is going to throw.
  Object *codeFor(Object &handle, const Method &call);

  World world;
  llvm::DenseMap<std::pair<const Object *, const Method *>, Method *> expansions;
};

} // namespace jaot

#endif
