#include "keep/Rules.h"

#include "jdk/Gates.h"

namespace jaot::keep {

namespace {

enum Kept : uint8_t {
  /// The subject's class by name, and the constructors or methods that the subject names.
  Members,
  /// The subtypes of the subject that a string in the image names, and those of the class path.
  NamedSubtypes,
  /// The same, but those of the class path only if it has a security provider.
  Algorithms,
  /// Opens the build if the class path has a subtype of the subject. Those are too costly, and too
  /// rarely named, to keep them all.
  OpensForSubtypes,
  /// The members called `detail`, of the subtypes whose Class object is in the image.
  MembersOfMirrored,
  /// The same for the subtypes that have instances.
  MembersOfInstantiated,
  /// What the subject, a method in Java, chooses for each class that has instances.
  ChosenForInstances,
  /// The same for each class whose Class object is in the image.
  ChosenForMirrors,
  // For each class whose Class object is in the image: see Mentions.h.
  AnnotationClasses,
  SignatureClasses,
  PackageInfos,
  EnclosingMethods,
  /// The file or folder `detail`.
  HomeFiles,
};

} // namespace

struct Rule {
  /// The rule applies once one of these methods is reachable.
  NamePattern when;
  Kept kept;
  std::optional<NamePattern> subject = std::nullopt;
  StringRef detail = {};
};

constexpr NamePattern xmlSecurity =
    "com/sun/org/apache/xml/internal/security/utils/JavaUtils.newInstanceWithEmptyConstructor";

constexpr NamePattern introspector = "com/sun/jmx/mbeanserver/MBeanIntrospector";

/// A call of one of these lets a stream hold any object, unless it serves a key store of the JDK.
constexpr NamePattern serializers[] = {
    "java/io/ObjectInputStream.<init>",  "java/io/ObjectOutputStream.<init>",
    "java/io/ObjectStreamClass.lookup*", "java/security/SignedObject.<init>",
    "javax/crypto/SealedObject.<init>",  "sun/reflect/ReflectionFactory.getReflectionFactory"};
constexpr NamePattern keyStoreCode[] = {"com/sun/crypto/*", "java/io/Object*", "java/security/*",
                                        "javax/crypto/*", "sun/security/*"};
constexpr Rule anyStream = {"java/io/ObjectStreamClass.<init>", ChosenForInstances,
                            "jaot/reflect/SerialForms.keep"};

/// These take the interface of a bean, which may be called anything.
constexpr NamePattern beanWrappers[] = {"javax/management/JMX.new*",
                                        "javax/management/StandardEmitterMBean.<init>",
                                        "javax/management/StandardMBean.<init>"};

constexpr Rule rules[] = {
    // The algorithms of security providers.
    {"java/security/AlgorithmParameterGenerator.getInstance*", Algorithms,
     "java/security/AlgorithmParameterGeneratorSpi"},
    {"java/security/AlgorithmParameters.getInstance*", Algorithms,
     "java/security/AlgorithmParametersSpi"},
    {"java/security/KeyFactory.getInstance*", Algorithms, "java/security/KeyFactorySpi"},
    {"java/security/KeyPairGenerator.getInstance*", Algorithms,
     "java/security/KeyPairGeneratorSpi"},
    {"java/security/KeyStore.getInstance*", Algorithms, "java/security/KeyStoreSpi"},
    {"java/security/MessageDigest.getInstance*", Algorithms, "java/security/MessageDigestSpi"},
    {"java/security/SecureRandom.getInstance*", Algorithms, "java/security/SecureRandomSpi"},
    {"java/security/Signature.getInstance*", Algorithms, "java/security/SignatureSpi"},
    {"java/security/cert/CertPathBuilder.getInstance*", Algorithms,
     "java/security/cert/CertPathBuilderSpi"},
    {"java/security/cert/CertPathValidator.getInstance*", Algorithms,
     "java/security/cert/CertPathValidatorSpi"},
    {"java/security/cert/CertStore.getInstance*", Algorithms, "java/security/cert/CertStoreSpi"},
    {"java/security/cert/CertificateFactory.getInstance*", Algorithms,
     "java/security/cert/CertificateFactorySpi"},
    {"javax/crypto/Cipher.getInstance*", Algorithms, "javax/crypto/CipherSpi"},
    {"javax/crypto/ExemptionMechanism.getInstance*", Algorithms,
     "javax/crypto/ExemptionMechanismSpi"},
    {"javax/crypto/KDF.getInstance*", Algorithms, "javax/crypto/KDFSpi"},
    {"javax/crypto/KEM.getInstance*", Algorithms, "javax/crypto/KEMSpi"},
    {"javax/crypto/KeyAgreement.getInstance*", Algorithms, "javax/crypto/KeyAgreementSpi"},
    {"javax/crypto/KeyGenerator.getInstance*", Algorithms, "javax/crypto/KeyGeneratorSpi"},
    {"javax/crypto/Mac.getInstance*", Algorithms, "javax/crypto/MacSpi"},
    {"javax/crypto/SecretKeyFactory.getInstance*", Algorithms, "javax/crypto/SecretKeyFactorySpi"},
    {"javax/net/ssl/KeyManagerFactory.getInstance*", Algorithms,
     "javax/net/ssl/KeyManagerFactorySpi"},
    {"javax/net/ssl/SSLContext.getInstance*", Algorithms, "javax/net/ssl/SSLContextSpi"},
    {"javax/net/ssl/TrustManagerFactory.getInstance*", Algorithms,
     "javax/net/ssl/TrustManagerFactorySpi"},
    {"javax/security/auth/login/Configuration.getInstance*", Algorithms,
     "javax/security/auth/login/ConfigurationSpi"},
    {"javax/smartcardio/TerminalFactory.getInstance*", Algorithms,
     "javax/smartcardio/TerminalFactorySpi"},
    {"java/security/SecureRandom.getDefaultPRNG", Algorithms, "java/security/SecureRandomSpi"},
    {"javax/security/sasl/Sasl.createSaslClient", Algorithms,
     "javax/security/sasl/SaslClientFactory"},
    {"javax/security/sasl/Sasl.createSaslServer", Algorithms,
     "javax/security/sasl/SaslServerFactory"},
    {"javax/security/sasl/Sasl.getSaslClient*", Algorithms,
     "javax/security/sasl/SaslClientFactory"},
    {"javax/security/sasl/Sasl.getSaslServer*", Algorithms,
     "javax/security/sasl/SaslServerFactory"},
    {"javax/xml/crypto/dsig/TransformService.getInstance*", Algorithms,
     "javax/xml/crypto/dsig/TransformService"},
    {"javax/xml/crypto/dsig/XMLSignatureFactory.getInstance*", Algorithms,
     "javax/xml/crypto/dsig/XMLSignatureFactory"},
    {"javax/xml/crypto/dsig/keyinfo/KeyInfoFactory.getInstance*", Algorithms,
     "javax/xml/crypto/dsig/keyinfo/KeyInfoFactory"},
    {"sun/security/jgss/ProviderList.getMechFactory*", Algorithms,
     "sun/security/jgss/spi/MechanismFactory"},

    // Classes that a property or a configuration file names.
    {"java/net/URL.lookupViaProperty", NamedSubtypes, "java/net/URLStreamHandler"},
    {"java/net/URLConnection.lookupContentHandlerClassFor", NamedSubtypes,
     "java/net/ContentHandler"},
    {"java/util/ResourceBundle.getBundle*", NamedSubtypes, "java/util/ResourceBundle"},
    {"java/util/logging/LogManager.<init>", NamedSubtypes, "java/util/logging/LogManager"},
    {"java/util/logging/LogManager.createLoggerHandlers", NamedSubtypes,
     "java/util/logging/Handler"},
    {"java/util/logging/LogManager.getFilterProperty", NamedSubtypes, "java/util/logging/Filter"},
    {"java/util/logging/LogManager.getFormatterProperty", NamedSubtypes,
     "java/util/logging/Formatter"},
    {"javax/management/MBeanServerFactory.newBuilder", NamedSubtypes,
     "javax/management/MBeanServerBuilder"},
    {"javax/security/auth/login/Configuration.getConfiguration", NamedSubtypes,
     "javax/security/auth/login/Configuration"},
    {"javax/security/auth/login/LoginContext.invoke*", NamedSubtypes,
     "javax/security/auth/spi/LoginModule"},
    {"javax/security/cert/X509Certificate.getInst*", NamedSubtypes,
     "javax/security/cert/X509Certificate"},
    {"sun/security/jca/ProviderConfig.doLoadProvider", NamedSubtypes, "java/security/Provider"},
    {"sun/security/x509/OIDMap.getClass", NamedSubtypes, "sun/security/x509/Extension"},
    {"java/sql/DriverManager", OpensForSubtypes, "java/sql/Driver"},
    {"java/util/prefs/Preferences", OpensForSubtypes, "java/util/prefs/PreferencesFactory"},
    {"javax/naming/spi/NamingManager", OpensForSubtypes, "javax/naming/spi/InitialContextFactory"},
    {"javax/naming/spi/NamingManager", OpensForSubtypes, "javax/naming/spi/ObjectFactory"},
    {"javax/xml/parsers/FactoryFinder", OpensForSubtypes,
     "javax/xml/parsers/DocumentBuilderFactory"},
    {"javax/xml/parsers/FactoryFinder", OpensForSubtypes, "javax/xml/parsers/SAXParserFactory"},
    {"javax/xml/stream/FactoryFinder", OpensForSubtypes, "javax/xml/stream/XMLEventFactory"},
    {"javax/xml/stream/FactoryFinder", OpensForSubtypes, "javax/xml/stream/XMLInputFactory"},
    {"javax/xml/stream/FactoryFinder", OpensForSubtypes, "javax/xml/stream/XMLOutputFactory"},
    {"javax/xml/transform/FactoryFinder", OpensForSubtypes,
     "javax/xml/transform/TransformerFactory"},

    // Classes that the JDK has in a table of its own.
    {"com/sun/org/apache/xml/internal/utils/ObjectPool.getInstance", MembersOfMirrored,
     "com/sun/org/apache/xml/internal/utils/FastStringBuffer", "<init>"},
    {"com/sun/org/apache/xpath/internal/compiler/FunctionTable.getFunction", MembersOfMirrored,
     "com/sun/org/apache/xpath/internal/functions/Function", "<init>"},
    {"jdk/internal/net/http/FilterFactory.getFilterChain", MembersOfMirrored,
     "jdk/internal/net/http/HeaderFilter", "<init>"},
    {"sun/security/util/KeyStoreDelegator.engineLoad", MembersOfMirrored,
     "java/security/KeyStoreSpi", "<init>"},
    {"sun/security/x509/OIDMap.getClass", MembersOfMirrored, "sun/security/x509/Extension",
     "<init>"},
    {xmlSecurity, MembersOfMirrored,
     "com/sun/org/apache/xml/internal/security/algorithms/SignatureAlgorithmSpi", "<init>"},
    {xmlSecurity, MembersOfMirrored,
     "com/sun/org/apache/xml/internal/security/c14n/CanonicalizerSpi", "<init>"},
    {xmlSecurity, MembersOfMirrored,
     "com/sun/org/apache/xml/internal/security/keys/keyresolver/KeyResolverSpi", "<init>"},
    {xmlSecurity, MembersOfMirrored,
     "com/sun/org/apache/xml/internal/security/transforms/TransformSpi", "<init>"},
    {xmlSecurity, MembersOfMirrored,
     "com/sun/org/apache/xml/internal/security/utils/resolver/ResourceResolverSpi", "<init>"},

    // What the JDK does with the class of an object that it is given.
    {introspector, ChosenForInstances, "jaot/management/ManagedTypes.keepIfBean"},
    {introspector, ChosenForMirrors, "jaot/management/ManagedTypes.keepIfBeanInterface"},
    {"java/io/ObjectStreamClass.<init>", ChosenForInstances, "jaot/reflect/SerialForms.keepIfKey"},
    {"javax/xml/transform/TransformerException.printStackTrace", MembersOfInstantiated,
     "java/lang/Throwable", "getException"},
    {"sun/net/www/protocol/http/HttpURLConnection.getChainedException", MembersOfInstantiated,
     "java/io/IOException", "<init>"},

    // Names that the JDK passes on in ways that the analysis can't follow.
    {"java/util/prefs/Preferences.factory", Members,
     "java/util/prefs/FileSystemPreferencesFactory.<init>"},
    {"sun/management/ManagementFactoryHelper$LoggingMXBeanAccess.loadLoggingClass", Members,
     "java/util/logging/LogManager.getLoggingMXBean"},
    {"sun/management/ManagementFactoryHelper$LoggingMXBeanAccess.loadLoggingClass", Members,
     "java/util/logging/LoggingMXBean"},
    {"sun/nio/ch/Reflect.lookupConstructor", Members, "java/io/FileDescriptor.<init>"},

    // Names in class files, which the JDK parses at run time.
    {"java/lang/Class.getEnclosingConstructor", EnclosingMethods},
    {"java/lang/Class.getEnclosingMethod", EnclosingMethods},
    {"java/lang/Package.getPackageInfo", PackageInfos},
    {"sun/reflect/annotation/AnnotationParser.parseSig", AnnotationClasses},
    {"sun/reflect/generics/factory/CoreReflectionFactory.makeNamedType", SignatureClasses},

    // Files under java.home. A folder ends in a slash.
    {"java/security/Security", HomeFiles, std::nullopt, "conf/security/"},
    {"java/util/logging/LogManager", HomeFiles, std::nullopt, "conf/logging.properties"},
    {"jdk/xml/internal/JdkXmlConfig", HomeFiles, std::nullopt, "conf/jaxp.properties"},
    {"sun/net/NetProperties", HomeFiles, std::nullopt, "conf/net.properties"},
    {"sun/security/util/DomainName$Rules", HomeFiles, std::nullopt,
     "lib/security/public_suffix_list.dat"},
    {"sun/security/util/FilePaths", HomeFiles, std::nullopt, "lib/security/cacerts"},
    {"sun/security/util/UntrustedCertificates", HomeFiles, std::nullopt,
     "lib/security/blocked.certs"},
};

Rules::Rules(const World &world, Metadata &metadata, Retention &retention, Opening &opening,
             ClassPathSubtypes &classPathSubtypes)
    : world(world), opening(opening), retention(retention), classPathSubtypes(classPathSubtypes),
      implementations(world, retention, classPathSubtypes), mentions(world, metadata, retention) {
  Events &events = world.events;
  for (const Rule &rule : rules) {
    events.onFirstMethod(rule.when,
                         [this, &events, &rule] { events.later([this, &rule] { apply(rule); }); });
    if (rule.kept == Algorithms || rule.kept == NamedSubtypes)
      events.onCall(rule.when, [this, &rule](Method &caller, ir::Instruction &) {
        if (caller.owner->origin == Origin::Application)
          applyForProgram(rule);
      });
  }
  watchCalls();
  events.onCompletion([this] {
    for (const Rule &rule : rules)
      if (rule.kept == HomeFiles)
        apply(rule);
  });
  // Any round may describe more members, and those have signatures too.
  events.afterRound([this, &events] {
    if (readsSignatures)
      for (Class *type : events.mirroredClasses())
        if (type->file)
          mentions.keepSignatures(*type);
  });
}

void Rules::watchCalls() {
  Events &events = world.events;
  // With a Service in hand, the program can make an algorithm of any type.
  events.onCall("java/security/Provider$Service.newInstance",
                [this](Method &caller, ir::Instruction &call) {
                  if (caller.owner->origin == Origin::Application && call.op == ir::Op::CallVirtual)
                    for (const Rule &rule : rules)
                      if (rule.kept == Algorithms)
                        applyForProgram(rule);
                });
  for (NamePattern serializer : serializers)
    events.onCall(serializer, [this](Method &caller, ir::Instruction &) {
      if (isAmong(caller, keyStoreCode) || std::exchange(hasStreams, true))
        return;
      opening.note(&caller, "uses serialization");
      world.events.later([this] { apply(anyStream); });
    });
  for (NamePattern wrapper : world.isOpen() ? ArrayRef<NamePattern>() : beanWrappers)
    events.onCall(wrapper, [this](Method &, ir::Instruction &call) {
      for (ir::Instruction *operand : call.operands)
        if (Object *constant = operand->constantObject(); constant && constant->mirrored)
          world.events.later([this, type = constant->mirrored] {
            runKeeper("jaot/management/ManagedTypes.keepInterface", *type);
            world.events.onInstantiated(type->name, [this](Class &bean) {
              runKeeper("jaot/management/ManagedTypes.keepBean", bean);
            });
          });
    });
}

void Rules::apply(const Rule &rule) {
  // An open build reads all this from the class files.
  if (world.isOpen() && rule.kept >= ChosenForInstances && rule.kept <= EnclosingMethods)
    return;
  auto scope = retention.becauseOf("the JDK finds it by name, for " + rule.when.text);
  switch (rule.kept) {
  case Members:
    // A JDK that was trimmed with jlink may lack the module.
    if (Class *type = world.program.load(rule.subject->owner).target) {
      retention.keepByName(*type);
      keepMembers(rule, *type, rule.subject->member);
    }
    return;
  case NamedSubtypes:
  case Algorithms:
    return implementations.want(rule.subject->owner, {.isAlgorithm = rule.kept == Algorithms});
  case OpensForSubtypes:
    if (Class *base = world.isOpen() ? nullptr : world.program.load(rule.subject->owner).target)
      for (Class *type : classPathSubtypes.of(*base))
        opening.note(nullptr, "a setting can name " + binaryName(type->name));
    return;
  case MembersOfMirrored:
    return world.events.onMirror(
        [this, &rule, &base = world.program.requireClass(rule.subject->owner)](Class &type) {
          if (type.file && type.isSubtypeOf(base))
            keepMembers(rule, type, rule.detail);
        });
  case MembersOfInstantiated:
    return world.events.onInstantiated(
        rule.subject->owner, [this, &rule](Class &type) { keepMembers(rule, type, rule.detail); });
  case ChosenForInstances:
    return world.events.onInstantiated(
        [this, &rule](Class &type) { runKeeper(*rule.subject, type); });
  case ChosenForMirrors:
    return world.events.onMirror([this, &rule](Class &type) { runKeeper(*rule.subject, type); });
  case AnnotationClasses:
    return keepForEachMirror(&Mentions::keepAnnotations);
  case SignatureClasses:
    readsSignatures = true;
    return;
  case PackageInfos:
    return keepForEachMirror(&Mentions::keepPackageInfo);
  case EnclosingMethods:
    return keepForEachMirror(&Mentions::describeEnclosingMethod);
  case HomeFiles:
    homePaths.insert(rule.detail);
    return jdk::openGate(world, "jaot/gates/Features.homeFiles");
  }
}

/// The JDK asks only for what its nearest modules have, but the program may ask for anything.
void Rules::applyForProgram(const Rule &rule) {
  implementations.want(rule.subject->owner,
                       {.isAlgorithm = rule.kept == Algorithms, .inEveryModule = true});
}

void Rules::runKeeper(NamePattern keeper, Class &type) {
  auto scope = retention.because("the JDK reflects on the objects that it is given");
  Method &method = world.program.requireMethod(keeper.owner, keeper.member);
  // It fails on a signature that names an absent class, as the JDK then will at run time.
  if (!type.isTemplate)
    llvm::consumeError(world.interpreter.run(method, {&world.heap.mirror(type)}).takeError());
}

void Rules::keepMembers(const Rule &rule, Class &type, StringRef name) {
  auto scope = retention.becauseOf("the JDK finds it by name, for " + rule.when.text);
  if (name == "<init>" || name == "*")
    retention.keepMembers(type, {name == "*" ? MemberKind::Method : MemberKind::Constructor});
  else
    retention.keepMethod(type, name);
}

void Rules::keepForEachMirror(void (Mentions::*keep)(Class &)) {
  world.events.onMirror([this, keep](Class &type) {
    if (type.file)
      (mentions.*keep)(type);
  });
}

} // namespace jaot::keep
