#include "keep/IndirectReflection.h"

#include "llvm/ADT/STLExtras.h"

namespace jaot::keep {
namespace {

/// These find classes by name, and call their public constructors and methods.
constexpr NamePattern introspectors[] = {
    "java/beans/EventHandler.create",
    "java/beans/Expression.<init>",
    "java/beans/Introspector.getBeanInfo",
    "java/beans/PropertyDescriptor.<init>",
    "java/beans/Statement.<init>",
    "java/beans/XMLDecoder.<init>",
    "java/beans/XMLEncoder.<init>",
    "javax/management/MBeanServer.createMBean",
    "javax/management/MBeanServer.registerMBean",
    "javax/management/StandardMBean.<init>",
};

/// These find the classes that a descriptor names.
constexpr NamePattern resolvers[] = {
    "java/lang/constant/ClassDesc.resolveConstantDesc",
    "java/lang/constant/MethodTypeDesc.resolveConstantDesc",
    "java/lang/invoke/MethodType.fromMethodDescriptorString",
};

constexpr NamePattern definers[] = {
    "java/lang/ClassLoader.defineClass",
    "java/lang/ModuleLayer.defineModulesWithManyLoaders",
    "java/lang/ModuleLayer.defineModulesWithOneLoader",
    "java/lang/invoke/MethodHandles$Lookup.defineClass",
    "java/lang/invoke/MethodHandles$Lookup.defineHiddenClass",
    "java/lang/invoke/MethodHandles$Lookup.defineHiddenClassWithClassData",
    "java/net/URLClassLoader.<init>",
    "java/net/URLClassLoader.newInstance",
    "java/security/SecureClassLoader.defineClass",
};

/// A style sheet can call public members of any class, as extension functions.
bool compilesStyleSheet(const Method &callee) {
  StringRef owner = callee.owner->name;
  if (owner != "javax/xml/transform/TransformerFactory" &&
      owner != "javax/xml/transform/sax/SAXTransformerFactory")
    return false;
  return callee.name == "newTemplatesHandler" ||
         (callee.name.starts_with("new") &&
          callee.descriptor.starts_with("(Ljavax/xml/transform/Source;)"));
}

} // namespace

void forEachCallBehind(const Method &callee, CallSink add) {
  if (isAmong(callee, resolvers))
    add({.use = ClassUse::Find});
  bool introspects = isAmong(callee, introspectors) || compilesStyleSheet(callee);
  // A provider names the class of each algorithm.
  if (!introspects && !isNamed(callee, "java/security/Provider.<init>"))
    return;
  add({.use = ClassUse::Find});
  add({.members = {.kind = MemberKind::Constructor, .publicOnly = true}});
  if (introspects)
    add({.members = {.kind = MemberKind::Method, .publicOnly = true}});
}

bool definesClasses(const Method &callee) { return isAmong(callee, definers); }

} // namespace jaot::keep
