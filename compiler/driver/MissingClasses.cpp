#include "driver/MissingClasses.h"

#include "metadata/NameTable.h"
#include "llvm/ADT/StringExtras.h"
#include <map>

namespace jaot {

/// Gives for each missing class the first that names it.
static std::map<std::string, std::string> findMissing(ClassPath &classPath,
                                                      function_ref<bool(StringRef)> isSearched) {
  std::map<std::string, std::string> missing;
  llvm::StringSet<> seen;
  auto isAbsent = [&](StringRef name) {
    // A damaged class is there, and has an error of its own.
    auto found = llvm::expectedToOptional(classPath.findClass(name));
    return found && !*found;
  };
  for (const std::string &user : classNamesIn(classPath.listApplication())) {
    auto file = isSearched(user) ? peekAtClass(classPath, toModifiedUtf8(user)) : nullptr;
    if (!file)
      continue;
    // Not every Class constant counts, since those of InnerClasses include mere annotations.
    const ConstantPool &constants = file->constants;
    std::vector<StringRef> used(file->interfaceNames.begin(), file->interfaceNames.end());
    used.push_back(file->superName);
    for (size_t index = 0; index < constants.entries.size(); ++index)
      if (Tag tag = constants.tag(index); tag >= Tag::Field && tag <= Tag::InterfaceMethod)
        used.push_back(constants.member(index).owner);
    for (StringRef name : used)
      if (!name.empty() && !name.starts_with("[") && seen.insert(name).second && isAbsent(name))
        missing.try_emplace(toUtf8(name), user);
  }
  return missing;
}

std::optional<std::string> warnOfMissingClasses(ClassPath &classPath, const Class &mainClass) {
  std::string package = toUtf8(mainClass.packageName());
  std::map<std::string, std::string> missing = findMissing(classPath, [&](StringRef name) {
    return name.take_front(name.rfind('/') + 1).rtrim('/') == package;
  });
  // GraalVM's builder supplies its SDK to features and substitutions, which never run here.
  std::erase_if(missing, [](const auto &each) {
    std::string name = binaryName(each.first);
    return name.starts_with("org.graalvm.nativeimage.hosted.") ||
           name.starts_with("com.oracle.svm.");
  });
  if (missing.empty())
    return std::nullopt;
  auto [name, user] = *missing.begin();
  std::string others = missing.size() == 1
                           ? ""
                           : "; --emit=missing lists the " + llvm::utostr(missing.size() - 1) +
                                 " more that its package lacks";
  return binaryName(user) + " uses " + binaryName(name) +
         ", which is not on the class path, so it can throw NoClassDefFoundError" + others;
}

void printMissingClasses(ClassPath &classPath, StringRef prefix, llvm::raw_ostream &out) {
  for (const auto &[name, user] : findMissing(classPath, [](StringRef) { return true; }))
    if (name.starts_with(prefix))
      out << name << ", used by " << user << '\n';
}

} // namespace jaot
