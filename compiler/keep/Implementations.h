// Keeps the classes that the JDK makes from a name in a table or a setting: security algorithms,
// resource bundles, log handlers, XML factories. Such a name is a string in the image, or else the
// class is on the class path. Rules.cpp says which base types are wanted.

#ifndef JAOT_KEEP_IMPLEMENTATIONS_H
#define JAOT_KEEP_IMPLEMENTATIONS_H

#include "keep/ClassPathSubtypes.h"
#include "keep/Retention.h"
#include "llvm/ADT/StringSet.h"

namespace jaot::keep {

class Implementations {
public:
  Implementations(const World &world, Retention &retention, ClassPathSubtypes &classPathSubtypes);

  struct Scope {
    /// The class path can supply one only through a security provider of its own.
    bool isAlgorithm = false;
    /// If not, the JDK's classes count only if they are in java.base or in the base type's module.
    bool inEveryModule = false;
  };
  /// Keeps the subtypes of the class.
  void want(StringRef base, Scope scope);

private:
  void watchCalls();
  void searchImage();
  void addNamed(Class *type);
  void addNamedBy(const Object &string);
  void keepWanted();
  bool isWanted(const Class &type) const;
  void keep(Class &type);
  void keepTranslations(const Class &bundle);
  void keepClassesBesideProperties();
  void keepClassPathSubtypes(Class &base);

  World world;
  Retention &retention;
  ClassPathSubtypes &classPathSubtypes;
  llvm::MapVector<Class *, Scope> wanted;
  /// JDK modules whose code looks up a class by a name that is not constant.
  llvm::StringSet<> openModules;
  bool hasClassPathProvider = false;
  bool searchesImage = false;
  /// The JDK's classes that something names.
  llvm::SetVector<Class *> named;
  llvm::DenseSet<Class *> kept, searchedOnClassPath;
};

} // namespace jaot::keep

#endif
