#include "classfile/ModuleInfo.h"

#include "classfile/ByteReader.h"

namespace jaot {

std::optional<ModuleInfo> parseModuleInfo(StringRef bytes) {
  constexpr uint16_t openModule = 0x20, isTransitive = 0x20, onlyAtCompileTime = 0x40;
  auto file = llvm::expectedToOptional(parseClassFile(bytes));
  if (!file)
    return std::nullopt;
  const ConstantPool &pool = (*file)->constants;
  ByteReader in(findAttribute((*file)->attributes, "Module").value_or(""));
  auto readName = [&] {
    uint16_t index = in.u2();
    return pool.text(pool.tag(index) >= Tag::Module ? pool[index].first : index);
  };
  auto readTable = [&](function_ref<void()> readEntry) {
    unsigned count = in.u2();
    for (unsigned i = 0; i < count && !in.truncated(); ++i)
      readEntry();
    return count;
  };

  ModuleInfo info;
  readName();
  info.isOpen = in.u2() & openModule;
  in.u2();
  readTable([&] {
    StringRef module = readName();
    uint16_t flags = in.u2();
    if (!(flags & onlyAtCompileTime))
      info.required.push_back(module);
    else
      info.optional.push_back(module);
    if (flags & isTransitive)
      info.transitive.push_back(module);
    in.u2();
  });
  for ([[maybe_unused]] StringRef table : {"exports", "opens"})
    readTable([&] {
      StringRef package = readName();
      in.u2();
      if (readTable([&] { info.grants.push_back({package, readName()}); }) == 0)
        info.grants.push_back({package, ""});
    });
  readTable([&] { info.usedServices.push_back(readName()); });
  readTable([&] {
    StringRef service = readName();
    readTable([&] { info.providers.push_back({service, readName()}); });
  });
  return info;
}

} // namespace jaot
