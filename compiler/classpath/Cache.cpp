#include "classpath/Cache.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/BLAKE3.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"
#include <utime.h>

namespace jaot {

using llvm::StringRef;
namespace fs = llvm::sys::fs;

/// A round figure: room for the code of many large programs, and little of a disk.
constexpr uint64_t maxCacheBytes = 1 << 30;

/// Each entry ends in this, since a machine that stops may leave a renamed file incomplete.
static std::string checksumOf(StringRef bytes) {
  return llvm::utohexstr(llvm::xxh3_64bits(bytes), /*LowerCase=*/true, /*Width=*/16);
}

std::optional<Cache> Cache::open() {
  llvm::SmallString<256> folder;
  fs::file_status executable;
  if (!llvm::sys::path::cache_directory(folder) || !llvm::sys::path::is_absolute(folder) ||
      fs::status(fs::getMainExecutable("jaot", nullptr), executable))
    return std::nullopt;
  llvm::sys::path::append(folder, "jaot");
  if (fs::create_directories(folder, /*IgnoreExisting=*/true, fs::owner_all) ||
      !fs::can_write(folder))
    return std::nullopt;
  return Cache(folder, llvm::formatv("{0} {1}\n", executable.getSize(),
                                     executable.getLastModificationTime().time_since_epoch()));
}

std::string Cache::keyFor(StringRef input) const {
  llvm::BLAKE3 hash;
  hash.update(compiler);
  hash.update(input);
  return llvm::toHex(hash.final(), /*LowerCase=*/true);
}

/// LLVM prunes only files with this prefix.
std::string Cache::pathOf(StringRef key) const { return (folder + "/llvmcache-" + key).str(); }

std::optional<Cache::Bytes> Cache::load(StringRef key) const {
  std::string path = pathOf(key);
  llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>> file = llvm::MemoryBuffer::getFile(path);
  if (!file)
    return std::nullopt;
  StringRef entry = (*file)->getBuffer();
  StringRef bytes = entry.substr(0, entry.size() - checksumOf("").size());
  if (entry.drop_front(bytes.size()) != checksumOf(bytes))
    return std::nullopt;
  utime(path.c_str(), nullptr);
  return Cache::Bytes(bytes.begin(), bytes.end());
}

void Cache::store(StringRef key, const Cache::Bytes &object) const {
  llvm::Expected<fs::TempFile> file = fs::TempFile::create(pathOf(key) + ".%%%%%%%%");
  if (!file) {
    llvm::consumeError(file.takeError());
    return;
  }
  StringRef bytes(object.data(), object.size());
  llvm::raw_fd_ostream out(file->FD, /*shouldClose=*/false);
  out << bytes << checksumOf(bytes);
  out.flush();
  llvm::consumeError(out.has_error() ? file->discard() : file->keep(pathOf(key)));
  out.clear_error();
}

void Cache::prune() const {
  llvm::CachePruningPolicy policy;
  policy.Interval = std::chrono::seconds(0);
  policy.Expiration = std::chrono::days(30);
  policy.MaxSizeBytes = maxCacheBytes;
  // LLVM ends the process if it can't measure the disk.
  if (fs::disk_space(folder))
    llvm::pruneCache(folder, policy);
}

std::string makeOnce(const Cache *cache, llvm::StringRef recipe,
                     llvm::ArrayRef<llvm::StringRef> inputs,
                     llvm::function_ref<std::string()> make) {
  if (!cache)
    return make();
  std::string description = recipe.str();
  for (llvm::StringRef input : inputs) {
    llvm::XXH128_hash_t hash = llvm::xxh3_128bits(llvm::arrayRefFromStringRef(input));
    description.append(reinterpret_cast<const char *>(&hash), sizeof hash);
  }
  std::string key = cache->keyFor(description);
  if (std::optional<Cache::Bytes> cached = cache->load(key))
    return {cached->begin(), cached->end()};
  std::string made = make();
  cache->store(key, Cache::Bytes(made.begin(), made.end()));
  return made;
}

} // namespace jaot
