// Reads a JDK's lib/modules, in the jimage format, in place.

#ifndef JAOT_CLASSPATH_JDKIMAGE_H
#define JAOT_CLASSPATH_JDKIMAGE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Allocator.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"
#include <optional>
#include <vector>

namespace jaot {

class JdkImage {
public:
  static llvm::Expected<JdkImage> open(llvm::StringRef path);

  /// The module that has classes in a package such as "java/lang", or the empty string.
  llvm::StringRef moduleOfPackage(llvm::StringRef package) const {
    return packageModules.lookup(package);
  }

  const llvm::StringMap<llvm::StringRef> &modulesByPackage() const { return packageModules; }

  /// The bytes live as long as this object.
  llvm::Expected<std::optional<llvm::StringRef>> find(llvm::StringRef module, llvm::StringRef name);

  /// The file names in a module, unsorted.
  std::vector<std::string> list(llvm::StringRef module) const;

  llvm::StringRef path() const { return file->getBufferIdentifier(); }

private:
  struct Location;

  explicit JdkImage(std::unique_ptr<llvm::MemoryBuffer> file) : file(std::move(file)) {}

  llvm::Error readTables();
  void indexPackages();
  llvm::StringRef stringAt(uint64_t offset) const;
  Location locationAt(uint32_t offset) const;
  std::optional<Location> locate(llvm::StringRef module, llvm::StringRef name) const;
  llvm::Expected<llvm::StringRef> read(const Location &location);

  std::unique_ptr<llvm::MemoryBuffer> file;
  llvm::ArrayRef<llvm::support::little32_t> redirects;
  llvm::ArrayRef<llvm::support::ulittle32_t> locationOffsets;
  llvm::StringRef locations;
  llvm::StringRef strings;
  llvm::StringRef data;
  llvm::StringMap<llvm::StringRef> packageModules;
  /// Empty until a module is listed.
  mutable llvm::StringMap<std::vector<uint32_t>> offsetsByModule;
  llvm::BumpPtrAllocator inflated;
};

} // namespace jaot

#endif
