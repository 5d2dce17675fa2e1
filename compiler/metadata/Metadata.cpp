#include "metadata/Metadata.h"

#include "classfile/ByteReader.h"
#include "metadata/GenericSignature.h"
#include "model/Access.h"
#include "llvm/ADT/STLExtras.h"

namespace jaot {
namespace {

// As in ClassPatch.java. The class file's access flags come below these.
constexpr int32_t hiddenTrait = 1 << 16;
constexpr int32_t recordTrait = 1 << 17;
constexpr int32_t comparesToItselfTrait = 1 << 18;
constexpr int32_t hasInitializerTrait = 1 << 19;
constexpr int32_t versionShift = 20;

constexpr StringRef detailsClass = "jaot/reflect/Details";
/// By MemberKind.
constexpr StringRef tableAspects[] = {"fields", "methods", "constructors"};

/// An entry of the InnerClasses attribute (JVMS 4.7.6).
struct InnerClass {
  StringRef name;
  StringRef outer;
  StringRef simpleName;
};

/// Computes the aspects of one class. Zero or null stands for the commonest answer.
class Describer {
public:
  Describer(Heap &heap, MetadataWriter &writer, CallStubs &stubs, Class &type)
      : heap(heap), writer(writer), stubs(stubs), type(type),
        file(type.file ? *type.file : noFile) {}

  Value traits() {
    uint16_t version =
        type.host && type.host->file ? type.host->file->majorVersion : file.majorVersion;
    return (type.file ? file.flags : type.flags) |
           (type.isHidden() && !type.isArray() ? hiddenTrait : 0) |
           (findAttribute(file.attributes, "Record") ? recordTrait : 0) |
           (comparesToItself(file) ? comparesToItselfTrait : 0) |
           (declaresInitializer() ? hasInitializerTrait : 0) | version << versionShift;
  }

  Value directInterfaces() {
    SmallVector<Object *> mirrors;
    for (Class *interface : type.interfaces)
      mirrors.push_back(&heap.mirror(*interface));
    return mirrors.empty() ? nullptr : writer.list(mirrors, "java/lang/Class");
  }

  Value nesting() {
    SmallVector<InnerClass> entries = innerClasses();
    auto *entry = llvm::find_if(entries, [&](InnerClass &each) { return each.name == type.name; });
    std::optional<StringRef> enclosing = findAttribute(file.attributes, "EnclosingMethod");
    if (entry == entries.end() && !enclosing)
      return {};
    Object &nesting = writer.instance("jaot/reflect/Nesting");
    if (entry != entries.end()) {
      writer.set(nesting, "simpleName", writer.text(entry->simpleName));
      if (!entry->outer.empty())
        writer.set(nesting, "declaringClass", writer.typeNamed(entry->outer));
    }
    if (enclosing) {
      ByteReader in(*enclosing);
      const ConstantPool &constants = file.constants;
      writer.set(nesting, "enclosingClass", writer.typeNamed(constants.text(in.u2())));
      if (uint16_t method = in.u2(); constants.tag(method) == Tag::NameAndType) {
        writer.set(nesting, "methodName", writer.text(constants.text(constants[method].first)));
        writer.set(nesting, "methodDescriptor",
                   writer.text(constants.text(constants[method].second)));
      }
    }
    return &nesting;
  }

  Value enumValuesStub() {
    if (!type.is(AccEnum) || !type.super || type.super->name != "java/lang/Enum")
      return {};
    Method *values = type.findMethod("values", "()[" + type.descriptor());
    if (!values || !values->isStatic())
      return {};
    Object &cell = writer.numbers(Kind::Long, {0});
    heap.setAddress(cell, {cell.elementOffset(0), &stubs.stubFor(*values)});
    return &cell;
  }

  Value nestHost() {
    Class *member = &type;
    while (member->host)
      member = member->host;
    Class &host = nestHostOf(heap.program(), *member);
    return &host == &type ? nullptr : &heap.mirror(host);
  }

  Value nestMembers() { return writer.typesIn(file.attributes, "NestMembers", file.constants); }

  Value permittedSubclasses() {
    return writer.typesIn(file.attributes, "PermittedSubclasses", file.constants);
  }

