// Sends some of the JDK's calls to leaner methods that behave the same. Each of these calls would
// otherwise bring a large part of the class library into every program.

#ifndef JAOT_JDK_CUTPOINTS_H
#define JAOT_JDK_CUTPOINTS_H

#include "jdk/World.h"

namespace jaot::jdk {

class CutPoints : public ReachHooks {
public:
  explicit CutPoints(const World &world) : world(world) {}

  void onMethod(Method &method) override;
  void onInstruction(Method &method, ir::Instruction &instruction) override;

private:
  bool isPlainFormat(const ir::Instruction &call) const;
  bool isPlainSplit(const ir::Instruction &call) const;
  void redirect(const Method &caller, ir::Instruction &call, StringRef name);

  World world;
};

} // namespace jaot::jdk

#endif
