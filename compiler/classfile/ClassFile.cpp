#include "classfile/ClassFile.h"

#include "classfile/ByteReader.h"
#include "llvm/ADT/StringExtras.h"

namespace jaot {

StringRef ConstantPool::text(size_t index) const {
  switch (tag(index)) {
  case Tag::Utf8:
    return entries[index].text;
  case Tag::Class:
  case Tag::String:
  case Tag::MethodType:
    return entries[entries[index].first].text;
  default:
    return {};
  }
}

MemberRef ConstantPool::member(size_t index) const {
  const Constant &entry = entries[index];
  const Constant &nameAndType = entries[entry.second];
  bool isDynamic = entry.tag == Tag::Dynamic || entry.tag == Tag::InvokeDynamic;
  return {isDynamic ? StringRef() : text(entry.first), text(nameAndType.first),
          text(nameAndType.second)};
}

std::optional<StringRef> findAttribute(ArrayRef<Attribute> attributes, StringRef name) {
  for (const Attribute &attribute : attributes)
    if (attribute.name == name)
      return attribute.bytes;
  return std::nullopt;
}

std::vector<LocalVariable> Code::localVariables(const ConstantPool &constants,
                                                StringRef table) const {
  std::vector<LocalVariable> variables;
  for (const Attribute &attribute : attributes) {
    if (attribute.name != table)
      continue;
    ByteReader in(attribute.bytes);
    for (unsigned count = in.u2(); count != 0 && !in.truncated(); --count) {
      unsigned start = in.u2();
      variables.push_back(
          {start, start + in.u2(), constants.text(in.u2()), constants.text(in.u2()), in.u2()});
    }
  }
  return variables;
}

uint16_t Code::lineAt(unsigned bytecodeIndex) const {
  uint16_t bestStart = 0;
  uint16_t bestLine = 0;
  for (const Attribute &attribute : attributes) {
    if (attribute.name != "LineNumberTable")
      continue;
    ByteReader in(attribute.bytes);
    for (unsigned count = in.u2(); count != 0; --count) {
      uint16_t start = in.u2();
      uint16_t line = in.u2();
      if (in.truncated())
        break;
      if (start == bytecodeIndex)
        return line;
      if (start < bytecodeIndex && start >= bestStart) {
        bestStart = start;
        bestLine = line;
      }
    }
  }
  return bestLine;
}

namespace {

constexpr uint32_t magic = 0xCAFEBABE;
constexpr uint16_t oldestVersion = 45;
constexpr uint16_t newestVersion = 69;
constexpr uint32_t maxCodeSize = 65535;

class Parser {
public:
  explicit Parser(StringRef bytes) : in(bytes) {}

  llvm::Expected<std::unique_ptr<ClassFile>> run() {
    readHeader();
    if (ok())
      readConstants();
    if (ok())
      checkConstants();
    if (ok())
      readClass();
    if (in.truncated())
      return llvm::createStringError("truncated class file");
    if (!problem.empty())
      return llvm::createStringError(problem);
    return std::move(file);
  }

private:
  bool ok() const { return problem.empty() && !in.truncated(); }

  void require(bool condition, const Twine &message) {
    if (!condition && problem.empty())
      problem = message.str();
  }

  void readHeader() {
    require(in.u4() == magic, "not a class file");
    uint16_t minorVersion = in.u2();
    uint16_t version = file->majorVersion = in.u2();
    constexpr uint16_t firstWithPreviews = 56, releaseOffset = 44;
    file->usesPreview = minorVersion == UINT16_MAX && version >= firstWithPreviews;
    require(!file->usesPreview || version >= newestVersion,
            "it uses preview features of Java " + Twine(version - releaseOffset) +
                ", and only those of Java 25 can run");
    require(version <= newestVersion, "class file version " + Twine(version) + " is newer than " +
                                          Twine(newestVersion) + " (Java 25)");
    require(version >= oldestVersion,
            "class file version " + Twine(version) + " is older than " + Twine(oldestVersion));
  }

