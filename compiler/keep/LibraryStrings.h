// The C strings of a shared library, among which are the names that it gives to JNI.

#ifndef JAOT_KEEP_LIBRARYSTRINGS_H
#define JAOT_KEEP_LIBRARYSTRINGS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <vector>

namespace jaot::keep {

class LibraryStrings {
public:
  /// The bytes must outlive this. Anything but an ELF file for x86-64 or AArch64 has no strings.
  explicit LibraryStrings(llvm::StringRef file);

  /// A linker stores a string that ends another one only once, so that counts too.
  bool contains(llvm::StringRef text) const;
  llvm::ArrayRef<llvm::StringRef> all() const { return strings; }

private:
  /// Sorted from their ends.
  std::vector<llvm::StringRef> strings;
};

} // namespace jaot::keep

#endif
