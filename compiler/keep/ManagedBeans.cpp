#include "keep/ManagedBeans.h"

#include "classfile/Annotations.h"

namespace jaot::keep {

/// Besides beans, JMX reflects on the subclasses of these.
constexpr StringRef reflectedClasses[] = {
    "javax/management/StandardMBean", "javax/management/MBeanInfo",
    "javax/management/MBeanFeatureInfo", "javax/management/openmbean/OpenType",
    "javax/management/NotificationBroadcasterSupport"};

/// The last Class among the parameters of these is the interface of a bean.
constexpr NamePattern interfaceTakers[] = {
    "java/lang/management/ManagementFactory.newPlatformMXBeanProxy",
    "javax/management/JMX.new*",
    "javax/management/MBeanServerInvocationHandler.newProxyInstance",
    "javax/management/StandardEmitterMBean.<init>",
    "javax/management/StandardMBean.<init>",
};

static bool isBeanInterface(const Class &type) {
  if (type.name.ends_with("MBean") || type.name.ends_with("MXBean"))
    return true;
  return type.origin == Origin::Application && type.file &&
         llvm::any_of(readAnnotations(type.file->attributes, type.file->constants),
                      [](const Annotation &annotation) {
                        return annotation.type == "Ljavax/management/MXBean;";
                      });
}

ManagedBeans::ManagedBeans(const World &world) : world(world) {
  for (NamePattern taker : interfaceTakers)
    world.events.onMethod(taker, [this](Method &method) { watchInterfaceOf(method); });
}

void ManagedBeans::watchInterfaceOf(Method &method) {
  Signature signature(method.descriptor);
  auto backwards = llvm::reverse(signature.parameters);
  auto last = llvm::find(backwards, "Ljava/lang/Class;");
  if (!method.is(AccPublic) || last == backwards.end())
    return;
  size_t index = method.parameters.size() - 1 - (last - backwards.begin());
  world.events.onArgument(method, index, [this](std::optional<Value> constant, Method &) {
    Object *mirror = constant ? constant->asObject() : nullptr;
    if (mirror && namedInterfaces.insert(mirror->mirrored) && keepsBeans)
      keepNamedInterface(*mirror->mirrored);
  });
}

void ManagedBeans::keepBeans() {
  keepsBeans = true;
  for (Class *interface : namedInterfaces)
    keepNamedInterface(*interface);
  world.events.onInstantiated([this](Class &type) { keepIfBean(type); });
}

void ManagedBeans::keepNamedInterface(Class &interface) {
  keep("keepInterface", interface);
  if (interface.isInterface())
    world.events.onInstantiated(interface.name, [this](Class &type) { keep("keepBean", type); });
}

void ManagedBeans::keepIfBean(Class &type) {
  bool isBean = false;
  for (Class *interface : type.allInterfaces) {
    if (interface->name == "javax/management/DynamicMBean") {
      isBean = true;
    } else if (isBeanInterface(*interface)) {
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

} // namespace jaot::keep