  void readConstants() {
    pool.entries.resize(in.u2());
    for (size_t index = 1; index < pool.entries.size() && ok(); ++index) {
      Constant &entry = pool.entries[index];
      entry.tag = static_cast<Tag>(in.u1());
      switch (entry.tag) {
      case Tag::Utf8:
        entry.text = in.take(in.u2());
        break;
      case Tag::Integer:
      case Tag::Float:
        entry.bits = in.u4();
        break;
      case Tag::Long:
      case Tag::Double:
        entry.bits = in.u8();
        ++index;
        break;
      case Tag::Class:
      case Tag::String:
      case Tag::MethodType:
      case Tag::Module:
      case Tag::Package:
        entry.first = in.u2();
        break;
      case Tag::MethodHandle:
        entry.first = in.u1();
        entry.second = in.u2();
        break;
      case Tag::Field:
      case Tag::Method:
      case Tag::InterfaceMethod:
      case Tag::NameAndType:
      case Tag::Dynamic:
      case Tag::InvokeDynamic:
        entry.first = in.u2();
        entry.second = in.u2();
        break;
      default:
        require(false, "constant " + Twine(index) + " has an unknown tag");
      }
    }
  }

  bool isUtf8(size_t index) const { return pool.tag(index) == Tag::Utf8; }

  bool isTypedName(size_t index, bool (*isDescriptor)(StringRef)) const {
    return pool.tag(index) == Tag::NameAndType && isUtf8(pool[index].first) &&
           isUtf8(pool[index].second) && isDescriptor(pool.text(pool[index].second));
  }

  static bool isClassName(StringRef name) {
    return name.starts_with("[") ? isFieldDescriptor(name)
                                 : !name.empty() && name.find_first_of(".;[") == StringRef::npos;
  }

  bool isHandle(const Constant &entry) const {
    Tag target = pool.tag(entry.second);
    if (entry.first < static_cast<uint16_t>(ReferenceKind::InvokeVirtual))
      return entry.first != 0 && target == Tag::Field;
    return entry.first <= static_cast<uint16_t>(ReferenceKind::InvokeInterface) &&
           (target == Tag::Method || target == Tag::InterfaceMethod);
  }

  bool isSound(const Constant &entry) const {
    switch (entry.tag) {
    case Tag::Class:
      return isUtf8(entry.first) && isClassName(pool.text(entry.first));
    case Tag::String:
      return isUtf8(entry.first);
    case Tag::MethodType:
      return isUtf8(entry.first) && isMethodDescriptor(pool.text(entry.first));
    case Tag::Field:
      return pool.tag(entry.first) == Tag::Class && isTypedName(entry.second, isFieldDescriptor);
    case Tag::Method:
    case Tag::InterfaceMethod:
      return pool.tag(entry.first) == Tag::Class && isTypedName(entry.second, isMethodDescriptor);
    case Tag::Dynamic:
      return isTypedName(entry.second, isFieldDescriptor);
    case Tag::InvokeDynamic:
      return isTypedName(entry.second, isMethodDescriptor);
    case Tag::MethodHandle:
      return isHandle(entry);
    default:
      return true;
    }
  }

  void checkConstants() {
    for (auto [index, entry] : llvm::enumerate(pool.entries))
      require(isSound(entry), "constant " + Twine(index) + " is malformed");
  }

  StringRef textAt(uint16_t index, Tag tag) {
    require(pool.tag(index) == tag, "constant " + Twine(index) + " is not of the kind expected");
    return pool.text(index);
  }

  void readClass() {
    file->flags = in.u2();
    file->name = textAt(in.u2(), Tag::Class);
    if (uint16_t super = in.u2())
      file->superName = textAt(super, Tag::Class);
    require(!file->superName.empty() || file->name == "java/lang/Object" ||
                file->name == "module-info",
            "no superclass");
    for (unsigned count = in.u2(); count != 0 && ok(); --count)
      file->interfaceNames.push_back(textAt(in.u2(), Tag::Class));
    file->fields = readMembers(isFieldDescriptor);
    file->methods = readMembers(isMethodDescriptor);
    file->attributes = readAttributes(in);
    require(in.remaining().empty(), "extra bytes at the end of the class file");
    for (MemberInfo &method : file->methods)
      readCode(method);
    if (std::optional<StringRef> bytes = findAttribute(file->attributes, "SourceFile"))
      file->sourceFile = pool.text(ByteReader(*bytes).u2());
    readBootstrapMethods();
  }

