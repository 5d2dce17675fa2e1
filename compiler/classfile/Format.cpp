#include "classfile/Format.h"

#include "classfile/ByteReader.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"
#include <array>
#include <bit>
#include <set>

namespace jaot {

namespace {

constexpr uint16_t java4 = 48, java5 = 49, java6 = 50, java7 = 51, java8 = 52, java11 = 55,
                   java16 = 60, java17 = 61;
constexpr uint16_t accessFlags = AccPublic | AccPrivate | AccProtected, accStrict = 0x0800;
constexpr unsigned maxParameterSlots = 255;

bool isUnqualified(StringRef name) {
  return !name.empty() && name.find_first_of(".;[/") == StringRef::npos;
}

bool isMethodName(StringRef name) {
  return name == "<init>" || name == "<clinit>" ||
         (isUnqualified(name) && name.find_first_of("<>") == StringRef::npos);
}

bool isClassName(StringRef name) {
  return name.find_first_of(".;[") == StringRef::npos && !name.contains("//") &&
         !name.starts_with("/") && !name.ends_with("/");
}

bool namesClassesWell(StringRef descriptor) {
  for (size_t at = descriptor.find('L'); at != StringRef::npos;
       at = descriptor.find('L', descriptor.find(';', at)))
    if (!isClassName(descriptor.slice(at + 1, descriptor.find(';', at))))
      return false;
  return true;
}

/// JVMS 4.4.7. Old compilers wrote characters with more bytes than they need.
bool isModifiedUtf8(StringRef text, bool mayBeOverlong) {
  for (size_t i = 0; i < text.size();) {
    auto first = static_cast<uint8_t>(text[i++]);
    int length = std::countl_one(first);
    if (first == 0 || length == 1 || length > 3)
      return false;
    unsigned unit = first & (0x7F >> length);
    for (int more = 1; more < length; ++more, ++i) {
      if (i == text.size() || (text[i] & 0xC0) != 0x80)
        return false;
      unit = unit << 6 | (text[i] & 0x3F);
    }
    if (!mayBeOverlong &&
        ((length == 2 && unit != 0 && unit < 0x80) || (length == 3 && unit < 0x800)))
      return false;
  }
  return true;
}

class FormatCheck {
public:
  explicit FormatCheck(const ClassFile &file)
      : file(file), pool(file.constants), version(file.majorVersion) {}

  std::string run() {
    for (auto [index, constant] : llvm::enumerate(pool.entries))
      require(isLegal(constant, index), "Illegal constant " + Twine(index));
    checkClass();
    llvm::DenseSet<std::pair<StringRef, StringRef>> declared;
    for (const MemberInfo &member : llvm::concat<const MemberInfo>(file.fields, file.methods)) {
      require(declared.insert({member.name, member.descriptor}).second,
              "Duplicate member " + member.name);
      require(namesClassesWell(member.descriptor), "Illegal signature of " + member.name);
      checkAttributes(member.attributes, member.descriptor.starts_with("(") ? OfMethod : OfField);
    }
    for (const MemberInfo &field : file.fields)
      checkField(field);
    for (const MemberInfo &method : file.methods)
      checkMethod(method);
    return problem;
  }

private:
  enum Place : uint8_t { OfClass = 1, OfField = 2, OfMethod = 4, OfCode = 8, OfStaticField = 16 };

  void require(bool condition, const Twine &message) {
    if (!condition && problem.empty())
      problem = (message + " in class file " + file.name).str();
  }

  bool isInterface() const { return (file.flags & AccInterface) != 0; }

  bool isLegalHandle(const Constant &handle) const {
    auto kind = static_cast<ReferenceKind>(handle.first);
    if (kind < ReferenceKind::InvokeVirtual)
      return true;
    bool mayBeEither = version >= java8 && (kind == ReferenceKind::InvokeStatic ||
                                            kind == ReferenceKind::InvokeSpecial);
    return (mayBeEither || (pool.tag(handle.second) == Tag::InterfaceMethod) ==
                               (kind == ReferenceKind::InvokeInterface)) &&
           (pool.member(handle.second).name == "<init>") ==
               (kind == ReferenceKind::NewInvokeSpecial);
  }

