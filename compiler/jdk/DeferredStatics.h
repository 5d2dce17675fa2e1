// Lets a hot JDK class initialise at build time although a few of its static fields depend on the
// machine. The statements that assign those fields move out of the initialiser, and run when the
// program first uses one of them. The offsets and var handles of the class then stay constant.

#ifndef JAOT_JDK_DEFERREDSTATICS_H
#define JAOT_JDK_DEFERREDSTATICS_H

#include "jdk/World.h"

namespace jaot::jdk {

class DeferredStatics : public ReachHooks {
public:
  explicit DeferredStatics(const World &world) : world(world) {}

  /// Call as each class is linked.
  void splitInitializer(Class &type);

  void onMethod(Method &method) override;

private:
  Class &defineTrigger(Method &assignments);

  World world;
  /// For each deferred field, the synthetic class whose initialisation assigns it.
  llvm::DenseMap<const Field *, Class *> triggers;
};

} // namespace jaot::jdk

#endif
