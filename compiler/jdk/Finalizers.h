// Makes the constructors of a class with a finalizer register the new object. A program that
// constructs no such object carries nothing of finalization.

#ifndef JAOT_JDK_FINALIZERS_H
#define JAOT_JDK_FINALIZERS_H

#include "jdk/World.h"

namespace jaot::jdk {

class Finalizers : public ReachHooks {
public:
  explicit Finalizers(const World &world) : world(world) {}

  void onMethod(Method &method) override;

private:
  World world;
};

} // namespace jaot::jdk

#endif
