// A folder of classes and resources.

#ifndef JAOT_CLASSPATH_FOLDER_H
#define JAOT_CLASSPATH_FOLDER_H

#include "classpath/Container.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/MemoryBuffer.h"

namespace jaot {

class Folder final : public Container {
public:
  explicit Folder(llvm::StringRef root) : root(root) {}

  llvm::StringRef path() const override { return root; }
  llvm::Expected<std::optional<llvm::StringRef>> find(llvm::StringRef name) override;
  void list(std::vector<std::string> &names) const override;

private:
  std::string root;
  llvm::StringMap<std::unique_ptr<llvm::MemoryBuffer>> loaded;
};

} // namespace jaot

#endif
