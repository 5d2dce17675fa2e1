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
  /// In an open build: those that are called or addressed but not compiled, and so need a thunk.
  llvm::DenseSet<const Method *> interpreted;
  /// For each method that a virtual call names, what each possible receiver selects. An open build
  /// lists no receivers, since any class may be one.
  llvm::MapVector<Method *, llvm::DenseMap<const Class *, Method *>> selections;
};

} // namespace jaot::image

#endif
