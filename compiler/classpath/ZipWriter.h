// Makes a zip archive in memory. Equal input gives equal bytes.

#ifndef JAOT_CLASSPATH_ZIPWRITER_H
#define JAOT_CLASSPATH_ZIPWRITER_H

#include "classpath/Cache.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace jaot {

/// A deflate stream with no header. Its reader needs the same dictionary.
std::string deflateRaw(llvm::StringRef contents, llvm::StringRef dictionary = "");

class ZipWriter {
public:
  struct Archive {
    std::string bytes;
    /// Where each entry's header is in the central directory, in the order added.
    std::vector<uint64_t> headers;
    /// In the same order.
    std::vector<size_t> storedSizes;
  };

  /// The name is in UTF-8. The contents are deflated unless that saves nothing. The time is as
  /// ZipFile::Entry has it, and a fixed one if absent.
  void add(llvm::StringRef name, llvm::StringRef contents, std::optional<uint32_t> time = {});

  /// There is no zip64, so the result is of use only if it is under 4 GiB. The cache may be null.
  Archive finish(const Cache *cache = nullptr) &&;

private:
  struct Entry {
    std::string name;
    std::string contents;
    uint32_t time;
    /// Empty if the contents are stored as they are.
    std::string deflated = {};
  };

  void deflateAll(const Cache *cache);
  void write(const Entry &entry);

  std::vector<Entry> entries;
  Archive archive;
  std::string directory;
};

} // namespace jaot

#endif
