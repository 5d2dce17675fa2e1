// The parts of the class library that an application's initialiser may use at build time, beyond
// those whose purity the interpreter sees for itself.

#ifndef JAOT_JDK_PURECODE_H
#define JAOT_JDK_PURECODE_H

#include "heap/Purity.h"
#include "llvm/ADT/DenseSet.h"

namespace jaot::jdk {

class PureCode final : public PurityRules {
public:
  /// `onAdmitted` gets each method of the application that runs at build time, once.
  explicit PureCode(std::function<void(Method &)> onAdmitted) : onAdmitted(std::move(onAdmitted)) {}

  bool allowsNative(const Method &native, const Method &caller) override;
  bool trusts(const Method &method) override;
  bool holdsConstantArray(const Field &field) override;
  void admit(Method &method) override;

private:
  std::function<void(Method &)> onAdmitted;
  llvm::DenseMap<const Method *, bool> allowed;
  llvm::DenseMap<const Method *, bool> trusted;
  llvm::DenseSet<const Method *> admitted;
};

} // namespace jaot::jdk

#endif
