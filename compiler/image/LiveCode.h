// The methods that are still called after inlining, and so are compiled.

#ifndef JAOT_IMAGE_LIVECODE_H
#define JAOT_IMAGE_LIVECODE_H

#include "reach/Reachability.h"

namespace jaot::image {

struct LiveCode {
  LiveCode(ArrayRef<Method *> roots, Heap &heap, const Reachability &reachability);

  /// Sorted by name.
  std::vector<Method *> methods;
  /// Those whose address is in an object, as that of a stub for reflection is. Few of them run.
  llvm::DenseSet<const Method *> addressed;
  /// For each method that a virtual call names, what each possible receiver selects.
  llvm::MapVector<Method *, llvm::DenseMap<const Class *, Method *>> selections;
};

} // namespace jaot::image

#endif
