#include "keep/Implementations.h"

namespace jaot::keep {

constexpr StringRef bundleClass = "java/util/ResourceBundle";
constexpr StringRef providerClass = "java/security/Provider";

/// No string names these. A logging configuration may, or the JDK joins the name from parts.
constexpr StringRef unnamedClasses[] = {
    "sun/security/provider/DSAKeyPairGenerator$Current",
    "sun/security/provider/DSAKeyPairGenerator$Legacy",
    "sun/net/www/content/text/Generic",
    "sun/net/www/content/text/plain",
    "java/util/logging/ConsoleHandler",
    "java/util/logging/FileHandler",
    "java/util/logging/MemoryHandler",
    "java/util/logging/SimpleFormatter",
    "java/util/logging/SocketHandler",
    "java/util/logging/StreamHandler",
    "java/util/logging/XMLFormatter",
};

/// Locale data is embedded as data, not as classes.
static bool isLocaleData(const Class &type) {
  return type.name.starts_with("sun/text/resources/") ||
         type.name.starts_with("sun/util/resources/");
}

Implementations::Implementations(const World &world, Retention &retention,
                                 ClassPathSubtypes &classPathSubtypes)
    : world(world), retention(retention), classPathSubtypes(classPathSubtypes) {
  watchCalls();
  world.events.onInstantiated(providerClass, [this](Class &provider) {
    hasClassPathProvider |= provider.origin == Origin::Application;
  });
  world.events.afterRound([this] { keepWanted(); });
}

void Implementations::want(StringRef baseName, Scope scope) {
  // A JDK that was trimmed with jlink may lack the module.
  Class *base = world.program.load(baseName).target;
  if (!base)
    return;
  Scope &widest = wanted[base];
  widest.isAlgorithm = scope.isAlgorithm;
  widest.inEveryModule |= scope.inEveryModule || baseName == bundleClass;
  searchImage();
}

void Implementations::watchCalls() {
  // A provider may take the name of an algorithm's class from a literal, at run time.
  world.events.onCall("java/lang/Class.getName", [this](Method &caller, ir::Instruction &call) {
    const Class &user = *caller.owner;
    Object *mirror = call.operand(0)->constantObject();
    if (mirror && user.origin != Origin::Application && user.super &&
        user.super->name == providerClass)
      addNamed(mirror->mirrored);
  });
  auto onLookup = [this](Method &caller, ir::Instruction &call) {
    const Class &user = *caller.owner;
    bool isConstant = llvm::any_of(call.operands, [&](ir::Instruction *operand) {
      return world.heap.isString(operand->resolved()->constantObject());
    });
    if (isConstant || user.origin == Origin::Application || user.module == "java.base")
      return;
    openModules.insert(user.module);
    searchImage();
  };
  world.events.onCall("java/lang/Class.forName", onLookup);
  // The JDK has many methods of this name that pass it on to a loader or to forName.
  world.events.onEveryInstruction([onLookup](Method &caller, ir::Instruction &instruction) {
    if (Method *callee = calleeOf(instruction); callee && callee->name == "loadClass")
      onLookup(caller, instruction);
  });
}

/// Only once something is wanted, since it loads each class that a string names.
void Implementations::searchImage() {
  if (std::exchange(searchesImage, true))
    return;
  for (StringRef name : unnamedClasses)
    addNamed(world.program.load(name).target);
  world.events.onObject("java/lang/String", [this](Object &string) { addNamedBy(string); });
}

void Implementations::addNamed(Class *type) {
  if (type)
    named.insert(type);
}

void Implementations::addNamedBy(const Object &string) {
  if (!world.events.isPredicting())
    return;
  ClassPath &classPath = world.program.classPath();
  std::string name = internalName(world.heap.textOf(string));
  // Some providers write the name of a nested class as source code would.
  size_t slash = name.rfind('/');
  if (slash != std::string::npos && !classPath.isInJdkPackage(name))
    name[slash] = '$';
  if (classPath.isInJdkPackage(name))
    if (Class *type = world.program.load(name).target; type && type->origin == Origin::Jdk)
      addNamed(type);
}

bool Implementations::isWanted(const Class &type) const {
  if (isLocaleData(type))
    return false;
  return openModules.contains(type.module) || llvm::any_of(wanted, [&](const auto &entry) {
           const auto &[base, scope] = entry;
           // ServiceLoader makes the JDK's security providers.
           return base->name != providerClass && type.isSubtypeOf(*base) &&
                  (scope.inEveryModule || type.module == "java.base" ||
                   type.module == base->module);
         });
}

void Implementations::keep(Class &type) {
  if (!kept.insert(&type).second)
    return;
  auto base = llvm::find_if(wanted.keys(), [&](Class *each) { return type.isSubtypeOf(*each); });
  auto scope = retention.becauseOf(
      "the JDK may make it by name" +
      (base == wanted.keys().end() ? "" : ", as a " + binaryName((*base)->name)));
  retention.keepByName(type);
  retention.keepMembers(type, {MemberKind::Constructor});
  if (Class *bundle = world.program.findLoaded(bundleClass);
      bundle && type.origin == Origin::Jdk && type.isSubtypeOf(*bundle))
    keepTranslations(type);
}

void Implementations::keepTranslations(const Class &bundle) {
  std::string prefix = (bundle.name + "_").str();
  for (StringRef name : classNamesIn(world.program.classPath().listJdkModule(bundle.module)))
    if (name.starts_with(prefix))
      keep(world.program.requireClass(name));
}

/// A search for a bundle loads the class of that name first, even if it is no bundle.
void Implementations::keepClassesBesideProperties() {
  for (StringRef name : world.program.classPath().listApplication())
    if (name.consume_back(".properties") && !name.contains('.') && !name.starts_with("["))
      if (Class *type = world.program.load(name).target)
        world.reachability.addObject(world.heap.mirror(*type), "a bundle has its name");
}

void Implementations::keepClassPathSubtypes(Class &base) {
  for (Class *type : classPathSubtypes.of(base))
    // One that is not public is kept too, so that it is refused as under a JVM.
    if (!type->is(AccAbstract))
      keep(*type);
}

void Implementations::keepWanted() {
  for (Class *type : named)
    if (!kept.contains(type) && isWanted(*type))
      keep(*type);

  for (auto [base, scope] : wanted) {
    // The class Security finds some of these by name.
    if (scope.isAlgorithm && kept.insert(base).second)
      retention.keepByName(*base);
    if ((scope.isAlgorithm && !hasClassPathProvider) || !searchedOnClassPath.insert(base).second)
      continue;
    keepClassPathSubtypes(*base);
    if (base->name == bundleClass)
      keepClassesBesideProperties();
  }
}

} // namespace jaot::keep
