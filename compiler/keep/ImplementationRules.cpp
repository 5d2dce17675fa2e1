// Keeps the classes that the JDK makes from a name in a table or a setting: security algorithms,
// resource bundles, log handlers, XML factories. Such a name is a string in the image, or else the
// class is on the class path.

#include "embed/Rules.h"
#include "keep/ClassPathSubtypes.h"
#include "keep/Reflection.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

namespace jaot::jdk {
namespace {

/// Once a method of `owner` whose name starts with `method` is reachable, subtypes of `base` are
/// kept.
struct Lookup {
  StringRef owner;
  StringRef method;
  StringRef base;
};

/// The security engines whose algorithms extend the class of the same name with "Spi" added.
constexpr StringRef engines[] = {
    "java/security/AlgorithmParameterGenerator",
    "java/security/AlgorithmParameters",
    "java/security/KeyFactory",
    "java/security/KeyPairGenerator",
    "java/security/KeyStore",
    "java/security/MessageDigest",
    "java/security/SecureRandom",
    "java/security/Signature",
    "java/security/cert/CertPathBuilder",
    "java/security/cert/CertPathValidator",
    "java/security/cert/CertStore",
    "java/security/cert/CertificateFactory",
    "javax/crypto/Cipher",
    "javax/crypto/ExemptionMechanism",
    "javax/crypto/KDF",
    "javax/crypto/KEM",
    "javax/crypto/KeyAgreement",
    "javax/crypto/KeyGenerator",
    "javax/crypto/Mac",
    "javax/crypto/SecretKeyFactory",
    "javax/net/ssl/KeyManagerFactory",
    "javax/net/ssl/SSLContext",
    "javax/net/ssl/TrustManagerFactory",
    "javax/security/auth/login/Configuration",
    "javax/smartcardio/TerminalFactory",
};

constexpr Lookup otherAlgorithms[] = {
    {"java/security/SecureRandom", "getDefaultPRNG", "java/security/SecureRandomSpi"},
    {"javax/security/sasl/Sasl", "createSaslClient", "javax/security/sasl/SaslClientFactory"},
    {"javax/security/sasl/Sasl", "createSaslServer", "javax/security/sasl/SaslServerFactory"},
    {"javax/security/sasl/Sasl", "getSaslClient", "javax/security/sasl/SaslClientFactory"},
    {"javax/security/sasl/Sasl", "getSaslServer", "javax/security/sasl/SaslServerFactory"},
    {"javax/xml/crypto/dsig/TransformService", "getInstance",
     "javax/xml/crypto/dsig/TransformService"},
    {"javax/xml/crypto/dsig/XMLSignatureFactory", "getInstance",
     "javax/xml/crypto/dsig/XMLSignatureFactory"},
    {"javax/xml/crypto/dsig/keyinfo/KeyInfoFactory", "getInstance",
     "javax/xml/crypto/dsig/keyinfo/KeyInfoFactory"},
    {"sun/security/jgss/ProviderList", "getMechFactory", "sun/security/jgss/spi/MechanismFactory"},
};

constexpr StringRef bundleClass = "java/util/ResourceBundle";
constexpr StringRef providerClass = "java/security/Provider";
constexpr StringRef logManager = "java/util/logging/LogManager";

constexpr Lookup settings[] = {
    {bundleClass, "getBundle", bundleClass},
    {logManager, "<init>", logManager},
    {logManager, "createLoggerHandlers", "java/util/logging/Handler"},
    {logManager, "getFilterProperty", "java/util/logging/Filter"},
    {logManager, "getFormatterProperty", "java/util/logging/Formatter"},
    {"javax/management/MBeanServerFactory", "newBuilder", "javax/management/MBeanServerBuilder"},
    {"java/net/URL", "lookupViaProperty", "java/net/URLStreamHandler"},
    {"java/net/URLConnection", "lookupContentHandlerClassFor", "java/net/ContentHandler"},
    {"javax/security/auth/login/Configuration", "getConfiguration",
     "javax/security/auth/login/Configuration"},
    {"javax/security/cert/X509Certificate", "getInst", "javax/security/cert/X509Certificate"},
    {"sun/security/x509/OIDMap", "getClass", "sun/security/x509/Extension"},
    {"javax/security/auth/login/LoginContext", "invoke", "javax/security/auth/spi/LoginModule"},
    {"sun/security/jca/ProviderConfig", "doLoadProvider", providerClass},
};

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
bool isLocaleData(const Class &type) {
  return type.name.starts_with("sun/text/resources/") ||
         type.name.starts_with("sun/util/resources/");
}

class ImplementationRules final : public ReachHooks {
public:
  ImplementationRules(const World &world, Reflection &reflection);

