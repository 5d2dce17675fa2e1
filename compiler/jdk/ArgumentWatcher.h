// Finds the constants that can reach a parameter, such as the name in a look-up of a charset.

#ifndef JAOT_JDK_ARGUMENTWATCHER_H
#define JAOT_JDK_ARGUMENTWATCHER_H

#include "jdk/World.h"

namespace jaot::jdk {

/// Follows a parameter back through the callers that only pass on one of their own.
class ArgumentWatcher final : public ReachHooks {
public:
  /// Gets each constant, or nothing for a value that `source` computes.
  using Listener = std::function<void(std::optional<Value> constant, Method &source)>;

  /// The receiver counts as the first parameter.
  void watch(Method &method, size_t parameter, Listener listener);

  void onInstruction(Method &method, ir::Instruction &instruction) override;
  void afterRound() override;

private:
  struct Call {
    Method *caller;
    ir::Instruction *instruction;
  };
  struct Watch {
    Method *method;
    size_t parameter;
    size_t listener;
    /// How many of the calls of this name have been looked at.
    size_t callsSeen = 0;
  };

  void add(const Watch &watch);
  void trace(Method &caller, ir::Instruction &argument, size_t listener);

  std::vector<Listener> listeners;
  std::vector<Watch> watches;
  llvm::DenseMap<StringRef, std::vector<Call>> callsByName;
};

} // namespace jaot::jdk

#endif
