#include "driver/Installation.h"
#include "classpath/InputError.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

const std::string &jaot::supportFolder() {
  // Asked once, since an upgrade may replace the executable during a build.
  static const std::string folder =
      (sys::path::parent_path(sys::path::parent_path(sys::fs::getMainExecutable("jaot", nullptr))) +
       "/lib/jaot")
          .str();
  return folder;
}

Expected<std::string> jaot::readSupportFile(StringRef name) {
  std::string path = (supportFolder() + "/" + name).str();
  ErrorOr<std::unique_ptr<MemoryBuffer>> file = MemoryBuffer::getFile(path);
  if (!file)
    return inputError(path, file.getError());
  return (*file)->getBuffer().str();
}
