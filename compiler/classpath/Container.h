// An entry of the class path: a jar or a folder.

#ifndef JAOT_CLASSPATH_CONTAINER_H
#define JAOT_CLASSPATH_CONTAINER_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <optional>
#include <string>
#include <vector>

namespace jaot {

class Folder;

/// Who has signed a file of a jar.
struct Signers {
  /// Equal for the same set of certificates. Never zero.
  int32_t certificateSet;
  /// As jaot.security.Signers decodes them.
  std::string encoded;
};

class Container {
public:
  virtual ~Container() = default;

  virtual llvm::StringRef path() const = 0;

  /// Finds a file by its name in UTF-8. The bytes live as long as the container.
  virtual llvm::Expected<std::optional<llvm::StringRef>> find(llvm::StringRef name) = 0;

  /// Appends the names of the files, in any order.
  virtual void list(std::vector<std::string> &names) const = 0;

  /// As ZipFile::Entry has it. Only a jar tells, since a folder's times differ between checkouts.
  virtual std::optional<uint32_t> timeOf(llvm::StringRef /*name*/) const { return std::nullopt; }

  /// Null unless the file is signed.
  virtual const Signers *signersOf(llvm::StringRef /*name*/) const { return nullptr; }
  /// The message of the SecurityException with which `java` refuses the file, or the empty string.
  /// To find such a file is an error.
  virtual llvm::StringRef refusalOf(llvm::StringRef /*name*/) const { return ""; }

  virtual Folder *asFolder() { return nullptr; }

  /// Empty on the class path.
  std::string module;
};

} // namespace jaot

#endif
