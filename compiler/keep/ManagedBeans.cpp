#include "keep/ManagedBeans.h"

#include "classfile/Annotations.h"

namespace jaot::jdk {

/// Besides beans, JMX reflects on the subclasses of these.
constexpr StringRef reflectedClasses[] = {
    "javax/management/StandardMBean", "javax/management/MBeanInfo",
    "javax/management/MBeanFeatureInfo", "javax/management/openmbean/OpenType",
    "javax/management/NotificationBroadcasterSupport"};

static bool takesInterface(const Method &method) {
  StringRef owner = method.owner->name;
  return method.is(AccPublic) &&
         (method.isConstructor() ? owner.starts_with("javax/management/Standard")
                                 : method.name.starts_with("new") &&
                                       (owner == "javax/management/JMX" ||
                                        owner == "javax/management/MBeanServerInvocationHandler" ||
                                        owner == "java/lang/management/ManagementFactory"));
}

static bool isBeanInterface(const Class &type) {
  if (type.name.ends_with("MBean") || type.name.ends_with("MXBean"))
    return true;
  return type.origin == Origin::Application && type.file &&
         llvm::any_of(readAnnotations(type.file->attributes, type.file->constants),
                      [](const Annotation &annotation) {
                        return annotation.type == "Ljavax/management/MXBean;";
                      });
}

void ManagedBeans::onMethod(Method &method) {
  introspects |= method.owner->name == "com/sun/jmx/mbeanserver/MBeanIntrospector";
  if (!takesInterface(method) || !method.descriptor.contains("Ljava/lang/Class;"))
    return;
  // In each of them the last Class is the interface, and only flags and an emitter follow it.
  StringRef after = method.descriptor.rsplit("Ljava/lang/Class;").second.split(')').first;
  size_t following = after.count(';') + after.starts_with("Z");
  size_t index = method.parameters.size() - 1 - following;
  arguments.watch(method, index, [this](std::optional<Value> constant, Method &) {
    if (Object *mirror = constant ? constant->asObject() : nullptr)
      namedInterfaces.insert(mirror->mirrored);
  });
}

void ManagedBeans::afterRound() {
  arguments.afterRound();
  if (!introspects)
    return;
  while (namedDone < namedInterfaces.size()) {
    keep("keepInterface", *namedInterfaces[namedDone++]);
    // Classes that have been passed over may implement it.
    examined = 0;
  }
  while (examined < instantiated.size())
    examine(*instantiated[examined++]);
}

void ManagedBeans::examine(Class &type) {
  bool isBean = false;
  for (Class *interface : type.allInterfaces) {
    if (interface->name == "javax/management/DynamicMBean") {
      isBean = true;
    } else if (isBeanInterface(*interface) || namedInterfaces.contains(interface)) {
      keep("keepInterface", *interface);
      isBean = true;
    }
  }
  for (Class *ancestor = &type; ancestor; ancestor = ancestor->super)
    isBean |= llvm::is_contained(reflectedClasses, ancestor->name);
  if (isBean)
    keep("keepBean", type);
}

void ManagedBeans::keep(StringRef how, Class &type) {
  Method &keeper = world.program.requireMethod("jaot/management/ManagedTypes", how);
  // It fails on a signature that names an absent class, as JMX then will at run time.
  llvm::consumeError(world.interpreter.run(keeper, {&world.heap.mirror(type)}).takeError());
}

} // namespace jaot::jdk
