// Gives the native methods of a program bodies that call JNI: see docs/internals/foreign.md.
// Those of the JDK get theirs from patches, and it reports the ones that have none.

#ifndef JAOT_JDK_NATIVEMETHODS_H
#define JAOT_JDK_NATIVEMETHODS_H

#include "jdk/World.h"

namespace jaot::jdk {

class NativeMethods final : public ReachHooks {
public:
  explicit NativeMethods(World &world) : world(world) {}

  /// For LinkHooks::editClass.
  void addBodies(Class &type);

  void onInstruction(Method &method, ir::Instruction &instruction) override;

  /// After the analysis: one for each module with natives that can be reached and have no body.
  std::vector<std::string> warnings() const;

private:
  void pushFunction(Assembler &code, Method &native);
  void callFunction(Assembler &code, Method &native);

  World &world;
};

} // namespace jaot::jdk

#endif