  bool isLegal(const Constant &constant, size_t index) const {
    switch (constant.tag) {
    case Tag::Utf8:
      return isModifiedUtf8(constant.text, version < java4);
    case Tag::Class:
      return pool.text(index).starts_with("[") ? namesClassesWell(pool.text(index))
                                               : isClassName(pool.text(index));
    case Tag::NameAndType: {
      if (pool.tag(constant.first) != Tag::Utf8 || pool.tag(constant.second) != Tag::Utf8)
        return false;
      StringRef name = pool.text(constant.first), descriptor = pool.text(constant.second);
      return (isMethodDescriptor(descriptor)
                  ? isMethodName(name)
                  : isFieldDescriptor(descriptor) && isUnqualified(name)) &&
             namesClassesWell(descriptor);
    }
    case Tag::Method:
    case Tag::InterfaceMethod: {
      MemberRef method = pool.member(index);
      return !method.name.starts_with("<") ||
             (method.descriptor.ends_with(")V") &&
              (method.name == "<init>" || constant.tag == Tag::InterfaceMethod));
    }
    case Tag::MethodHandle:
      return version >= java7 && isLegalHandle(constant);
    case Tag::MethodType:
      return version >= java7 && namesClassesWell(pool.text(index));
    case Tag::InvokeDynamic:
      return version >= java7;
    case Tag::Dynamic:
      return version >= java11;
    case Tag::Module:
    case Tag::Package:
      return false;
    default:
      return true;
    }
  }

  void checkClassFlags(uint16_t flags) {
    auto has = [&](AccessFlag flag) { return (flags & flag) != 0; };
    require(has(AccInterface)
                ? !has(AccFinal) && (has(AccAbstract) || version < java6) &&
                      (version < java5 || !(has(AccSuper) || has(AccEnum)))
                : !(has(AccFinal) && has(AccAbstract)) && (version < java5 || !has(AccAnnotation)),
            "Illegal class modifiers");
  }

  void checkClass() {
    checkClassFlags(file.flags);
    require(!isInterface() || file.superName == "java/lang/Object",
            "Interfaces must have java.lang.Object as superclass");
    require(!file.name.starts_with("[") && !file.superName.starts_with("["), "Bad class name");
    llvm::DenseSet<StringRef> interfaces;
    for (StringRef name : file.interfaceNames)
      require(!name.starts_with("[") && interfaces.insert(name).second,
              "Bad or duplicate interface name");
    require(version < java11 || !findAttribute(file.attributes, "NestHost") ||
                !findAttribute(file.attributes, "NestMembers"),
            "Conflicting NestHost and NestMembers attributes");
    checkAttributes(file.attributes, OfClass);
    checkInnerClasses();
  }

  void checkInnerClasses() {
    ByteReader in(findAttribute(file.attributes, "InnerClasses").value_or(""));
    std::set<std::array<uint16_t, 4>> entries;
    for (unsigned count = in.u2(); count != 0 && !in.truncated(); --count) {
      uint16_t inner = in.u2(), outer = in.u2(), name = in.u2(), flags = in.u2();
      require(inner != outer, "Class is both outer and inner class");
      require(version < java5 || entries.insert({inner, outer, name, flags}).second,
              "Duplicate entry in InnerClasses attribute");
      checkClassFlags(flags);
    }
  }

  void checkField(const MemberInfo &field) {
    uint16_t flags = field.flags;
    constexpr uint16_t constant = AccPublic | AccStatic | AccFinal,
                       conflict = AccFinal | AccVolatile;
    uint16_t checked =
        constant | accessFlags | AccVolatile | AccTransient | (version >= java5 ? AccEnum : 0);
    require(isInterface() ? (flags & checked) == constant
                          : std::popcount<uint16_t>(flags & accessFlags) <= 1 &&
                                (flags & conflict) != conflict,
            "Illegal modifiers of field " + field.name);
    require(isUnqualified(field.name), "Illegal field name " + field.name);
    std::optional<StringRef> value = findAttribute(field.attributes, "ConstantValue");
    if (!value || !(flags & AccStatic))
      return;
    checkRepeats(field.attributes, OfStaticField);
    Kind kind = kindOf(field.descriptor);
    Tag expected = kind <= Kind::Int      ? Tag::Integer
                   : kind == Kind::Long   ? Tag::Long
                   : kind == Kind::Float  ? Tag::Float
                   : kind == Kind::Double ? Tag::Double
                                          : Tag::String;
    require(value->size() == 2 && pool.tag(ByteReader(*value).u2()) == expected &&
                (expected != Tag::String || field.descriptor == "Ljava/lang/String;"),
            "Inconsistent constant value type of field " + field.name);
  }

