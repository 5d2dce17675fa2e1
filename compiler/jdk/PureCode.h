// The parts of the class library that an application's initialiser may use at build time, beyond
// those whose purity the interpreter sees for itself.

#ifndef JAOT_JDK_PURECODE_H
#define JAOT_JDK_PURECODE_H

#include "keep/Reflection.h"

namespace jaot::jdk {

class PureCode final : public PurityRules {
public:
  PureCode(const World &world, ir::Library &library, Reflection &reflection)
      : world(world), library(library), reflection(reflection) {}

  bool allowsNative(const Method &native, const Method &caller) override;
  bool trusts(const Method &method) override;
  bool holdsConstantArray(const Field &field) override;
  void admit(Method &method) override;

private:
  World world;
  ir::Library &library;
  Reflection &reflection;
  llvm::DenseMap<const Method *, bool> allowed;
  llvm::DenseMap<const Method *, bool> trusted;
  llvm::DenseSet<const Method *> admitted;
};

} // namespace jaot::jdk

#endif
