#include "keep/SideRoads.h"

namespace jaot::keep {

struct SideRoad {
  ArrayRef<NamePattern> code;
  /// A call of one of these, from any library, is a sign. So is one from another side road.
  ArrayRef<NamePattern> signs = {};
  /// Libraries often have these for an optional feature, so only the program's own calls count.
  ArrayRef<NamePattern> ownSigns = {};
};

namespace {

constexpr NamePattern tools[] = {
    "com/sun/source/*", "com/sun/tools/*", "jdk/internal/jshell/*", "jdk/internal/org/commonmark/*",
    "jdk/javadoc/*",    "jdk/jshell/*",    "jdk/tools/*",           "sun/tools/*"};
constexpr NamePattern toolCalls[] = {"com/sun/source/*", "com/sun/tools/*",
                                     "java/util/spi/ToolProvider", "javax/tools/*", "jdk/jshell/*"};

constexpr NamePattern desktop[] = {
    "com/sun/java/swing/*", "com/sun/media/*",  "java/awt/Component*", "java/awt/Container*",
    "java/awt/Desktop*",    "java/awt/Dialog*", "java/awt/Event*",     "java/awt/Frame*",
    "java/awt/Toolkit*",    "java/awt/Window*", "javax/print/*",       "javax/sound/*",
    "javax/swing/*",        "sun/awt/X11*",     "sun/print/*",         "sun/swing/*"};

/// These wait for the network far longer than they compute.
constexpr NamePattern directories[] = {"com/sun/jndi/*", "com/sun/security/auth/module/*",
                                       "com/sun/security/sasl/*", "sun/security/jgss/*",
                                       "sun/security/krb5/*"};
constexpr NamePattern directoryCalls[] = {
    "javax/naming/directory/*",    "javax/naming/ldap/*",   "javax/security/auth/kerberos/*",
    "javax/security/auth/login/*", "javax/security/sasl/*", "org/ietf/jgss/*"};

constexpr NamePattern remoteObjects[] = {"sun/rmi/*"};
constexpr NamePattern remoteCalls[] = {"java/rmi/Naming", "java/rmi/registry/*",
                                       "java/rmi/server/*", "javax/management/remote/*"};

constexpr NamePattern httpUrls[] = {"sun/net/www/http/*", "sun/net/www/protocol/http*"};
constexpr NamePattern httpUrlCalls[] = {"java/net/HttpURLConnection.get*",
                                        "javax/net/ssl/HttpsURLConnection"};
constexpr NamePattern urlCalls[] = {"java/net/URL.getContent", "java/net/URL.open*"};

constexpr NamePattern tls[] = {"sun/security/provider/certpath/*", "sun/security/ssl/*",
                               "sun/security/validator/*"};
constexpr NamePattern tlsCalls[] = {
    "java/net/http/HttpClient", "java/security/cert/CertPath*", "javax/net/ssl/SSLContext",
    "javax/net/ssl/SSLServerSocketFactory", "javax/net/ssl/SSLSocketFactory"};

constexpr NamePattern schemas[] = {"com/sun/org/apache/xerces/internal/impl/dv/xs/*",
                                   "com/sun/org/apache/xerces/internal/impl/xpath/*",
                                   "com/sun/org/apache/xerces/internal/impl/xs/*"};
constexpr NamePattern schemaCalls[] = {"javax/xml/validation/SchemaFactory.newSchema"};

constexpr NamePattern inclusions[] = {"com/sun/org/apache/xerces/internal/xinclude/*",
                                      "com/sun/org/apache/xerces/internal/xpointer/*",
                                      "javax/xml/catalog/*"};
constexpr NamePattern inclusionCalls[] = {"javax/xml/catalog/*",
                                          "javax/xml/parsers/*.setXIncludeAware"};

constexpr NamePattern styleSheets[] = {"com/sun/org/apache/bcel/*",
                                       "com/sun/org/apache/xalan/internal/xsltc/compiler/*"};
constexpr NamePattern styleSheetCalls[] = {
    "javax/xml/transform/TransformerFactory.newTemplates",
    "javax/xml/transform/TransformerFactory.newTransformer(Ljavax/"};

constexpr NamePattern fileSystems[] = {"jdk/internal/jimage/*", "jdk/internal/jrtfs/*",
                                       "jdk/nio/zipfs/*"};
constexpr NamePattern fileSystemCalls[] = {"java/nio/file/FileSystems.getFileSystem",
                                           "java/nio/file/FileSystems.newFileSystem",
                                           "java/nio/file/spi/FileSystemProvider.newFileSystem"};

/// Libraries that bind text to objects have a converter for each of the next two.
constexpr NamePattern addresses[] = {"java/net/Inet*", "java/net/NetworkInterface*"};
constexpr NamePattern networkCalls[] = {"com/sun/net/httpserver/*",
                                        "java/net/DatagramSocket",
                                        "java/net/MulticastSocket",
                                        "java/net/ServerSocket",
                                        "java/net/Socket",
                                        "java/net/HttpURLConnection",
                                        "java/net/http/*",
                                        "java/nio/channels/AsynchronousS*",
                                        "java/nio/channels/ServerSocketChannel",
                                        "java/nio/channels/SocketChannel",
                                        "java/nio/channels/DatagramChannel",
                                        "javax/net/*"};

constexpr NamePattern currencies[] = {"java/util/Currency*"};
constexpr NamePattern currencyCalls[] = {"java/text/*.getCurrency*", "java/text/*.setCurrency*"};

constexpr NamePattern compactNumbers[] = {"java/text/CompactNumberFormat*",
                                          "sun/util/locale/provider/*.getCompactNumberInstance"};
constexpr NamePattern compactNumberCalls[] = {"java/text/CompactNumberFormat",
                                              "java/text/NumberFormat.getCompactNumberInstance"};

constexpr NamePattern localeLists[] = {"sun/util/cldr/*.getAvailableLocales",
                                       "sun/util/locale/provider/*.getAvailableLocales"};
constexpr NamePattern localeListCalls[] = {
    "java/text/*.getAvailableLocales", "java/time/format/DecimalStyle.getAvailableLocales",
    "java/util/*.getAvailableLocales", "java/util/Locale.availableLocales"};

constexpr NamePattern attributedText[] = {"java/text/*.formatToCharacterIterator",
                                          "java/text/Format.createAttributedCharacterIterator"};

constexpr NamePattern otherCalendars[] = {
    "java/time/chrono/Hijrah*",           "java/time/chrono/Japanese*",
    "java/time/chrono/Minguo*",           "java/time/chrono/ThaiBuddhist*",
    "java/util/JapaneseImperialCalendar", "sun/util/calendar/LocalGregorianCalendar*"};

constexpr NamePattern normalForms[] = {"java/util/regex/Pattern.normalize*",
                                       "jdk/internal/icu/text/NormalizerBase*",
                                       "sun/util/locale/provider/CollatorProviderImpl.getInstance"};
/// A style sheet may sort with a collator.
constexpr NamePattern normalFormCalls[] = {
    "java/net/IDN",         "java/text/Collat*", "java/text/RuleBasedCollator",
    "java/text/Normalizer", styleSheetCalls[0],  styleSheetCalls[1]};

/// Each is the target of every call of Object.toString, and serves only for debugging.
constexpr NamePattern descriptions[] = {"java/lang/ModuleLayer.toString",
                                        "java/lang/module/*.toString",
                                        "sun/reflect/annotation/*.toStringImpl",
                                        "java/lang/invoke/*.toString",
                                        "java/security/*.toString",
                                        "java/text/*.toString",
                                        "java/time/format/*.toString",
                                        "java/util/Calendar.toString",
                                        "java/util/concurrent/locks/*.toString",
                                        "jdk/internal/util/*.toString",
                                        "sun/nio/ch/*.toString",
                                        "sun/security/*.toString",
                                        "sun/util/*.toString"};

/// What an unusual setting or input selects, and what runs once.
constexpr NamePattern byways[] = {"java/net/InetAddress$HostsFileResolver",
                                  "java/security/Security$SecPropLoader.loadExtraHelper",
                                  "java/security/Security$SecPropLoader.loadInclude",
                                  "java/util/Currency.getValidCurrencyData",
                                  "sun/net/www/protocol/jar/URLJarFile.retrieve",
                                  "jdk/internal/util/ReferencedKeyMap.entrySet",
                                  "jdk/internal/util/ReferencedKeyMap.keySet",
                                  "jdk/internal/util/ReferencedKeyMap.values",
                                  "java/util/jar/JarVerifier.processEntry",
                                  "jdk/jfr/internal/*",
                                  "sun/net/ftp/*",
                                  "sun/net/smtp/*",
                                  "sun/net/www/protocol/ftp/*",
                                  "sun/net/www/protocol/jmod/*",
                                  "sun/net/www/protocol/mailto/*",
                                  "sun/security/pkcs11/*",
                                  "sun/security/util/Debug.print*",
                                  "sun/security/util/ManifestEntryVerifier",
                                  "sun/security/util/resources/*"};

/// A method belongs to the first that has it.
constexpr SideRoad roads[] = {
    {descriptions},
    {byways},
    {tools, {}, toolCalls},
    {desktop, {}, desktop},
    {directories, {}, directoryCalls},
    {remoteObjects, remoteCalls},
    {httpUrls, httpUrlCalls, urlCalls},
    {tls, tlsCalls},
    {schemas, schemaCalls},
    {inclusions, {}, inclusionCalls},
    {styleSheets, {}, styleSheetCalls},
    {fileSystems, fileSystemCalls},
    {addresses, networkCalls, addresses},
    {currencies, currencyCalls, currencies},
    {compactNumbers, compactNumberCalls},
    {localeLists, localeListCalls},
    {attributedText, attributedText},
    {otherCalendars, otherCalendars},
    {normalForms, normalFormCalls},
};

} // namespace

SideRoads::SideRoads(const World &world, const Class *mainClass,
                     std::function<bool(const Method &)> isAskedFor)
    : world(world), isAskedFor(std::move(isAskedFor)) {
  // Any of this code may be the work of one of the JDK's own programs.
  if (mainClass && mainClass->origin == Origin::Jdk)
    return;
  if (mainClass) {
    StringRef name = mainClass->name;
    ownPrefix = name.take_front(std::min(name.find('/', name.find('/') + 1), name.rfind('/')) + 1);
  }
  world.reachability.putsOff = [this](Method &method, Cause cause) {
    return putsOff(method, cause);
  };
  world.events.onEveryInstruction([this](Method &caller, ir::Instruction &instruction) {
    if (Method *callee = calleeOf(instruction); callee && callee->owner->origin == Origin::Jdk)
      onCall(caller, *callee);
  });
}

ArrayRef<const SideRoad *> SideRoads::roadsThrough(const Class &type) {
  auto [entry, isNew] = roadsByClass.try_emplace(&type);
  for (const SideRoad &road : isNew &&type.origin == Origin::Jdk ? roads : ArrayRef<SideRoad>())
    if (isAmong(type, road.code))
      entry->second.push_back(&road);
  return entry->second;
}

const SideRoad *SideRoads::roadOf(const Method &method) {
  for (const SideRoad *road : roadsThrough(*method.owner))
    if (isAmong(method, road->code))
      return road;
  return nullptr;
}

bool SideRoads::putsOff(Method &method, Cause cause) {
  const SideRoad *road = roadOf(method);
  if (!road || states[road].isTaken || isAskedFor(method))
    return false;
  states[road].waiting.emplace_back(&method, cause);
  return true;
}

bool SideRoads::isOwn(const Class &type) const {
  if (type.origin != Origin::Application || !ownPrefix)
    return type.origin == Origin::Application;
  return ownPrefix->empty() ? type.packageName().empty() : type.name.starts_with(*ownPrefix);
}

void SideRoads::onCall(const Method &caller, const Method &callee) {
  bool isOfProgram = isOwn(*caller.owner);
  // A patched method is compiled even if its road is not taken, and says nothing of the program.
  const SideRoad *from = roadOf(caller);
  bool isMeant = from && (states[from].isTaken || isAskedFor(caller));
  if ((caller.owner->origin != Origin::Application && !isMeant) ||
      !seenCalls.insert({&callee, isOfProgram}).second)
    return;
  for (const SideRoad &road : roads)
    if (isAmong(callee, road.signs) || (isOfProgram && isAmong(callee, road.ownSigns))) {
      states[&road].isTaken = true;
      for (auto [method, cause] : std::exchange(states[&road].waiting, {}))
        world.reachability.addMethod(*method, cause);
    }
}

} // namespace jaot::keep
