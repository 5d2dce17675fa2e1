// Gives the native methods of a program bodies that call their JNI functions. See docs/jni.md.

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

private:
  void pushFunction(Assembler &code, Method &native);
  void callFunction(Assembler &code, Method &native);

  World &world;
};

} // namespace jaot::jdk

#endif
