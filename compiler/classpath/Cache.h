// Compiled modules and packed archives from earlier builds, by a hash of all that went into them.
// The cache is disposable: an entry that can't be read or written is only a miss.

#ifndef JAOT_CLASSPATH_CACHE_H
#define JAOT_CLASSPATH_CACHE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>

namespace jaot {

/// Safe to use from many threads and processes.
class Cache {
public:
  using Bytes = llvm::SmallVector<char, 0>;

  /// In the user's cache folder. Absent if there is none that can be written.
  static std::optional<Cache> open();

  /// For what only this build of jaot would make of the input.
  std::string keyFor(llvm::StringRef input) const;
  std::optional<Bytes> load(llvm::StringRef key) const;
  void store(llvm::StringRef key, const Bytes &object) const;
  /// Removes the entries that were used longest ago, down to the size limit.
  void prune() const;

private:
  Cache(llvm::StringRef folder, std::string compiler)
      : folder(folder), compiler(std::move(compiler)) {}

  std::string pathOf(llvm::StringRef key) const;

  std::string folder;
  /// Tells builds of jaot apart.
  std::string compiler;
};

/// What `make` gives, or gave in an earlier build for the same recipe and inputs. The cache may be
/// null.
std::string makeOnce(const Cache *cache, llvm::StringRef recipe,
                     llvm::ArrayRef<llvm::StringRef> inputs,
                     llvm::function_ref<std::string()> make);

} // namespace jaot

#endif
