// The packages that modules declare as exported or open.

#ifndef JAOT_MODEL_MODULEEXPORTS_H
#define JAOT_MODEL_MODULEEXPORTS_H

#include "model/Class.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"

namespace jaot {

class ModuleExports {
public:
  explicit ModuleExports(ClassPath &classPath) : classPath(classPath) {}

  /// If not, an option or the program itself may still export it.
  bool isDeclaredFor(const Class &user, const Class &type);

private:
  struct Declaration {
    bool exportsAll = true;
    /// "p/q" if it is for everyone, and otherwise "p/q module".
    llvm::StringSet<> packages;
  };

  Declaration read(const Class &member);

  ClassPath &classPath;
  llvm::StringMap<Declaration> modules;
};

} // namespace jaot

#endif
