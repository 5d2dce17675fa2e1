#include "classfile/Descriptor.h"

#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/JSON.h"

#include "llvm/ADT/STLExtras.h"

namespace jaot {

namespace {

struct KindFacts {
  StringRef descriptor;
  StringRef keyword;
};

constexpr KindFacts kindFacts[] = {
    {"V", "void"},   {"Z", "boolean"},
    {"B", "byte"},   {"C", "char"},
    {"S", "short"},  {"I", "int"},
    {"J", "long"},   {"F", "float"},
    {"D", "double"}, {"Ljava/lang/Object;", "reference"},
};

constexpr size_t maxDimensions = 255;

/// The length of the field descriptor that `text` starts with, or 0 if there is none.
size_t fieldDescriptorLength(StringRef text) {
  size_t dimensions = text.find_first_not_of('[');
  if (dimensions > maxDimensions)
    return 0;
  if (text[dimensions] != 'L')
    return StringRef("ZBCSIJFD").contains(text[dimensions]) ? dimensions + 1 : 0;
  size_t end = text.find(';');
  return end == StringRef::npos || end == dimensions + 1 ? 0 : end + 1;
}

std::string swapSeparators(StringRef name) {
  std::string swapped = name.str();
  for (char &c : swapped) {
    if (c == '/')
      c = '.';
    else if (c == '.')
      c = '/';
  }
  return swapped;
}

} // namespace

Kind kindOf(StringRef descriptor) {
  for (auto [index, facts] : llvm::enumerate(kindFacts))
    if (facts.descriptor.front() == descriptor.front())
      return static_cast<Kind>(index);
  return Kind::Reference;
}

StringRef descriptorOf(Kind kind) { return kindFacts[static_cast<size_t>(kind)].descriptor; }

StringRef keywordOf(Kind kind) { return kindFacts[static_cast<size_t>(kind)].keyword; }

bool isFieldDescriptor(StringRef descriptor) {
  return !descriptor.empty() && fieldDescriptorLength(descriptor) == descriptor.size();
}

bool isMethodDescriptor(StringRef descriptor) {
  if (!descriptor.consume_front("("))
    return false;
  while (!descriptor.consume_front(")")) {
    size_t length = fieldDescriptorLength(descriptor);
    if (length == 0)
      return false;
    descriptor = descriptor.drop_front(length);
  }
  return descriptor == "V" || isFieldDescriptor(descriptor);
}

Signature::Signature(StringRef descriptor) {
  descriptor = descriptor.drop_front();
  while (!descriptor.consume_front(")")) {
    parameters.push_back(descriptor.take_front(fieldDescriptorLength(descriptor)));
    descriptor = descriptor.drop_front(parameters.back().size());
  }
  result = descriptor;
}

StringRef classNameOf(StringRef descriptor) {
  return descriptor.starts_with("L") ? descriptor.drop_front().drop_back() : descriptor;
}

std::string descriptorOfClass(StringRef className) {
  return className.starts_with("[") ? className.str() : ("L" + className + ";").str();
}

std::string binaryName(StringRef internalName) { return swapSeparators(internalName); }

std::string internalName(StringRef binaryName) { return swapSeparators(binaryName); }

std::string sourceName(StringRef descriptor) {
  if (descriptor.consume_front("["))
    return sourceName(descriptor) + "[]";
  Kind kind = kindOf(descriptor);
  return kind == Kind::Reference ? binaryName(classNameOf(descriptor)) : keywordOf(kind).str();
}

std::u16string decodeModifiedUtf8(StringRef text) {
  std::u16string decoded;
  decoded.reserve(text.size());
  for (size_t i = 0; i < text.size();) {
    unsigned unit = static_cast<uint8_t>(text[i++]);
    unsigned following = (unit >= 0xc0) + (unit >= 0xe0);
    if (following != 0)
      unit &= 0x3fU >> following;
    for (; following != 0 && i < text.size(); --following)
      unit = unit << 6 | (static_cast<uint8_t>(text[i++]) & 0x3f);
    decoded.push_back(static_cast<char16_t>(unit));
  }
  return decoded;
}

std::string encodeModifiedUtf8(std::u16string_view text) {
  std::string encoded;
  auto put = [&](unsigned byte) { encoded.push_back(static_cast<char>(byte)); };
  for (char16_t unit : text) {
    if (unit != 0 && unit < 0x80) {
      put(unit);
      continue;
    }
    if (unit < 0x800) {
      put(0xc0 | unit >> 6);
    } else {
      put(0xe0 | unit >> 12);
      put(0x80 | (unit >> 6 & 0x3f));
    }
    put(0x80 | (unit & 0x3f));
  }
  return encoded;
}

std::string toUtf8(StringRef modified) {
  if (llvm::json::isUTF8(modified))
    return modified.str();
  std::u16string units = decodeModifiedUtf8(modified);
  std::string text;
  return llvm::convertUTF16ToUTF8String(SmallVector<llvm::UTF16>(units.begin(), units.end()), text)
             ? text
             : llvm::json::fixUTF8(modified);
}

std::string toModifiedUtf8(StringRef text) {
  SmallVector<llvm::UTF16> units;
  llvm::convertUTF8ToUTF16String(llvm::json::isUTF8(text) ? text.str() : llvm::json::fixUTF8(text),
                                 units);
  return encodeModifiedUtf8(std::u16string(units.begin(), units.end()));
}

} // namespace jaot
