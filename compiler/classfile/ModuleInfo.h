// What a module-info.class declares (JVMS 4.7.25).

#ifndef JAOT_CLASSFILE_MODULEINFO_H
#define JAOT_CLASSFILE_MODULEINFO_H

#include "classfile/ClassFile.h"

namespace jaot {

/// Classes and packages have their internal names.
struct ModuleInfo {
  struct Grant {
    StringRef package;
    /// Empty for all modules.
    StringRef toModule;
  };
  struct Provider {
    StringRef service;
    StringRef implementation;
  };

  bool isOpen = false;
  /// Without those that only the compiler needs.
  std::vector<StringRef> required;
  /// Those that only the compiler needs. It reads them if they are there.
  std::vector<StringRef> optional;
  /// Those of both kinds that its readers read too.
  std::vector<StringRef> transitive;
  /// Both its exports and its opens.
  std::vector<Grant> grants;
  std::vector<StringRef> usedServices;
  std::vector<Provider> providers;
};

/// The result refers into `bytes`. It is empty if they are not a class file.
std::optional<ModuleInfo> parseModuleInfo(StringRef bytes);

} // namespace jaot

#endif
