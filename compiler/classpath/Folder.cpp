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

namespace {

struct Listing {
  /// Follows symbolic links, except those back to a folder in `ancestors`.
  void add(StringRef folder, const std::string &prefix);

  std::vector<std::string> &names;
  size_t dotFiles = 0;
  SmallVector<fs::UniqueID> ancestors;
};

} // namespace

void Listing::add(StringRef folder, const std::string &prefix) {
  fs::UniqueID id;
  if (fs::getUniqueID(folder, id) || is_contained(ancestors, id))
    return;
  ancestors.push_back(id);
  std::error_code error;
  for (fs::directory_iterator it(folder, error), end; !error && it != end; it.increment(error)) {
    StringRef name = sys::path::filename(it->path());
    fs::file_type type = fs::get_file_type(it->path());
    if (name.starts_with("."))
      ++dotFiles;
    else if (type == fs::file_type::directory_file)
      add(it->path(), prefix + name.str() + "/");
    else if (type == fs::file_type::regular_file)
      names.push_back(prefix + name.str());
  }
  ancestors.pop_back();
}

void Folder::list(std::vector<std::string> &names) const { Listing{names}.add(root, ""); }

size_t Folder::countDotFiles() const {
  std::vector<std::string> names;
  Listing listing{names};
  listing.add(root, "");
  return listing.dotFiles;
}
