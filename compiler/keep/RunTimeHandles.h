// Keeps what method handles and adapted var handles call. See docs/internals/method-handles.md.

#ifndef JAOT_KEEP_RUNTIMEHANDLES_H
#define JAOT_KEEP_RUNTIMEHANDLES_H

#include "desugar/Desugarer.h"
#include "keep/Reflection.h"

namespace jaot::jdk {

class RunTimeHandles : public ReachHooks {
public:
  RunTimeHandles(World &world, Reflection &reflection, Desugarer &desugarer);

  void onMethod(Method &method) override;
  void onInstruction(Method &method, ir::Instruction &instruction) override;
  void onObject(Object &object) override;
  void afterRound() override;

private:
  Value read(const Object &object, StringRef owner, StringRef field) const;
  /// The constants of VarHandle.AccessMode.
  SmallVector<Object *> allModes();
  std::string nameOf(const Object &mode) const;
  int32_t modesOf(Class &implementation);
  void keepAccessModes();
  void keepExactCalls();

  World world;
  Reflection &reflection;
  Desugarer &desugarer;

  /// The access modes that are used through a method handle.
  llvm::SetVector<Object *> modes;
  size_t modesDone = 0;
  bool usesAllModes = false;
  /// Whether the program can make a handle that calls an overridden method.
  bool callsExactly = false;
  llvm::DenseSet<Method *> keptExactly;
};

} // namespace jaot::jdk

#endif
