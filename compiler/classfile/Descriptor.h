// Field and method descriptors (JVMS 4.3).

#ifndef JAOT_CLASSFILE_DESCRIPTOR_H
#define JAOT_CLASSFILE_DESCRIPTOR_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"
#include <cstdint>
#include <string>

namespace jaot {

using llvm::ArrayRef;
using llvm::function_ref;
using llvm::SmallVector;
using llvm::StringRef;
using llvm::Twine;

enum class Kind : uint8_t { Void, Boolean, Byte, Char, Short, Int, Long, Float, Double, Reference };

/// The kind of a valid field descriptor, or of "V".
Kind kindOf(StringRef descriptor);
/// "I" for Int, and so on; that of Object for Reference.
StringRef descriptorOf(Kind kind);
/// "int" for Int, and so on.
StringRef keywordOf(Kind kind);
/// Bytes in a field or an array.
constexpr unsigned sizeOf(Kind kind) {
  constexpr uint8_t sizes[] = {0, 1, 1, 2, 2, 4, 8, 4, 8, 8};
  return sizes[static_cast<size_t>(kind)];
}

/// Local variables or stack entries that a value takes.
inline unsigned slotsOf(Kind kind) {
  if (kind == Kind::Void)
    return 0;
  return kind == Kind::Long || kind == Kind::Double ? 2 : 1;
}

bool isFieldDescriptor(StringRef descriptor);
bool isMethodDescriptor(StringRef descriptor);

/// A valid method descriptor, split into field descriptors.
struct Signature {
  explicit Signature(StringRef descriptor);

  SmallVector<StringRef, 6> parameters;
  StringRef result;
};

/// "Lp/C;" gives "p/C". An array's descriptor is its name.
StringRef classNameOf(StringRef descriptor);
std::string descriptorOfClass(StringRef className);

/// As Class.getName gives it. The dot that marks a hidden class's internal name becomes a slash.
std::string binaryName(StringRef internalName);
std::string internalName(StringRef binaryName);

/// As source code writes the type: "java.lang.String[]".
std::string sourceName(StringRef descriptor);

/// Between the modified UTF-8 of class files and Java's strings.
std::u16string decodeModifiedUtf8(StringRef text);
std::string encodeModifiedUtf8(std::u16string_view text);
/// Between modified UTF-8 and the UTF-8 of users. What has no place in the other becomes U+FFFD.
std::string toUtf8(StringRef modified);
std::string toModifiedUtf8(StringRef text);

} // namespace jaot

#endif
