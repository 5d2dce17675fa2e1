// A class file (JVMS 4), checked so far that its parts refer to each other soundly.

#ifndef JAOT_CLASSFILE_CLASSFILE_H
#define JAOT_CLASSFILE_CLASSFILE_H

#include "classfile/Descriptor.h"
#include "llvm/Support/Error.h"
#include <memory>
#include <optional>
#include <vector>

namespace jaot {

enum AccessFlag : uint16_t {
  AccPublic = 0x0001,
  AccPrivate = 0x0002,
  AccProtected = 0x0004,
  AccStatic = 0x0008,
  AccFinal = 0x0010,
  AccSynchronized = 0x0020,
  AccSuper = 0x0020,
  AccVolatile = 0x0040,
  AccBridge = 0x0040,
  AccTransient = 0x0080,
  AccVarargs = 0x0080,
  AccNative = 0x0100,
  AccInterface = 0x0200,
  AccAbstract = 0x0400,
  AccSynthetic = 0x1000,
  AccAnnotation = 0x2000,
  AccEnum = 0x4000,
};

enum class Tag : uint8_t {
  None = 0,
  Utf8 = 1,
  Integer = 3,
  Float = 4,
  Long = 5,
  Double = 6,
  Class = 7,
  String = 8,
  Field = 9,
  Method = 10,
  InterfaceMethod = 11,
  NameAndType = 12,
  MethodHandle = 15,
  MethodType = 16,
  Dynamic = 17,
  InvokeDynamic = 18,
  Module = 19,
  Package = 20,
};

enum class ReferenceKind : uint8_t {
  GetField = 1,
  GetStatic,
  PutField,
  PutStatic,
  InvokeVirtual,
  InvokeStatic,
  InvokeSpecial,
  NewInvokeSpecial,
  InvokeInterface,
};

struct Constant {
  Tag tag = Tag::None;
  /// The entry's two items, in the order of JVMS 4.4.
  uint16_t first = 0;
  uint16_t second = 0;
  /// The value of a number.
  uint64_t bits = 0;
  /// The text of a Utf8.
  StringRef text = {};
};

struct MemberRef {
  /// Empty for Dynamic and InvokeDynamic.
  StringRef owner;
  StringRef name;
  StringRef descriptor;
};

struct ConstantPool {
  /// None for an index out of range.
  Tag tag(size_t index) const { return index < entries.size() ? entries[index].tag : Tag::None; }
  const Constant &operator[](size_t index) const { return entries[index]; }

  /// The text of a Utf8, Class, String or MethodType. Empty for any other index.
  StringRef text(size_t index) const;
  /// Of a Field, Method, InterfaceMethod, Dynamic or InvokeDynamic.
  MemberRef member(size_t index) const;

  std::vector<Constant> entries = {Constant()};
};

struct Attribute {
  StringRef name;
  StringRef bytes;
};

std::optional<StringRef> findAttribute(ArrayRef<Attribute> attributes, StringRef name);

struct Handler {
  uint16_t start;
  uint16_t end;
  uint16_t target;
  /// A Class constant, or 0 for any.
  uint16_t catchType;
};

/// An entry of a LocalVariableTable. Nothing has checked it.
struct LocalVariable {
  /// The bytecode indices at which it has a value.
  unsigned start;
  unsigned end;
  StringRef name;
  StringRef descriptor;
  uint16_t slot;
};

struct Code {
  std::vector<LocalVariable> localVariables(const ConstantPool &constants,
                                            StringRef table = "LocalVariableTable") const;
  /// 0 if unknown.
  uint16_t lineAt(unsigned bytecodeIndex) const;

  uint16_t maxStack = 0;
  uint16_t maxLocals = 0;
  ArrayRef<uint8_t> bytes;
  std::vector<Handler> handlers;
  std::vector<Attribute> attributes;
};

struct MemberInfo {
  uint16_t flags = 0;
  StringRef name;
  StringRef descriptor;
  std::vector<Attribute> attributes;
  std::optional<Code> code;
};

struct BootstrapMethod {
  /// A MethodHandle constant.
  uint16_t handle;
  SmallVector<uint16_t, 4> arguments;
};

struct ClassFile {
  uint16_t majorVersion = 0;
  bool usesPreview = false;
  ConstantPool constants;
  uint16_t flags = 0;
  StringRef name;
  /// Empty for Object.
  StringRef superName;
  SmallVector<StringRef, 2> interfaceNames;
  std::vector<MemberInfo> fields;
  std::vector<MemberInfo> methods;
  std::vector<Attribute> attributes;
  std::vector<BootstrapMethod> bootstrapMethods;
  StringRef sourceFile;
};

/// The result refers into `bytes`.
llvm::Expected<std::unique_ptr<ClassFile>> parseClassFile(StringRef bytes);

} // namespace jaot

#endif
