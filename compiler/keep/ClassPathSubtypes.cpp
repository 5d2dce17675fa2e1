#include "keep/ClassPathSubtypes.h"

#include "metadata/NameTable.h"

namespace jaot::keep {

void ClassPathSubtypes::index() {
  ClassPath &classPath = program.classPath();
  for (const std::string &name : classNamesIn(classPath.listApplication())) {
    if (auto file = peekAtClass(classPath, name)) {
      direct[file->superName.str()].push_back(name);
      for (StringRef implemented : file->interfaceNames)
        direct[implemented.str()].push_back(name);
    }
  }
}

std::vector<Class *> ClassPathSubtypes::of(Class &base) {
  if (!std::exchange(isIndexed, true))
    index();
  llvm::SetVector<StringRef> found;
  for (const auto &[super, subtypes] : direct) {
    Class *type = program.classPath().isInJdkPackage(super) ? program.load(super).target : nullptr;
    if (super == base.name || (type && type->isSubtypeOf(base)))
      found.insert_range(subtypes);
  }
  std::vector<Class *> types;
  for (size_t i = 0; i < found.size(); ++i) {
    if (auto below = direct.find(found[i].str()); below != direct.end())
      found.insert_range(below->second);
    if (Class *type = program.load(found[i]).target)
      types.push_back(type);
  }
  return types;
}

} // namespace jaot::keep