  Value declaredClasses() {
    SmallVector<Object *> members;
    for (const InnerClass &entry : innerClasses())
      if (entry.outer == type.name)
        members.push_back(writer.typeNamed(entry.name));
    return writer.column(members);
  }

  Value signature() { return writer.text(genericSignature(file.attributes, file.constants)); }
  Value annotations() { return writer.bytesOf(file.attributes, "RuntimeVisibleAnnotations"); }
  Value typeAnnotations() {
    return writer.bytesOf(file.attributes, "RuntimeVisibleTypeAnnotations");
  }
  Value recordComponents() { return newRecordComponentTable(heap, writer, file); }

  Value constants() {
    SmallVector<int64_t> indices, numbers;
    SmallVector<Object *> texts;
    for (uint16_t index : annotationConstants(file)) {
      const Constant &constant = file.constants[index];
      indices.push_back(index);
      numbers.push_back(constant.bits);
      texts.push_back(constant.tag == Tag::Utf8 ? &heap.intern(constant.text) : nullptr);
    }
    if (indices.empty())
      return {};
    Object &pool = writer.instance("jaot/reflect/AnnotationConstants");
    writer.set(pool, "indices", &writer.numbers(Kind::Char, indices));
    writer.set(pool, "numbers", &writer.numbers(Kind::Long, numbers));
    writer.set(pool, "texts", writer.list(texts));
    return &pool;
  }

private:
  bool declaresInitializer() const {
    return llvm::any_of(file.methods,
                        [](const MemberInfo &method) { return method.name == "<clinit>"; });
  }

  SmallVector<InnerClass> innerClasses() const {
    SmallVector<InnerClass> entries;
    ByteReader in(findAttribute(file.attributes, "InnerClasses").value_or(""));
    auto text = [&] { return file.constants.text(in.u2()); };
    for (unsigned count = in.u2(); count > 0 && !in.truncated(); --count) {
      entries.push_back({text(), text(), text()});
      in.u2();
    }
    return entries;
  }

