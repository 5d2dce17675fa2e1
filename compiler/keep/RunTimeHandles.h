// Keeps what method handles and adapted var handles call. See docs/internals/method-handles.md.

#ifndef JAOT_KEEP_RUNTIMEHANDLES_H
#define JAOT_KEEP_RUNTIMEHANDLES_H

#include "desugar/Desugarer.h"
#include "keep/Retention.h"

namespace jaot::keep {

class RunTimeHandles {
public:
  RunTimeHandles(const World &world, Metadata &metadata, Retention &retention,
                 desugar::Desugarer &desugarer);

private:
  Value read(const Object &object, StringRef owner, StringRef field) const;
  /// The constants of VarHandle.AccessMode.
  SmallVector<Object *> allModes();
  std::string nameOf(const Object &mode) const;
  int32_t modesOf(Class &implementation);
  void keepAccessModes();
  void keepMemberOf(const Object &code);
  void keepExactCalls();

  World world;
  Metadata &metadata;
  Retention &retention;
  desugar::Desugarer &desugarer;

  /// Whether the program can make a handle that calls an overridden method.
  bool callsExactly = false;
  llvm::DenseSet<Method *> keptExactly;
};

} // namespace jaot::keep

#endif
