#include "jdk/UrlGates.h"

#include "jdk/Gates.h"

namespace jaot::jdk {

constexpr NamePattern makers[] = {"java/net/URL.<init>", "java/net/URL.of", "java/net/URI.toURL",
                                  "java/io/File.toURL"};
constexpr NamePattern openers[] = {"java/net/URL.open*", "java/net/URL.getContent"};

/// What makes and opens URLs only for resources and local files.
constexpr NamePattern plumbing[] = {
    "jaot/*",
    "java/lang/*",
    "java/net/JarURLConnection",
    "java/net/URI",
    "java/net/URL",
    "java/security/Security*",
    "java/util/ResourceBundle*",
    "java/util/ServiceLoader*",
    "javax/crypto/JceSecurity*",
    "sun/net/www/protocol/file/*",
    "sun/net/www/protocol/jar/*",
    "sun/security/provider/NativePRNG*",
    "sun/security/provider/SeedGenerator*",
};

UrlGates::UrlGates(const World &world) : world(world) {
  auto watch = [this](ArrayRef<NamePattern> callees, bool &fact) {
    for (NamePattern callee : callees)
      this->world.events.onCall(callee, [this, &fact](Method &caller, ir::Instruction &) {
        if (!isAmong(caller, plumbing))
          note(fact);
      });
  };
  watch(makers, makesUrls);
  watch(openers, opensUrls);
  // The plumbing opens whatever URLs a class loader gives it.
  world.events.onInstantiated("java/lang/ClassLoader", [this](Class &loader) {
    if (loader.super->name == "jdk/internal/loader/BuiltinClassLoader")
      return;
    openGate(this->world, "jaot/gates/Features.otherClassLoaders");
    note(opensUrls);
  });
}

void UrlGates::note(bool &fact) {
  fact = true;
  if (makesUrls)
    openGate(world, "jaot/gates/Features.ownUrls");
  if (makesUrls && opensUrls)
    openGate(world, "jaot/gates/Features.anyProtocol");
}

} // namespace jaot::jdk
