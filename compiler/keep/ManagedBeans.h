// JMX reflects on the beans that it is given. Once a program can give it one, this class finds the
// types that may be beans, and jaot.management.ManagedTypes keeps their members.

#ifndef JAOT_KEEP_MANAGEDBEANS_H
#define JAOT_KEEP_MANAGEDBEANS_H

#include "reach/World.h"

namespace jaot::keep {

class ManagedBeans {
public:
  explicit ManagedBeans(const World &world);

  /// Call once JMX can be given a bean.
  void keepBeans();

private:
  void watchInterfaceOf(Method &method);
  void keepNamedInterface(Class &interface);
  void keepIfBean(Class &type);
  void keep(StringRef how, Class &type);

  World world;
  bool keepsBeans = false;
  /// The interfaces that the program names to JMX, which may be called anything.
  llvm::SetVector<Class *> namedInterfaces;
};

} // namespace jaot::keep

#endif
