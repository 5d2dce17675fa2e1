// A folder of classes and resources. Its dot-files, such as .env and .git, are never listed, so no
// secret of the build machine gets into an executable by that way.

#ifndef JAOT_CLASSPATH_FOLDER_H
#define JAOT_CLASSPATH_FOLDER_H

#include "classpath/Container.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/MemoryBuffer.h"

namespace jaot {

class Folder final : public Container {
public:
  explicit Folder(llvm::StringRef root, llvm::StringRef runTimePath = "")
      : runTimePath(runTimePath), root(root) {}

  llvm::StringRef path() const override { return root; }
  llvm::Expected<std::optional<llvm::StringRef>> find(llvm::StringRef name) override;
  void list(std::vector<std::string> &names) const override;
  Folder *asFolder() override { return this; }

  /// A hidden folder counts as one.
  size_t countDotFiles() const;

  /// Empty if the resources are embedded. Otherwise the folder from which the running program reads
  /// them. It ends in a slash, and may be relative to the folder of the executable.
  const std::string runTimePath;
  /// For the summary of a build.
  size_t embeddedFiles = 0, embeddedBytes = 0;

private:
  std::string root;
  llvm::StringMap<std::unique_ptr<llvm::MemoryBuffer>> loaded;
};

} // namespace jaot

#endif
