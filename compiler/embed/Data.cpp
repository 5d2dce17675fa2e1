#include "embed/Rules.h"

namespace jaot::jdk {

Data::Data(const World &world, Reflection &reflection) {
  rules.push_back(makeServiceRules(world));
  rules.push_back(makeImplementationRules(world, reflection));
  rules.push_back(makeClassTableRules(world, reflection));
  rules.push_back(makeFeatureRules(world));
  rules.push_back(makeSignerRules(world));
  rules.push_back(makeUrlRules(world));
  rules.push_back(makeResourceRules(world, reflection, excluded));
  for (const std::unique_ptr<ReachHooks> &each : rules)
    world.reachability.addHooks(*each);
}

llvm::Error Data::excludeResources(StringRef glob) {
  llvm::Expected<llvm::GlobPattern> pattern = llvm::GlobPattern::create(glob);
  if (!pattern)
    return llvm::createStringError("--exclude-resources '" + glob +
                                   "': " + toString(pattern.takeError()));
  excluded.push_back(std::move(*pattern));
  return llvm::Error::success();
}

} // namespace jaot::jdk
