#include "keep/KeepPatterns.h"

#include "llvm/ADT/STLExtras.h"

namespace jaot::keep {

bool KeepPatterns::Pattern::matches(StringRef className) const {
  if (!className.consume_front(prefix))
    return false;
  return extent == Extent::OneClass ? className.empty()
                                    : extent == Extent::Tree || !className.contains('/');
}

llvm::Error KeepPatterns::add(StringRef text) {
  StringRef name = text;
  Extent extent = Extent::OneClass;
  if (text.ends_with(".**")) {
    extent = Extent::Tree;
    name = text.drop_back(2);
  } else if (text.ends_with(".*") || text == "*") {
    extent = Extent::Package;
    name = text.drop_back();
  }
  if (name.find_first_of("*/[;") != StringRef::npos)
    return llvm::createStringError("--keep needs a class, 'pkg.*' or 'pkg.**', not '" + text + "'");
  const Pattern &pattern = patterns.emplace_back(Pattern{internalName(name), extent});
  bool isOnClassPath = keepFromClassPath(pattern);
  if (keepFromJdk(pattern) || isOnClassPath)
    return llvm::Error::success();
  return llvm::createStringError(
      "--keep '" + text + "' matches no class" +
      (extent == Extent::OneClass ? "; a nested class is written pkg.Outer$Inner" : ""));
}

void KeepPatterns::addClassPath() {
  const Pattern everything{"", Extent::Tree};
  keepFromClassPath(everything);
}

bool KeepPatterns::matches(StringRef className) const {
  return llvm::any_of(patterns, [&](const Pattern &each) { return each.matches(className); });
}

bool KeepPatterns::keepFromClassPath(const Pattern &pattern) {
  bool isFound = false;
  for (StringRef name : names.classPathNamesWith(pattern.prefix)) {
    if (!pattern.matches(name))
      continue;
    isFound = true;
    if (Class *type = names.load(name); type && type->origin == Origin::Application)
      retention.keepWhole(*type);
  }
  return isFound;
}

bool KeepPatterns::keepFromJdk(const Pattern &pattern) {
  Program &program = world.program;
  if (pattern.extent == Extent::OneClass) {
    Class *type = program.load(pattern.prefix).target;
    if (type)
      retention.keepWhole(*type);
    return type != nullptr;
  }
  bool isFound = false;
  auto hasMatches = [&](StringRef package) { return pattern.matches((package + "/_").str()); };
  for (StringRef module : program.classPath().jdkModulesWith(hasMatches))
    for (StringRef name : classNamesIn(program.classPath().listJdkModule(module))) {
      Class *type = pattern.matches(name) ? program.load(name).target : nullptr;
      isFound |= type != nullptr;
      // Modules deny a program all the rest.
      if (type && type->is(AccPublic))
        retention.keepAccessible(*type);
    }
  return isFound;
}

void KeepPatterns::describeIfMatching(Class &type) {
  const Class *named = &type;
  while (named->host)
    named = named->host;
  if (!type.isArray() && !type.isTemplate && matches(named->name))
    retention.describeWhole(type);
}

} // namespace jaot::keep
