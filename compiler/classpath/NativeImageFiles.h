// Finds the metadata that GraalVM would read: the files under META-INF/native-image, and those that
// the options of the command line and of the jars name.

#ifndef JAOT_CLASSPATH_NATIVEIMAGEFILES_H
#define JAOT_CLASSPATH_NATIVEIMAGEFILES_H

#include "classpath/Container.h"
#include "classpath/NativeImageConfig.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/JSON.h"
#include <memory>

namespace jaot {

struct NativeImageFile {
  enum class Format : uint8_t { Reachability, Reflection, Proxies, Serialization, Resources };

  Format format;
  /// The jar or folder, or empty for a file that the command line names by its path.
  llvm::StringRef container;
  std::string name;
  llvm::json::Value contents;
};

struct NativeImageFiles {
  /// A fault in a dependency is only a warning, since users cannot mend it.
  void reject(const NativeImageFile &file, const llvm::Twine &problem);

  std::vector<NativeImageFile> files;
  /// Those of the jars and of the command line that name no files.
  std::vector<std::string> arguments;
  std::vector<std::string> errors, warnings;
};

NativeImageFiles findNativeImageFiles(llvm::ArrayRef<std::unique_ptr<Container>> containers,
                                      const NativeImageConfig &config);

} // namespace jaot

#endif
