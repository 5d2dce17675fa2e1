#include "keep/IndirectReflection.h"

#include "llvm/ADT/STLExtras.h"

namespace jaot::jdk {
namespace {

/// Code that makes instances of a type from class names in properties or configuration files.
struct ExtensionPoint {
  StringRef maker;
  StringRef type;
};

constexpr ExtensionPoint extensionPoints[] = {
    {"java/io/ObjectInputFilter$Config", "java/util/function/BinaryOperator"},
    {"java/sql/DriverManager", "java/sql/Driver"},
    {"java/util/logging/LogManager", "java/util/logging/Filter"},
    {"java/util/logging/LogManager", "java/util/logging/Formatter"},
    {"java/util/logging/LogManager", "java/util/logging/Handler"},
    {"java/util/logging/LogManager", "java/util/logging/LogManager"},
    {"java/util/prefs/Preferences", "java/util/prefs/PreferencesFactory"},
    {"javax/naming/spi/NamingManager", "javax/naming/spi/InitialContextFactory"},
    {"javax/naming/spi/NamingManager", "javax/naming/spi/ObjectFactory"},
    {"javax/security/auth/login/LoginContext", "javax/security/auth/spi/LoginModule"},
    {"javax/xml/parsers/FactoryFinder", "javax/xml/parsers/DocumentBuilderFactory"},
    {"javax/xml/parsers/FactoryFinder", "javax/xml/parsers/SAXParserFactory"},
    {"javax/xml/stream/FactoryFinder", "javax/xml/stream/XMLEventFactory"},
    {"javax/xml/stream/FactoryFinder", "javax/xml/stream/XMLInputFactory"},
    {"javax/xml/stream/FactoryFinder", "javax/xml/stream/XMLOutputFactory"},
    {"javax/xml/transform/FactoryFinder", "javax/xml/transform/TransformerFactory"},
};

struct Api {
  bool operator==(const Method &method) const {
    return method.name == name && method.owner->name == owner;
  }

  StringRef owner;
  StringRef name;
};

/// These find classes by name, and call their public constructors and methods.
constexpr Api introspectors[] = {
    {"java/beans/EventHandler", "create"},
    {"java/beans/Expression", "<init>"},
    {"java/beans/Introspector", "getBeanInfo"},
    {"java/beans/PropertyDescriptor", "<init>"},
    {"java/beans/Statement", "<init>"},
    {"java/beans/XMLDecoder", "<init>"},
    {"java/beans/XMLEncoder", "<init>"},
    {"javax/management/MBeanServer", "createMBean"},
    {"javax/management/MBeanServer", "registerMBean"},
    {"javax/management/StandardMBean", "<init>"},
};

/// These find the classes that a descriptor names.
constexpr Api resolvers[] = {
    {"java/lang/constant/ClassDesc", "resolveConstantDesc"},
    {"java/lang/constant/MethodTypeDesc", "resolveConstantDesc"},
    {"java/lang/invoke/MethodType", "fromMethodDescriptorString"},
};

constexpr Api definers[] = {
    {"java/lang/ClassLoader", "defineClass"},
    {"java/lang/ModuleLayer", "defineModulesWithManyLoaders"},
    {"java/lang/ModuleLayer", "defineModulesWithOneLoader"},
    {"java/lang/invoke/MethodHandles$Lookup", "defineClass"},
    {"java/lang/invoke/MethodHandles$Lookup", "defineHiddenClass"},
    {"java/lang/invoke/MethodHandles$Lookup", "defineHiddenClassWithClassData"},
    {"java/net/URLClassLoader", "<init>"},
    {"java/net/URLClassLoader", "newInstance"},
    {"java/security/SecureClassLoader", "defineClass"},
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

void forEachCallWithin(const Method &method, CallSink add) {
  for (auto [maker, type] : extensionPoints)
    if (method.owner->name == maker) {
      add({.use = ClassUse::Find, .supertype = type});
      add({.members = {.kind = MemberKind::Constructor, .parameterCount = 0}, .supertype = type});
    }
  // Libraries reach this one through reflection, so its callers are not to be seen.
  if (Api{"sun/misc/Unsafe", "allocateInstance"} == method)
    add({.use = ClassUse::Allocate});
}

void forEachCallBehind(const Method &callee, CallSink add) {
  if (llvm::is_contained(resolvers, callee))
    add({.use = ClassUse::Find});
  bool introspects = llvm::is_contained(introspectors, callee) || compilesStyleSheet(callee);
  // A provider names the class of each algorithm.
  if (!introspects && Api{"java/security/Provider", "<init>"} != callee)
    return;
  add({.use = ClassUse::Find});
  add({.members = {.kind = MemberKind::Constructor, .publicOnly = true}});
  if (introspects)
    add({.members = {.kind = MemberKind::Method, .publicOnly = true}});
}

bool definesClasses(const Method &callee) { return llvm::is_contained(definers, callee); }

} // namespace jaot::jdk