  bool hasLegalFlags(const MemberInfo &method) const {
    auto hasAny = [&](unsigned flags) { return (method.flags & flags) != 0; };
    if (method.name == "<clinit>")
      return version < java7 || hasAny(AccStatic);
    unsigned strict = version < java17 ? accStrict : 0;
    if (isInterface() && version >= java8)
      return hasAny(AccPublic) != hasAny(AccPrivate) &&
             !hasAny(AccNative | AccProtected | AccFinal | AccSynchronized) &&
             !(hasAny(AccAbstract) && hasAny(AccPrivate | AccStatic | strict));
    if (isInterface())
      return hasAny(AccPublic) && hasAny(AccAbstract) &&
             !hasAny(AccStatic | AccFinal | AccNative) &&
             (version < java5 || !hasAny(AccPrivate | AccProtected | AccSynchronized | strict));
    if (std::popcount<uint16_t>(method.flags & accessFlags) > 1)
      return false;
    if (method.name == "<init>")
      return !hasAny(AccStatic | AccFinal | AccSynchronized | AccNative | AccAbstract |
                     (version >= java5 ? AccBridge : 0));
    return !hasAny(AccAbstract) || !hasAny(AccFinal | AccNative | AccPrivate | AccStatic |
                                           (version >= java5 ? AccSynchronized | strict : 0));
  }

  void checkMethod(const MemberInfo &method) {
    require(isMethodName(method.name) && !(isInterface() && method.name == "<init>"),
            "Illegal method name " + method.name);
    require(hasLegalFlags(method), "Illegal modifiers of method " + method.name);
    Signature signature(method.descriptor);
    require(!method.name.starts_with("<") ||
                (signature.result == "V" &&
                 (method.name == "<init>" || version < java7 || signature.parameters.empty())),
            "Illegal signature of " + method.name);
    unsigned slots = (method.flags & AccStatic) || method.name == "<clinit>" ? 0 : 1;
    for (StringRef parameter : signature.parameters)
      slots += slotsOf(kindOf(parameter));
    require(slots <= maxParameterSlots, "Too many arguments in signature of " + method.name);
    if (std::optional<StringRef> names = findAttribute(method.attributes, "MethodParameters"))
      require(names->size() == 1 + 4 * size_t{ByteReader(*names).u1()},
              "Malformed MethodParameters attribute");
    if (!method.code)
      return;
    const Code &code = *method.code;
    require(slots <= code.maxLocals, "Arguments can't fit into locals of " + method.name);
    checkAttributes(code.attributes, OfCode);
    checkDebugTables(code, method.name);
  }

  void checkDebugTables(const Code &code, StringRef method) {
    for (const Attribute &attribute : code.attributes)
      if (attribute.name == "LineNumberTable")
        for (ByteReader in(attribute.bytes.substr(2)); !in.remaining().empty(); in.u2())
          require(in.u2() < code.bytes.size(), "Invalid pc in LineNumberTable of " + method);
    llvm::DenseSet<std::tuple<unsigned, unsigned, StringRef, uint16_t>> typed, generic;
    auto checkRange = [&](const LocalVariable &variable, unsigned slots) {
      require(variable.start < code.bytes.size() && variable.end <= code.bytes.size() &&
                  isUnqualified(variable.name) && variable.slot + slots <= code.maxLocals,
              "Illegal local variable of " + method);
      return std::tuple(variable.start, variable.end, variable.name, variable.slot);
    };
    for (const LocalVariable &variable : code.localVariables(pool)) {
      bool isTyped =
          isFieldDescriptor(variable.descriptor) && namesClassesWell(variable.descriptor);
      bool isNew =
          typed.insert(checkRange(variable, isTyped ? slotsOf(kindOf(variable.descriptor)) : 1))
              .second;
      require(isTyped && (isNew || version < java5), "Illegal LocalVariableTable of " + method);
    }
    if (version >= java5)
      for (const LocalVariable &variable : code.localVariables(pool, "LocalVariableTypeTable")) {
        auto key = checkRange(variable, 1);
        require(typed.empty() || (typed.contains(key) && generic.insert(key).second),
                "Illegal LocalVariableTypeTable of " + method);
      }
  }

