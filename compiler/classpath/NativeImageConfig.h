// What jars and command lines say to GraalVM's native-image.

#ifndef JAOT_CLASSPATH_NATIVEIMAGECONFIG_H
#define JAOT_CLASSPATH_NATIVEIMAGECONFIG_H

#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace jaot {

constexpr llvm::StringLiteral nativeImageFolder = "META-INF/native-image/";

/// The arguments that a native-image.properties stands for. `file` is its name in its jar.
std::vector<std::string> readNativeImageProperties(llvm::StringRef file, llvm::StringRef text);

struct NativeImageConfig {
  /// Takes the two Java patterns of --exclude-config. `option` is for the error.
  llvm::Error exclude(llvm::StringRef option, llvm::StringRef jarPattern,
                      llvm::StringRef filePattern);
  bool excludes(llvm::StringRef jar, llvm::StringRef file) const;

  /// Those of the command line that name metadata, as they were written.
  std::vector<std::string> arguments;
  /// As POSIX patterns.
  std::vector<std::pair<std::string, std::string>> exclusions;
};

} // namespace jaot

#endif
