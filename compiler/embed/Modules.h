// Chooses the modules of the JDK whose classes an open build embeds. The others are absent, as
// after jlink, and to use one throws an error that names --add-modules.

#ifndef JAOT_EMBED_MODULES_H
#define JAOT_EMBED_MODULES_H

#include "classfile/ModuleInfo.h"
#include "jdk/Library.h"
#include "keep/Opening.h"
#include <map>

namespace jaot::embed {

class Modules {
public:
  Modules(const World &world, const jdk::Library &library, const keep::Opening &opening);

  /// Takes the values of --add-modules.
  void request(ArrayRef<std::string> names) { requested.assign(names.begin(), names.end()); }
  bool contains(StringRef module) const { return chosen.contains(module); }
  /// The files under java.home that the natives of the chosen modules need.
  std::vector<StringRef> nativeFiles() const;
  /// Whether a class file is embedded without the rest of its module.
  bool containsAlone(StringRef file) const {
    return file.consume_back(".class") &&
           (loneClasses.contains(file) || soughtClasses.contains(file));
  }
  /// Compilers know a modular JDK by that file of its home.
  bool classPathNamesJrtFs = false;
  /// A scanner may list every module, to see which has a package.
  bool classPathNamesModuleReader = false;

private:
  void choose();
  void addNamedByClassPath();
  void addNamedBy(const ClassFile &file);
  void addNamedByString(const ClassFile &file, size_t string);
  void addModuleOf(StringRef className);
  void addSought(StringRef className);
  void add(StringRef module);

  World world;
  const jdk::Library &library;
  const keep::Opening &opening;
  std::vector<std::string> requested;
  std::vector<StringRef> alteredClasses;
  std::map<std::string, ModuleInfo> infos;
  llvm::StringSet<> chosen;
  /// Both come without their modules. To name or to use one of the latter does bring its module.
  llvm::StringSet<> loneClasses, soughtClasses;
};

} // namespace jaot::embed

#endif
