// Decides which services keep their providers. The Java class Services then finds those providers.

#ifndef JAOT_KEEP_SERVICES_H
#define JAOT_KEEP_SERVICES_H

#include "classpath/Omissions.h"
#include "keep/ClassPathSubtypes.h"
#include "reach/World.h"
#include "llvm/ADT/StringSet.h"

namespace jaot::keep {

class Services {
public:
  Services(const World &world, ClassPathSubtypes &subtypes);

  /// Call between the boot and the analysis.
  llvm::Error omitFromModules(const Omissions &omissions);

private:
  void defineNatives();
  const std::vector<std::string> &classPathServices();
  Value readProviderLists(StringRef service);
  Value newFactory(Class &provider);

  void onLoad(const Method &caller, const ir::Instruction &call);
  void onClassLiteral(const Method &user, Class &type);
  void openModule(StringRef module);
  /// `isLoaded` says that the program is known to load it, as against having its class at hand.
  void keep(Class &service, bool isLoaded);

  World world;
  ClassPathSubtypes &subtypes;
  llvm::DenseSet<std::pair<const Class *, int>> kept;
  /// Modules whose code loads a service that is not a constant. The application is "".
  llvm::StringSet<> openModules;
  /// The classes of named modules that the code of each module has as literals.
  llvm::StringMap<llvm::SetVector<Class *>> literalsByModule;
  std::optional<std::vector<std::string>> listedServices;
};

} // namespace jaot::keep

#endif
