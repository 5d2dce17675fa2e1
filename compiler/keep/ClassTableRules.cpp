// Keeps what the JDK reflects on through a Class object that is not constant at the call: one from
// a table of its own, or the class of an exception.

#include "embed/Rules.h"
#include "keep/Reflection.h"

namespace jaot::jdk {
namespace {

enum class Source : uint8_t { ClassObject, Instance };

/// Once `owner.method` is reachable, the subtypes of `base` that come from `source` keep `member`.
struct Use {
  StringRef owner;
  StringRef method;
  Source source;
  StringRef base;
  StringRef member = "<init>";
};

constexpr StringRef extension = "sun/security/x509/Extension";
constexpr StringRef xmlSecurity = "com/sun/org/apache/xml/internal/security/utils/JavaUtils";

constexpr Use uses[] = {
    {"com/sun/org/apache/xml/internal/utils/ObjectPool", "getInstance", Source::ClassObject,
     "com/sun/org/apache/xml/internal/utils/FastStringBuffer"},
    {"com/sun/org/apache/xpath/internal/compiler/FunctionTable", "getFunction", Source::ClassObject,
     "com/sun/org/apache/xpath/internal/functions/Function"},
    {"javax/xml/transform/TransformerException", "printStackTrace", Source::Instance,
     "java/lang/Throwable", "getException"},
    {"jdk/internal/net/http/FilterFactory", "getFilterChain", Source::ClassObject,
     "jdk/internal/net/http/HeaderFilter"},
    {"sun/net/www/protocol/http/HttpURLConnection", "getChainedException", Source::Instance,
     "java/io/IOException"},
    {"sun/security/util/KeyStoreDelegator", "engineLoad", Source::ClassObject,
     "java/security/KeyStoreSpi"},
    {"sun/security/x509/OIDMap", "getClass", Source::ClassObject, extension},
    {xmlSecurity, "newInstanceWithEmptyConstructor", Source::ClassObject,
     "com/sun/org/apache/xml/internal/security/algorithms/SignatureAlgorithmSpi"},
    {xmlSecurity, "newInstanceWithEmptyConstructor", Source::ClassObject,
     "com/sun/org/apache/xml/internal/security/c14n/CanonicalizerSpi"},
    {xmlSecurity, "newInstanceWithEmptyConstructor", Source::ClassObject,
     "com/sun/org/apache/xml/internal/security/keys/keyresolver/KeyResolverSpi"},
    {xmlSecurity, "newInstanceWithEmptyConstructor", Source::ClassObject,
     "com/sun/org/apache/xml/internal/security/transforms/TransformSpi"},
    {xmlSecurity, "newInstanceWithEmptyConstructor", Source::ClassObject,
     "com/sun/org/apache/xml/internal/security/utils/resolver/ResourceResolverSpi"},
};

class ClassTableRules final : public ReachHooks {
public:
  ClassTableRules(const World &world, Reflection &reflection)
      : world(world), reflection(reflection) {}

  void onMethod(Method &method) override {
    for (const Use &use : uses)
      if (method.name == use.method && method.owner->name == use.owner)
        classesSeen.try_emplace(&use, 0);
  }

  void onObject(Object &object) override {
    if (object.mirrored && object.mirrored->file)
      mirrored.push_back(object.mirrored);
  }

  void afterRound() override {
    for (auto &[use, seen] : classesSeen) {
      Class &base = world.program.requireClass(use->base);
      ArrayRef<Class *> types = use->source == Source::Instance
                                    ? world.reachability.instantiatedSubtypes(base)
                                    : ArrayRef(mirrored);
      for (Class *type : types.drop_front(std::exchange(seen, types.size())))
        if (type->isSubtypeOf(base))
          keep(*type, use->member);
    }
  }

private:
  void keep(Class &type, StringRef member) {
    if (member == "<init>")
      reflection.keepConstructors(type);
    else
      reflection.keepMethod(type, member);
  }

  World world;
  Reflection &reflection;
  std::vector<Class *> mirrored;
  /// For each use that is reachable.
  llvm::MapVector<const Use *, size_t> classesSeen;
};

} // namespace

std::unique_ptr<ReachHooks> makeClassTableRules(const World &world, Reflection &reflection) {
  return std::make_unique<ClassTableRules>(world, reflection);
}

} // namespace jaot::jdk
