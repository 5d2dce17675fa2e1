// A section of a jar's META-INF/MANIFEST.MF.

#ifndef JAOT_CLASSPATH_MANIFEST_H
#define JAOT_CLASSPATH_MANIFEST_H

#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace jaot {

class Manifest {
public:
  /// Reads the first section. A malformed one has no attributes, and a defect().
  explicit Manifest(llvm::StringRef text);

  /// All of them. The main section comes first.
  static std::vector<Manifest> sectionsOf(llvm::StringRef text);

  /// The value of an attribute, whose name may be in any case, or the empty string.
  llvm::StringRef get(llvm::StringRef name) const;

  bool isMultiRelease() const { return get("Multi-Release").equals_insensitive("true"); }

  /// The local paths that Class-Path names, given the folder that holds the jar. As in the URLs
  /// that they come from, those of folders end in a slash.
  std::vector<std::string> classPath(llvm::StringRef jarFolder) const;

  /// Why `java` would reject this manifest, or the empty string.
  llvm::StringRef defect() const { return firstDefect; }

  /// What follows the last line break. `java` ignores it without a word.
  llvm::StringRef unterminatedLine() const { return ignoredTail; }

private:
  /// By name in lower case.
  llvm::StringMap<std::string> attributes;
  std::string firstDefect;
  std::string ignoredTail;
};

} // namespace jaot

#endif
