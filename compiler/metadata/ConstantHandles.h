// Turns the call of a constant direct method handle into a plain call or access, with no boxing.

#ifndef JAOT_METADATA_CONSTANTHANDLES_H
#define JAOT_METADATA_CONSTANTHANDLES_H

#include "reach/World.h"

namespace jaot {

class ConstantHandles {
public:
  explicit ConstantHandles(const World &world);

private:
  void bindCall(Method &method, ir::Instruction &instruction);
  Value read(const Object &object, StringRef owner, StringRef field) const;
  std::string descriptorOfCall(const Object &handle) const;
  /// Each gives the member that it uses, or null if the call must stay as it is.
  Member *emitCall(const Object &code, Assembler &body, StringRef descriptor) const;
  Member *emitAccess(const Object &code, Assembler &body, StringRef descriptor) const;

  World world;
};

} // namespace jaot

#endif
