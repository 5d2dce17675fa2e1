// Decides whether URL.openConnection needs every protocol, which brings HTTP, TLS and jar
// verification. It does once some code makes URLs and some code opens them. The parts of the JDK
// that only do so for resources and local files don't count.

#include "embed/Rules.h"

namespace jaot::jdk {
namespace {

/// Prefixes of class names.
constexpr StringRef plumbing[] = {
    "jaot/",
    "java/lang/",
    "java/net/JarURLConnection",
    "java/security/Security",
    "java/util/ResourceBundle",
    "java/util/ServiceLoader",
    "javax/crypto/JceSecurity",
    "sun/net/www/protocol/file/",
    "sun/net/www/protocol/jar/",
    "sun/security/provider/NativePRNG",
    "sun/security/provider/SeedGenerator",
};

bool isPlumbing(const Class &type) {
  return type.name == "java/net/URL" || type.name == "java/net/URI" ||
         llvm::any_of(plumbing, [&](StringRef prefix) { return type.name.starts_with(prefix); });
}

class UrlRules final : public ReachHooks {
public:
  explicit UrlRules(const World &world) : world(world) {}

  void onInstruction(Method &method, ir::Instruction &instruction) override {
    const Method *callee = calleeOf(instruction);
    if (!callee)
      return;
    StringRef name = callee->name;
    bool isOfUrl = callee->owner->name == "java/net/URL";
    bool makes = isOfUrl ? name == "<init>" || name == "of" : name == "toURL";
    bool opens = isOfUrl && (name.starts_with("open") || name == "getContent");
    if ((makes || opens) && !isPlumbing(*method.owner))
      (makes ? makesUrls : opensUrls) = true;
  }

  /// The plumbing opens whatever URLs a class loader gives it.
  void onInstantiated(Class &type) override {
    Class *loader = world.program.findLoaded("java/lang/ClassLoader");
    if (!type.isSubtypeOf(*loader) || type.super->name == "jdk/internal/loader/BuiltinClassLoader")
      return;
    opensUrls = true;
    setReached(world, "otherClassLoaders");
  }

  void afterRound() override {
    if (makesUrls)
      setReached(world, "ownUrls");
    if (makesUrls && opensUrls)
      setReached(world, "anyProtocol");
  }

private:
  World world;
  bool makesUrls = false;
  bool opensUrls = false;
};

} // namespace

std::unique_ptr<ReachHooks> makeUrlRules(const World &world) {
  return std::make_unique<UrlRules>(world);
}

} // namespace jaot::jdk
