// JMX reflects on the beans that it is given. Once a program can give it one, this class finds the
// types that may be beans, and jaot.management.ManagedTypes keeps their members.

#ifndef JAOT_KEEP_MANAGEDBEANS_H
#define JAOT_KEEP_MANAGEDBEANS_H

#include "jdk/ArgumentWatcher.h"

namespace jaot::jdk {

class ManagedBeans final : public ReachHooks {
public:
  explicit ManagedBeans(World &world) : world(world) {}

  void onMethod(Method &method) override;
  void onInstruction(Method &method, ir::Instruction &instruction) override {
    arguments.onInstruction(method, instruction);
  }
  void onInstantiated(Class &type) override { instantiated.push_back(&type); }
  void afterRound() override;

private:
  void examine(Class &type);
  void keep(StringRef how, Class &type);

  World &world;
  ArgumentWatcher arguments;
  bool introspects = false;
  std::vector<Class *> instantiated;
  size_t examined = 0;
  /// The interfaces that the program names to JMX, which may be called anything.
  llvm::SetVector<Class *> namedInterfaces;
  size_t namedDone = 0;
};

} // namespace jaot::jdk

#endif
