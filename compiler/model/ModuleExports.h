// What modules declare: whom they read, and which packages they export or open.

#ifndef JAOT_MODEL_MODULEEXPORTS_H
#define JAOT_MODEL_MODULEEXPORTS_H

#include "model/Class.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"

namespace jaot {

class ModuleExports {
public:
  explicit ModuleExports(ClassPath &classPath) : classPath(classPath) {}

  /// If not, an option or the program itself may still give access.
  bool isDeclaredFor(const Class &user, const Class &type);

private:
  struct Declaration {
    bool isAutomatic = true, exportsAll = true;
    /// "p/q" if it is for everyone, and otherwise "p/q module".
    llvm::StringSet<> packages;
    std::vector<std::string> transitive;
    /// With those that it reads through others.
    llvm::StringSet<> reads;
  };

  const Declaration &declarationOf(StringRef module);

  ClassPath &classPath;
  llvm::StringMap<Declaration> modules;
};

} // namespace jaot

#endif
