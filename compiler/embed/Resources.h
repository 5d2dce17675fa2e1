// Chooses the resources to embed, and fills each Archive object that is in the image: one for each
// entry of the class path, one for each JDK module, and one for the files in the JDK's home.

#ifndef JAOT_EMBED_RESOURCES_H
#define JAOT_EMBED_RESOURCES_H

#include "classpath/Cache.h"
#include "embed/Modules.h"
#include "embed/PackWriter.h"
#include "keep/Reflection.h"
#include "metadata/MetadataWriter.h"
#include "llvm/Support/GlobPattern.h"
#include <set>

namespace jaot::embed {

struct EmbeddedArchive {
  /// Of the jar or module, in UTF-8. Empty for a folder.
  std::string name;
  /// The byte[] that holds it.
  const Object *bytes;
  /// The name of each file, and what it takes of those.
  std::vector<std::pair<std::string, size_t>> files = {};
};

class Resources {
public:
  /// `homePaths` are the files and folders under java.home to embed, and may grow until the end of
  /// the analysis.
  Resources(const World &world, const keep::Reflection &reflection, const Modules &modules,
            const std::set<StringRef> &homePaths, const std::optional<Cache> &cache);

  /// Takes a value of --exclude-resources.
  llvm::Error exclude(StringRef glob);
  /// The path of jaot's stand-in for libjava.so. Empty unless the JDK's JNI libraries are embedded.
  std::string ownLibjava;

  /// After the analysis.
  std::vector<EmbeddedArchive> embeddedArchives() const;

private:
  using Reader = function_ref<llvm::Expected<std::optional<StringRef>>(StringRef)>;
  /// What the code of a JDK module asks for.
  struct ModuleRequests {
    std::vector<std::string> names;
    std::vector<std::string> folders;
  };

  void defineNatives();
  void noteConstant(const ir::Instruction &instruction);
  void noteLookup(const Class &caller, const ir::Instruction &call);
  void fillArchives();
  void addJdkRequest(const Class &caller, const ir::Instruction &call);
  void describePackages(Object &archive, Container &container);
  void fillFromClassPath(Object &archive, Container &container);
  void fillFromModule(Object &archive, StringRef module);
  void fillFromHome(Object &archive);
  void recordClassPathPositions();
  void fill(Object &archive, ArrayRef<std::string> files, function_ref<bool(StringRef)> isEmbedded,
            Reader read, const Container *source = nullptr);
  std::string writeZip(Object &archive, llvm::MutableArrayRef<PackedFile> files,
                       const Container *source);
  bool isExcluded(StringRef file) const;
  bool isNamedByProgram(StringRef classFile) const;
  bool isKept(StringRef classFile) const;
  bool isInImage(StringRef classFile) const;
  Field &field(StringRef name) const;

  World world;
  const keep::Reflection &reflection;
  const Modules &modules;
  MetadataWriter writer{world.heap};
  std::vector<llvm::GlobPattern> excluded;
  std::vector<Object *> archives;
  std::vector<EmbeddedArchive> embedded;
  llvm::StringMap<ModuleRequests> requestsByModule;
  const std::set<StringRef> &homePaths;
  const std::optional<Cache> &cache;
  bool programLooksUpResources = false;
  std::set<std::string> namesLookedUp;
  /// The constants in class-path code that end in ".class".
  std::set<std::string> classFileNames;
  bool computesClassFileNames = false;
};

} // namespace jaot::embed

#endif
