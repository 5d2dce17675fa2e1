#include "classpath/Folder.h"
#include "classpath/Inflate.h"
#include "classpath/InputError.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace jaot;
namespace fs = sys::fs;

/// Names come from class files and string constants, which may hold anything.
static bool staysInside(StringRef name) {
  SmallString<128> normalized(name);
  sys::path::remove_dots(normalized, /*remove_dot_dot=*/true);
  return !name.contains('\0') && !name.starts_with("/") && !normalized.starts_with("../");
}

Expected<std::optional<StringRef>> Folder::find(StringRef name) {
  if (auto known = loaded.find(name); known != loaded.end())
    return known->second->getBuffer();

  SmallString<256> file(root);
  sys::path::append(file, name);
  fs::file_status status;
  if (!staysInside(name) || fs::status(file, status) || !fs::is_regular_file(status))
    return std::nullopt;
  if (status.getSize() > maxEntrySize)
    return inputError(file,
                      "file is larger than the limit of " + Twine(maxEntrySize >> 30) + " GiB");
  auto buffer = MemoryBuffer::getFile(file, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  if (!buffer)
    return inputError(file, buffer.getError());
  return (loaded[name] = std::move(*buffer))->getBuffer();
}

/// Follows symbolic links, except those back to a folder in `ancestors`.
static void listFiles(StringRef folder, const std::string &prefix,
                      SmallVectorImpl<fs::UniqueID> &ancestors, std::vector<std::string> &names) {
  fs::UniqueID id;
  if (fs::getUniqueID(folder, id) || is_contained(ancestors, id))
    return;
  ancestors.push_back(id);
  std::error_code error;
  for (fs::directory_iterator it(folder, error), end; !error && it != end; it.increment(error)) {
    std::string name = prefix + sys::path::filename(it->path()).str();
    fs::file_type type = fs::get_file_type(it->path());
    if (type == fs::file_type::directory_file)
      listFiles(it->path(), name + "/", ancestors, names);
    else if (type == fs::file_type::regular_file)
      names.push_back(std::move(name));
  }
  ancestors.pop_back();
}

void Folder::list(std::vector<std::string> &names) const {
  SmallVector<fs::UniqueID> ancestors;
  listFiles(root, "", ancestors, names);
}