  Heap &heap;
  MetadataWriter &writer;
  CallStubs &stubs;
  Class &type;
  const ClassFile noFile = {};
  const ClassFile &file;
};

struct Aspect {
  StringRef name;
  Value (Describer::*compute)();
};

constexpr Aspect aspects[] = {
    {"traits", &Describer::traits},
    {"directInterfaces", &Describer::directInterfaces},
    {"nesting", &Describer::nesting},
    {"enumValuesStub", &Describer::enumValuesStub},
    {"nestHost", &Describer::nestHost},
    {"nestMembers", &Describer::nestMembers},
    {"permittedSubclasses", &Describer::permittedSubclasses},
    {"declaredClasses", &Describer::declaredClasses},
    {"signature", &Describer::signature},
    {"annotations", &Describer::annotations},
    {"typeAnnotations", &Describer::typeAnnotations},
    {"recordComponents", &Describer::recordComponents},
    {"constants", &Describer::constants},
};

} // namespace

Field &Metadata::fieldOf(StringRef aspect) {
  Field *detail = world.program.requireClass(detailsClass).findField(aspect);
  return detail ? *detail : world.program.requireField("java/lang/Class", aspect);
}

void Metadata::store(Class &type, Field &aspect, Value value) {
  if (value == Value())
    return;
  Object *holder = &world.heap.mirror(type);
  if (aspect.owner->name == detailsClass) {
    if (!writer.get(*holder, "details"))
      writer.set(*holder, "details", &writer.instance(detailsClass));
    holder = writer.get(*holder, "details");
  }
  world.heap.set(*holder, aspect, value);
}

void Metadata::attach(Class &type, StringRef name) {
  if (const StringRef *table = llvm::find(tableAspects, name); table != std::end(tableAspects)) {
    memberTable(type, memberKinds[table - tableAspects]);
    return;
  }
  Field &field = fieldOf(name);
  if (!attached.insert({&type, &field}).second)
    return;
  const Aspect *aspect = llvm::find_if(aspects, [&](const Aspect &a) { return a.name == name; });
  assert(aspect != std::end(aspects) && "support code names only known aspects");
  world.heap.outsideTransaction([&] {
    Describer describer(world.heap, writer, stubs, type);
    store(type, field, (describer.*aspect->compute)());
  });
}

Metadata::Metadata(const World &world) : world(world) {
  defineNatives();
  Events &events = world.events;
  events.onEveryMethod(
      [this](Method &method) { stubs.dropChecks(this->world.reachability.function(method)); });
  // An open build reads all but the first two aspects from the class files.
  constexpr size_t aspectsInOpenImage = 2;
  if (world.isOpen())
    fieldOf("details").imageValue = ImageValue::Reset;
  for (const Aspect &aspect :
       ArrayRef(aspects).take_front(world.isOpen() ? aspectsInOpenImage : std::size(aspects)))
    events.onRead(fieldOf(aspect.name), [this, &events, name = aspect.name] {
      events.onMirror([this, name](Class &type) { attach(type, name); });
    });
}

void Metadata::defineNatives() {
  using Arguments = ArrayRef<Value>;
  Interpreter &interpreter = world.interpreter;
  interpreter.defineNative("jaot/reflect/Metadata.attach", [this](Arguments arguments) {
    Class &type = *arguments[0].asObject()->mirrored;
    std::string aspect = world.heap.textOf(*arguments[1].asObject());
    if (llvm::is_contained(tableAspects, aspect) && world.program.mayFailToLink(type))
      return world.interpreter.abort("it lists the members of a class that may fail verification");
    attach(type, aspect);
    return Value();
  });
  interpreter.defineNative("jaot/reflect/Metadata.carrierOf", [this](Arguments arguments) -> Value {
    Class *carrier = world.program.loadModuleInfo(world.heap.textOf(*arguments[0].asObject()));
    return carrier ? &world.heap.mirror(*carrier) : nullptr;
  });
  interpreter.defineNative("jaot/reflect/Metadata.makeStub", [this](Arguments arguments) -> Value {
    MemberKind kind = arguments[1].asInt() ? MemberKind::Constructor : MemberKind::Method;
    Member *target =
        declaredMembers(*arguments[0].asObject()->mirrored, kind)[arguments[2].asInt()];
    return std::bit_cast<int64_t>(&stubs.stubFor(static_cast<Method &>(*target)));
  });
}

Object &Metadata::memberTable(Class &type, MemberKind kind) {
  unsigned index = static_cast<unsigned>(kind);
  // As on HotSpot, to list the members verifies the class. Its initialisation has what that takes.
  if (world.program.mayFailToLink(type))
    world.reachability.addInitialization(type, world.heap.mirror(type));
  Object *&table = tables[{&type, index}];
  if (!table)
    world.heap.outsideTransaction([&] {
      bool isEmpty = declaredMembers(type, kind).empty();
      table = isEmpty && emptyTable ? emptyTable : &newMemberTable(world.heap, writer, type, kind);
      if (isEmpty)
        emptyTable = table;
      store(type, fieldOf(tableAspects[index]), table);
    });
  return *table;
}

Method *Metadata::enable(Member &member, MemberKind kind) {
  SmallVector<Member *> members = declaredMembers(*member.owner, kind);
  size_t slot = llvm::find(members, &member) - members.begin();
  if (slot == members.size())
    return nullptr;
  Object &table = memberTable(*member.owner, kind);
  if (kind == MemberKind::Field) {
    int32_t offset = static_cast<Field &>(member).offset;
    world.heap.setElement(*writer.get(table, "offsets"), slot, offset);
    return nullptr;
  }
  Object &cells = *writer.get(table, "stubs");
  Method &stub = stubs.stubFor(static_cast<Method &>(member));
  world.heap.setAddress(cells, {cells.elementOffset(slot), &stub});
  return &stub;
}

void Metadata::enableExactCall(Method &method) {
  MemberKind kind = method.isConstructor() ? MemberKind::Constructor : MemberKind::Method;
  SmallVector<Member *> members = declaredMembers(*method.owner, kind);
  Object &table = memberTable(*method.owner, kind);
  if (!writer.get(table, "exactStubs"))
    writer.set(table, "exactStubs",
               &writer.numbers(Kind::Long, std::vector<int64_t>(members.size())));
  Object &cells = *writer.get(table, "exactStubs");
  size_t slot = llvm::find(members, &method) - members.begin();
  world.heap.setAddress(cells, {cells.elementOffset(slot), &stubs.stubFor(method, true)});
}

} // namespace jaot
