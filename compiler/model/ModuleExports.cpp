#include "model/ModuleExports.h"

#include "classfile/ByteReader.h"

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

/// JVMS 4.7.25. An automatic module has no such file.
ModuleExports::Declaration ModuleExports::read(const Class &member) {
  constexpr uint16_t openModule = 0x20;
  constexpr size_t requirementSize = 6;
  auto file = llvm::expectedToOptional(parseClassFile(findModuleInfo(classPath, member)));
  if (!file)
    return {};
  const ConstantPool &pool = (*file)->constants;
  ByteReader in(findAttribute((*file)->attributes, "Module").value_or(""));
  auto readName = [&] {
    uint16_t index = in.u2();
    return pool.tag(index) >= Tag::Module ? pool.text(pool[index].first) : "";
  };
  readName();
  Declaration declaration{.exportsAll = (in.u2() & openModule) != 0};
  in.u2();
  in.take(requirementSize * in.u2());
  for ([[maybe_unused]] StringRef table : {"exports", "opens"})
    for (unsigned count = in.u2(); count != 0 && !in.truncated(); --count) {
      StringRef package = readName();
      in.u2();
      unsigned friends = in.u2();
      if (friends == 0)
        declaration.packages.insert(package);
      for (; friends != 0 && !in.truncated(); --friends)
        declaration.packages.insert((package + " " + readName()).str());
    }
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
