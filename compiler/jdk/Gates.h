// Leaves out parts of the JDK that only certain arguments lead to.
//
// A gate is a static field of the support code, with a patch that runs the part only if the field
// is set. Nothing sets it at run time, so the analysis follows just the edge that its value
// selects. This class tells the support code of each argument that it finds, which may open a gate.

#ifndef JAOT_JDK_GATES_H
#define JAOT_JDK_GATES_H

#include "jdk/ArgumentWatcher.h"

namespace jaot::jdk {

struct GateInput;

class Gates final : public ReachHooks {
public:
  explicit Gates(World &world) : world(world) {}

  void onMethod(Method &method) override;
  void onInstruction(Method &method, ir::Instruction &instruction) override {
    arguments.onInstruction(method, instruction);
  }
  void afterRound() override { arguments.afterRound(); }

private:
  void report(const GateInput &input, std::optional<Value> argument, Method &source);

  World &world;
  ArgumentWatcher arguments;
};

} // namespace jaot::jdk

#endif