  void onMethod(Method &method) override;
  void onInstruction(Method &method, ir::Instruction &instruction) override;
  void onInstantiated(Class &type) override;
  void afterRound() override;

private:
  struct Trigger {
    Lookup lookup;
    bool isAlgorithm;
  };
  struct Wanted {
    bool isAlgorithm = false;
    /// If not, only java.base and the module of the base type count.
    bool inEveryModule = false;
    bool isClassPathDone = false;
  };

  void addTrigger(const Lookup &lookup, bool isAlgorithm);
  void fireTriggers(const Method &method, bool isCalledByProgram);
  void want(const Trigger &trigger, bool inEveryModule);
  void findNamedJdkClasses();
  bool isWanted(const Class &type) const;
  void keep(Class &type);
  void keepTranslations(const Class &bundle);
  void keepClassesBesideProperties();
  void keepClassPathSubtypes(Class &base);

  World world;
  Reflection &reflection;
  llvm::StringMap<SmallVector<Trigger, 1>> triggersByOwner;
  llvm::MapVector<Class *, Wanted> wanted;
  /// JDK modules whose code looks up a class by a name that is not constant.
  llvm::StringSet<> openModules;
  bool hasClassPathProvider = false;

  llvm::SetVector<Class *> named;
  size_t objectsDone = 0;
  llvm::DenseSet<Class *> kept;
  ClassPathSubtypes classPathSubtypes{world.program};
};

ImplementationRules::ImplementationRules(const World &world, Reflection &reflection)
    : world(world), reflection(reflection) {
  for (StringRef engine : engines)
    addTrigger({engine, "getInstance", world.program.save(engine + "Spi")}, true);
  for (const Lookup &lookup : otherAlgorithms)
    addTrigger(lookup, true);
  for (const Lookup &lookup : settings)
    addTrigger(lookup, false);
}

void ImplementationRules::addTrigger(const Lookup &lookup, bool isAlgorithm) {
  triggersByOwner[lookup.owner].push_back({lookup, isAlgorithm});
}

void ImplementationRules::want(const Trigger &trigger, bool inEveryModule) {
  // A JDK that was trimmed with jlink may lack the module.
  Class *base = world.program.load(trigger.lookup.base).target;
  if (!base)
    return;
  Wanted &entry = wanted[base];
  entry.isAlgorithm = trigger.isAlgorithm;
  entry.inEveryModule |= inEveryModule;
}

void ImplementationRules::fireTriggers(const Method &method, bool isCalledByProgram) {
  if (auto found = triggersByOwner.find(method.owner->name); found != triggersByOwner.end())
    for (const Trigger &trigger : found->second)
      if (method.name.starts_with(trigger.lookup.method))
        want(trigger, isCalledByProgram || trigger.lookup.base == bundleClass);
}

void ImplementationRules::onMethod(Method &method) { fireTriggers(method, false); }

void ImplementationRules::onInstruction(Method &method, ir::Instruction &instruction) {
  const Method *callee = calleeOf(instruction);
  if (!callee)
    return;
  const Class &caller = *method.owner;
  if (caller.origin == Origin::Application) {
    fireTriggers(*callee, true);
    // With a Service in hand, the program can make an algorithm of any type.
    if (instruction.op == ir::Op::CallVirtual && callee->name == "newInstance" &&
        callee->owner->name == "java/security/Provider$Service") {
      for (StringRef engine : engines)
        want(triggersByOwner[engine].front(), true);
      for (const Lookup &lookup : otherAlgorithms)
        want({lookup, true}, true);
    }
  } else if (callee->name == "getName" && callee->owner->name == "java/lang/Class") {
    // A provider may take the name of an algorithm's class from a literal, at run time.
    Object *mirror = instruction.operands.front()->resolved()->constantObject();
    if (mirror && mirror->mirrored && caller.super && caller.super->name == providerClass)
      named.insert(mirror->mirrored);
  } else if (caller.module != "java.base" &&
             (callee->name == "loadClass" ||
              (callee->name == "forName" && callee->owner->name == "java/lang/Class"))) {
    if (llvm::none_of(instruction.operands, [](ir::Instruction *operand) {
          return isString(operand->resolved()->constantObject());
        }))
      openModules.insert(caller.module);
  }
}

void ImplementationRules::onInstantiated(Class &type) {
  if (type.origin != Origin::Application)
    return;
  for (const Class *super = type.super; super; super = super->super)
    hasClassPathProvider |= super->name == providerClass;
}

void ImplementationRules::findNamedJdkClasses() {
  for (ArrayRef<Object *> objects = world.reachability.objects(); objectsDone < objects.size();) {
    Object *object = objects[objectsDone++];
    if (!isString(object))
      continue;
    std::string name = internalName(world.heap.textOf(*object));
    // Some providers write the name of a nested class as source code would.
    size_t slash = name.rfind('/');
    if (slash != std::string::npos && !world.program.classPath().isInJdkPackage(name))
      name[slash] = '$';
    if (world.program.classPath().isInJdkPackage(name))
      if (Class *type = world.program.load(name).target; type && type->origin == Origin::Jdk)
        named.insert(type);
  }
}

bool ImplementationRules::isWanted(const Class &type) const {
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

void ImplementationRules::keep(Class &type) {
  if (!kept.insert(&type).second)
    return;
  reflection.keepByName(type);
  reflection.keepConstructors(type);
  if (Class *bundle = world.program.findLoaded(bundleClass);
      bundle && type.origin == Origin::Jdk && type.isSubtypeOf(*bundle))
    keepTranslations(type);
}

void ImplementationRules::keepTranslations(const Class &bundle) {
  std::string prefix = (bundle.name + "_").str();
  for (StringRef name : classNamesIn(world.program.classPath().listJdkModule(bundle.module)))
    if (name.starts_with(prefix))
      keep(world.program.requireClass(name));
}

/// A search for a bundle loads the class of that name first, even if it is no bundle.
void ImplementationRules::keepClassesBesideProperties() {
  for (StringRef name : world.program.classPath().listApplication())
    if (name.consume_back(".properties") && !name.contains('.') && !name.starts_with("["))
      if (Class *type = world.program.load(name).target)
        world.reachability.addObject(world.heap.mirror(*type), "a bundle has its name");
}

void ImplementationRules::keepClassPathSubtypes(Class &base) {
  for (Class *type : classPathSubtypes.of(base))
    if (!type->is(AccAbstract) && type->is(AccPublic))
      keep(*type);
}

void ImplementationRules::afterRound() {
  if (wanted.empty() && openModules.empty())
    return;
  findNamedJdkClasses();
  for (StringRef name : unnamedClasses)
    if (Class *type = world.program.load(name).target)
      named.insert(type);
  for (Class *type : named)
    if (!kept.contains(type) && isWanted(*type))
      keep(*type);

  for (auto &[base, scope] : wanted) {
    // Security finds some of these by name.
    if (scope.isAlgorithm && kept.insert(base).second)
      reflection.keepByName(*base);
    if (scope.isClassPathDone || (scope.isAlgorithm && !hasClassPathProvider))
      continue;
    scope.isClassPathDone = true;
    keepClassPathSubtypes(*base);
    if (base->name == bundleClass)
      keepClassesBesideProperties();
  }
}

} // namespace

std::unique_ptr<ReachHooks> makeImplementationRules(const World &world, Reflection &reflection) {
  return std::make_unique<ImplementationRules>(world, reflection);
}

} // namespace jaot::jdk
