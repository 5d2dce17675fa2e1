// How hard LLVM works on each method. Its back end is most of a build.

#ifndef JAOT_CODEGEN_EFFORT_H
#define JAOT_CODEGEN_EFFORT_H

#include "opt/Level.h"
#include "reach/Reachability.h"

namespace jaot::codegen {

enum class Effort : uint8_t {
  None,
  /// The fast instruction selector, and the good register allocator.
  Quick,
  /// The full selector, and a few passes on the IR.
  Light,
  /// The passes for loops too.
  Full,
};

llvm::DenseMap<const Method *, Effort>
chooseEfforts(ArrayRef<Method *> methods, const Reachability &reachability, opt::Level level);

} // namespace jaot::codegen

#endif