  /// A letter is an item of two bytes: a Utf8, a Class, a NameAndType, or any number. Lower case
  /// allows zero. A count comes before the items that follow '*'.
  bool hasLayout(StringRef bytes, StringRef layout) const {
    ByteReader in(bytes);
    unsigned count = layout.consume_front("*") ? in.u2() : 1;
    if (in.truncated() || in.remaining().size() != 2 * layout.size() * count)
      return false;
    for (; count != 0; --count)
      for (char letter : layout) {
        uint16_t item = in.u2();
        Tag expected = llvm::toUpper(letter) == 'U'   ? Tag::Utf8
                       : llvm::toUpper(letter) == 'C' ? Tag::Class
                                                      : Tag::NameAndType;
        if (letter != '.' && pool.tag(item) != expected && (item != 0 || llvm::isUpper(letter)))
          return false;
      }
    return true;
  }

  /// An attribute that is out of its place means nothing.
  void checkAttributes(ArrayRef<Attribute> attributes, Place place) {
    struct Rule {
      StringRef name, layout;
      unsigned places;
      uint16_t since = 0;
    };
    static constexpr Rule rules[] = {{"SourceFile", "U", OfClass},
                                     {"Deprecated", "", OfClass | OfField | OfMethod},
                                     {"Synthetic", "", OfClass | OfField | OfMethod},
                                     {"Exceptions", "*C", OfMethod},
                                     {"LineNumberTable", "*..", OfCode},
                                     {"LocalVariableTable", "*..UU.", OfCode},
                                     {"LocalVariableTypeTable", "*..UU.", OfCode, java5},
                                     {"InnerClasses", "*Ccu.", OfClass, java5},
                                     {"Signature", "U", OfClass | OfField | OfMethod, java5},
                                     {"EnclosingMethod", "Cn", OfClass, java5},
                                     {"NestHost", "C", OfClass, java11},
                                     {"NestMembers", "*C", OfClass, java11},
                                     {"PermittedSubclasses", "*C", OfClass, java17}};
    for (const Attribute &attribute : attributes)
      for (const Rule &rule : rules)
        if (attribute.name == rule.name && version >= rule.since && (rule.places & place))
          require(hasLayout(attribute.bytes, rule.layout), "Malformed " + rule.name + " attribute");
    checkRepeats(attributes, place);
  }

  void checkRepeats(ArrayRef<Attribute> attributes, Place place) {
    struct Single {
      StringRef name;
      unsigned places;
      uint16_t since = 0;
    };
    constexpr unsigned declared = OfClass | OfField | OfMethod;
    static constexpr Single singles[] = {{"SourceFile", OfClass},
                                         {"SourceDebugExtension", OfClass},
                                         {"InnerClasses", OfClass},
                                         {"EnclosingMethod", OfClass, java5},
                                         {"BootstrapMethods", OfClass, java7},
                                         {"NestHost", OfClass, java11},
                                         {"NestMembers", OfClass, java11},
                                         {"Record", OfClass, java16},
                                         {"PermittedSubclasses", OfClass, java17},
                                         {"ConstantValue", OfStaticField},
                                         {"Code", OfMethod},
                                         {"Exceptions", OfMethod},
                                         {"MethodParameters", OfMethod},
                                         {"AnnotationDefault", OfMethod, java5},
                                         {"RuntimeVisibleParameterAnnotations", OfMethod, java5},
                                         {"RuntimeInvisibleParameterAnnotations", OfMethod, java5},
                                         {"StackMapTable", OfCode, java6},
                                         {"Signature", declared, java5},
                                         {"RuntimeVisibleAnnotations", declared, java5},
                                         {"RuntimeInvisibleAnnotations", declared, java5},
                                         {"RuntimeVisibleTypeAnnotations", declared, java5},
                                         {"RuntimeInvisibleTypeAnnotations", declared, java5}};
    for (const Single &single : singles)
      if (version >= single.since && (single.places & place))
        require(std::ranges::count(attributes, single.name, &Attribute::name) <= 1,
                "Multiple " + single.name + " attributes");
  }

  const ClassFile &file;
  const ConstantPool &pool;
  uint16_t version;
  std::string problem;
};

} // namespace

std::string findFormatError(const ClassFile &file) { return FormatCheck(file).run(); }

} // namespace jaot
