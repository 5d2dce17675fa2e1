#include "model/ModuleExports.h"

#include "classfile/ModuleInfo.h"

namespace jaot {

/// An automatic module has no such file.
const ModuleExports::Declaration &ModuleExports::declarationOf(StringRef module) {
  auto [entry, isNew] = modules.try_emplace(module);
  Declaration &declaration = entry->second;
  std::optional<Resource> file = isNew ? classPath.findModuleInfo(module) : std::nullopt;
  std::optional<ModuleInfo> info = file ? parseModuleInfo(file->bytes) : std::nullopt;
  if (!info)
    return declaration;
  declaration.isAutomatic = false;
  declaration.exportsAll = info->isOpen;
  for (auto [package, user] : info->grants)
    declaration.packages.insert(user.empty() ? package.str() : (package + " " + user).str());
  declaration.transitive.assign(info->transitive.begin(), info->transitive.end());
  std::vector<StringRef> waiting = info->required;
  llvm::append_range(waiting, info->optional);
  while (!waiting.empty()) {
    StringRef next = waiting.back();
    waiting.pop_back();
    if (declaration.reads.insert(next).second)
      llvm::append_range(waiting, declarationOf(next).transitive);
  }
  return declaration;
}

bool ModuleExports::isDeclaredFor(const Class &user, const Class &type) {
  if (type.module == user.module || type.isPrimitive())
    return true;
  if (!user.module.empty())
    if (const Declaration &own = declarationOf(user.module);
        !own.isAutomatic && !own.reads.contains(type.module))
      return false;
  if (type.module.empty())
    return true;
  const Declaration &other = declarationOf(type.module);
  return other.exportsAll || other.packages.contains(type.packageName()) ||
         other.packages.contains((type.packageName() + " " + user.module).str());
}

} // namespace jaot
