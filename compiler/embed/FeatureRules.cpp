// Tells the support code which large features of the JDK are in use anyway. Where one is not, a
// patch takes a leaner way.

#include "embed/Rules.h"

namespace jaot::jdk {
namespace {

struct Feature {
  StringRef type;
  /// In jaot.data.Reached.
  StringRef flag;
};

/// Any method of the class counts.
constexpr Feature byMethod[] = {
    {"java/security/Security", "securitySettings"},
    {"java/util/logging/LogManager", "logging"},
    {"javax/security/auth/kerberos/KerberosPrincipal", "kerberos"},
    {"javax/security/auth/login/LoginContext", "kerberos"},
    {"jdk/internal/logger/LazyLoggers", "logging"},
    {"org/ietf/jgss/GSSManager", "kerberos"},
};

/// An instance of a subclass from the class path counts.
constexpr Feature bySubclass[] = {
    {"java/nio/file/spi/FileSystemProvider", "classPathFileSystems"},
    {"java/util/ResourceBundle$Control", "bundleControls"},
};

constexpr StringRef loggerFinders = "META-INF/services/java.lang.System$LoggerFinder";

class FeatureRules final : public ReachHooks {
public:
  explicit FeatureRules(const World &world) : world(world) {}

  void onMethod(Method &method) override {
    for (auto [type, flag] : byMethod)
      if (method.owner->name == type)
        setReached(world, flag);
  }

  void onInstantiated(Class &type) override {
    if (type.origin == Origin::Application)
      for (const Class *super = type.super; super; super = super->super)
        for (auto [base, flag] : bySubclass)
          if (super->name == base)
            setReached(world, flag);
  }

  void afterRound() override {
    if (!std::exchange(isClassPathSearched, true) &&
        llvm::is_contained(world.program.classPath().listApplication(), loggerFinders))
      setReached(world, "logging");
  }

private:
  World world;
  bool isClassPathSearched = false;
};

} // namespace

std::unique_ptr<ReachHooks> makeFeatureRules(const World &world) {
  return std::make_unique<FeatureRules>(world);
}

} // namespace jaot::jdk
