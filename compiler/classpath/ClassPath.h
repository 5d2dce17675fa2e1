// Name to bytes: the JDK's image, jaot's support classes, and the program's jars and folders.

#ifndef JAOT_CLASSPATH_CLASSPATH_H
#define JAOT_CLASSPATH_CLASSPATH_H

#include "classpath/Container.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace jaot {

struct Omissions;

/// A class file or resource. What it refers to lives as long as the ClassPath.
struct Resource {
  enum class Origin : uint8_t { Jdk, Support, Application };

  llvm::StringRef bytes;
  Origin origin;
  /// java.base for support classes; empty on the class path.
  llvm::StringRef module;
  /// The jar, folder or image, as the user named it.
  llvm::StringRef container;
  /// Null unless it is signed and on the class path.
  const Signers *signers = nullptr;
  /// For a class: another in its package has other signers, so a loader takes only one of the two.
  bool hasRivalSigners = false;
};

/// Not thread-safe.
class ClassPath {
public:
  /// Opens the JDK's lib/modules and the jar of support classes.
  static llvm::Expected<std::unique_ptr<ClassPath>> open(llvm::StringRef jdkHome,
                                                         llvm::StringRef supportJar);
  ~ClassPath();

  /// Adds a jar or folder, and what the Class-Path of a jar's manifest names. The empty path
  /// is the current folder. Like `java`, this passes over what is missing or is no jar.
  llvm::Error add(llvm::StringRef path);
  void add(std::unique_ptr<Container> container);

  /// Adds the classes and the jars within a jar of Spring Boot. See Launch::bootFolder.
  llvm::Error addBootJar(llvm::StringRef path, llvm::StringRef bootFolder);

  /// Takes a module, or a folder of them. They are only candidates, until they are resolved.
  llvm::Error addToModulePath(llvm::StringRef path);
  llvm::ArrayRef<std::unique_ptr<Container>> modulePath();
  /// Puts the candidates that have been given a module before the class path, and drops the rest.
  /// From then on, the JDK has only the packages of the modules in `bootLayer`.
  void admitModules(llvm::ArrayRef<llvm::StringRef> bootLayer);
  /// Undoes that, for another boot.
  void withdrawModules();

  /// Call after the last entry has been added, and before a class is found.
  llvm::Error checkSignatures();
  /// Call once, after that.
  void omit(const Omissions &omissions);

  void warn(const llvm::Twine &message);
  /// Those since the last call.
  std::vector<std::string> takeWarnings();

  /// Finds a class by internal name, in modified UTF-8, as the application class loader would: a
  /// package of the JDK hides the same package on the class path.
  llvm::Expected<std::optional<Resource>> findClass(llvm::StringRef name);

  /// Every resource of this name on the class path, in order.
  llvm::Expected<std::vector<Resource>> findApplicationResources(llvm::StringRef name);
  llvm::Expected<std::optional<Resource>> findJdkResource(llvm::StringRef module,
                                                          llvm::StringRef name);
  /// Of a module of the application or the JDK. An automatic module has none.
  std::optional<Resource> findModuleInfo(llvm::StringRef module);

  /// These list file names, such as "java/lang/Object.class", sorted and without repeats.
  std::vector<std::string> listSupport();
  std::vector<std::string> listApplication();
  std::vector<std::string> listJdkModule(llvm::StringRef module);

  /// The modules with a package, such as "java/lang", that `accepts` takes. Sorted.
  std::vector<std::string> jdkModulesWith(llvm::function_ref<bool(llvm::StringRef)> accepts) const;
  /// The program's jars and folders, in order.
  llvm::ArrayRef<std::unique_ptr<Container>> containers();
  /// Whether the JDK has the package of the class with this internal name.
  bool isInJdkPackage(llvm::StringRef name) const { return !jdkModuleOf(name).empty(); }

  /// The module of the JDK that has that package, or the empty string.
  llvm::StringRef jdkModuleOf(llvm::StringRef name) const;
  llvm::StringRef jdkHome() const;

private:
  ClassPath();

  struct Contents;
  std::unique_ptr<Contents> contents;
};

} // namespace jaot

#endif
