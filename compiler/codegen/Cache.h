// Compiled modules from earlier builds, by a hash of all that went into them. The cache is
// disposable: an entry that can't be read or written is only a miss.

#ifndef JAOT_CODEGEN_CACHE_H
#define JAOT_CODEGEN_CACHE_H

#include "codegen/ObjectFile.h"
#include "codegen/Plan.h"

namespace jaot::codegen {

/// Safe to use from many threads and processes.
class Cache {
public:
  /// In the user's cache folder. Absent if there is none that can be written.
  static std::optional<Cache> open();

  std::string keyFor(StringRef input) const;
  std::optional<ObjectFile> load(StringRef key) const;
  void store(StringRef key, const ObjectFile &object) const;
  /// Removes the entries that were used longest ago, down to the size limit.
  void prune() const;

private:
  Cache(StringRef folder, std::string compiler) : folder(folder), compiler(std::move(compiler)) {}

  std::string pathOf(StringRef key) const;

  std::string folder;
  /// Tells builds of jaot apart.
  std::string compiler;
};

} // namespace jaot::codegen

#endif
