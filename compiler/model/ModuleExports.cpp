#include "model/ModuleExports.h"

#include "classfile/ModuleInfo.h"

namespace jaot {

static StringRef findModuleInfo(ClassPath &classPath, const Class &member) {
  constexpr StringRef name = "module-info.class";
  if (member.origin != Origin::Application) {
    std::optional<Resource> found =
        llvm::expectedToOptional(classPath.findJdkResource(member.module, name))
            .value_or(std::nullopt);
    return found ? found->bytes : "";
  }
  for (const std::unique_ptr<Container> &container : classPath.containers())
    if (container->module == member.module)
      return llvm::expectedToOptional(container->find(name)).value_or(std::nullopt).value_or("");
  return "";
}

/// An automatic module has no such file.
ModuleExports::Declaration ModuleExports::read(const Class &member) {
  std::optional<ModuleInfo> info = parseModuleInfo(findModuleInfo(classPath, member));
  if (!info)
    return {};
  Declaration declaration{.exportsAll = info->isOpen};
  for (auto [package, module] : info->grants)
    declaration.packages.insert(module.empty() ? package.str() : (package + " " + module).str());
  return declaration;
}

bool ModuleExports::isDeclaredFor(const Class &user, const Class &type) {
  if (type.module.empty() || type.module == user.module || type.isPrimitive())
    return true;
  auto [entry, isNew] = modules.try_emplace(type.module);
  if (isNew)
    entry->second = read(type);
  const auto &[exportsAll, packages] = entry->second;
  return exportsAll || packages.contains(type.packageName()) ||
         packages.contains((type.packageName() + " " + user.module).str());
}

} // namespace jaot