  std::vector<MemberInfo> readMembers(bool (*isDescriptor)(StringRef)) {
    std::vector<MemberInfo> members;
    for (unsigned count = in.u2(); count != 0 && ok(); --count) {
      MemberInfo &member = members.emplace_back();
      member.flags = in.u2();
      member.name = textAt(in.u2(), Tag::Utf8);
      member.descriptor = textAt(in.u2(), Tag::Utf8);
      require(isDescriptor(member.descriptor), "a member has a malformed descriptor");
      member.attributes = readAttributes(in);
    }
    return members;
  }

  std::vector<Attribute> readAttributes(ByteReader &from) {
    std::vector<Attribute> attributes;
    for (unsigned count = from.u2(); count != 0 && !from.truncated(); --count) {
      StringRef name = textAt(from.u2(), Tag::Utf8);
      attributes.push_back({name, from.take(from.u4())});
    }
    return attributes;
  }

  void readCode(MemberInfo &method) {
    std::optional<StringRef> bytes = findAttribute(method.attributes, "Code");
    // An initialiser's other flags mean nothing.
    bool needsCode = method.name == "<clinit>" || (method.flags & (AccAbstract | AccNative)) == 0;
    require(bytes.has_value() == needsCode,
            "method '" + method.name + (needsCode ? "' has no code" : "' must not have code"));
    if (!bytes)
      return;
    ByteReader from(*bytes);
    Code &code = method.code.emplace();
    code.maxStack = from.u2();
    code.maxLocals = from.u2();
    code.bytes = llvm::arrayRefFromStringRef(from.take(from.u4()));
    bool sound = !code.bytes.empty() && code.bytes.size() <= maxCodeSize;
    for (unsigned count = from.u2(); count != 0 && !from.truncated(); --count) {
      Handler handler{from.u2(), from.u2(), from.u2(), from.u2()};
      sound &= handler.start < handler.end && handler.end <= code.bytes.size() &&
               handler.target < code.bytes.size() &&
               (handler.catchType == 0 || pool.tag(handler.catchType) == Tag::Class);
      code.handlers.push_back(handler);
    }
    code.attributes = readAttributes(from);
    require(sound && !from.truncated() && from.remaining().empty(),
            "the code of method '" + method.name + "' is malformed");
  }

  bool isLoadable(uint16_t index) const {
    Tag tag = pool.tag(index);
    return (tag >= Tag::Integer && tag <= Tag::String) ||
           (tag >= Tag::MethodHandle && tag <= Tag::Dynamic);
  }

  void readBootstrapMethods() {
    bool sound = true;
    if (std::optional<StringRef> bytes = findAttribute(file->attributes, "BootstrapMethods")) {
      ByteReader from(*bytes);
      for (unsigned count = from.u2(); count != 0 && sound; --count) {
        BootstrapMethod &method = file->bootstrapMethods.emplace_back();
        method.handle = from.u2();
        sound &= pool.tag(method.handle) == Tag::MethodHandle;
        for (unsigned arguments = from.u2(); arguments != 0 && sound; --arguments)
          sound &= isLoadable(method.arguments.emplace_back(from.u2()));
      }
    }
    for (const Constant &entry : pool.entries)
      if (entry.tag == Tag::Dynamic || entry.tag == Tag::InvokeDynamic)
        sound &= entry.first < file->bootstrapMethods.size();
    require(sound, "the BootstrapMethods attribute is malformed");
  }

  ByteReader in;
  std::unique_ptr<ClassFile> file = std::make_unique<ClassFile>();
  ConstantPool &pool = file->constants;
  std::string problem;
};

} // namespace

llvm::Expected<std::unique_ptr<ClassFile>> parseClassFile(StringRef bytes) {
  return Parser(bytes).run();
}

} // namespace jaot
