// Reads a zip archive in place, through its central directory.

#ifndef JAOT_CLASSPATH_ZIPFILE_H
#define JAOT_CLASSPATH_ZIPFILE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Allocator.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"
#include <optional>
#include <vector>

namespace jaot {

class ZipFile {
public:
  struct Entry {
    llvm::StringRef name;
    uint64_t headerOffset;
    uint64_t compressedSize;
    uint64_t size;
    /// As MS-DOS packs it, with the date in the upper half.
    uint32_t time;
    uint16_t method;
    bool isEncrypted;
  };

  static llvm::Expected<ZipFile> open(llvm::StringRef path);
  /// The bytes must outlive the result. `path` is for messages.
  static llvm::Expected<ZipFile> open(llvm::StringRef path, llvm::StringRef bytes);

  /// In the order of the central directory, folders included.
  llvm::ArrayRef<Entry> entries() const { return directory; }

  /// The bytes live as long as this object. Like `java`, this does not verify checksums.
  llvm::Expected<llvm::StringRef> read(const Entry &entry);

  /// Fails if to read every entry would pass the limit on expansion.
  llvm::Error checkExpansion() const;

  /// For an archive within another: the two share the limit on their expansion.
  void countTowards(const ZipFile &outer) { inflatable = outer.inflatable; }

  llvm::StringRef path() const { return file->getBufferIdentifier(); }
  llvm::StringRef bytes() const { return file->getBuffer(); }

private:
  explicit ZipFile(std::unique_ptr<llvm::MemoryBuffer> file) : file(std::move(file)) {}

  static llvm::Expected<ZipFile> open(std::unique_ptr<llvm::MemoryBuffer> file);
  llvm::Error readDirectory();

  std::unique_ptr<llvm::MemoryBuffer> file;
  /// The file without any script in front. Offsets count from its start.
  llvm::StringRef archive;
  std::vector<Entry> directory;
  llvm::BumpPtrAllocator inflated;
  /// How many more bytes may be inflated.
  std::shared_ptr<uint64_t> inflatable;
};

} // namespace jaot

#endif
