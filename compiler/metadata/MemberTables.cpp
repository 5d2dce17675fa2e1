#include "metadata/MemberTables.h"

#include "classfile/Annotations.h"
#include "classfile/ByteReader.h"
#include "metadata/GenericSignature.h"
#include "llvm/ADT/STLExtras.h"

namespace jaot {

// As in MemberTable.java.
constexpr int64_t callerSensitiveFlag = 1 << 16;
constexpr int64_t trustedFinalFlag = 1 << 17;

SmallVector<Member *> declaredMembers(const Class &type, MemberKind kind) {
  SmallVector<Member *> members;
  auto add = [&](Member *member) {
    if (member->info || !type.file)
      members.push_back(member);
  };
  if (kind == MemberKind::Field) {
    llvm::for_each(type.fields, add);
    return members;
  }
  for (Method *method : type.methods)
    if (method->name != "<clinit>" && method->isConstructor() == (kind == MemberKind::Constructor))
      add(method);
  return members;
}

std::vector<MemberInfo> recordComponents(const ClassFile &file) {
  std::vector<MemberInfo> components;
  ByteReader in(findAttribute(file.attributes, "Record").value_or(""));
  for (unsigned count = in.u2(); count > 0; --count) {
    MemberInfo component;
    component.name = file.constants.text(in.u2());
    component.descriptor = file.constants.text(in.u2());
    for (unsigned attributes = in.u2(); attributes > 0 && !in.truncated(); --attributes) {
      StringRef name = file.constants.text(in.u2());
      component.attributes.push_back({name, in.take(in.u4())});
    }
    if (in.truncated() || !isFieldDescriptor(component.descriptor))
      break;
    components.push_back(std::move(component));
  }
  return components;
}

/// Takes any two bytes of an annotation for an index, which needs no parser.
std::set<uint16_t> annotationConstants(const ClassFile &file) {
  std::set<uint16_t> indices;
  auto scan = [&](ArrayRef<Attribute> attributes) {
    for (const Attribute &attribute : attributes) {
      if (!attribute.name.starts_with("RuntimeVisible") && attribute.name != "AnnotationDefault")
        continue;
      for (StringRef rest = attribute.bytes; rest.size() >= 2; rest = rest.drop_front()) {
        uint16_t index = ByteReader(rest).u2();
        if (Tag tag = file.constants.tag(index); tag >= Tag::Utf8 && tag <= Tag::Double)
          indices.insert(index);
      }
    }
  };
  scan(file.attributes);
  std::vector<MemberInfo> components = recordComponents(file);
  for (const MemberInfo &member :
       llvm::concat<const MemberInfo>(file.fields, file.methods, std::as_const(components)))
    scan(member.attributes);
  return indices;
}

namespace {

/// Collects a table row by row, and stores it column by column.
class TableBuilder {
public:
  TableBuilder(Heap &heap, MetadataWriter &writer, const ConstantPool &constants)
      : heap(heap), writer(writer), constants(constants) {}

  void addRow(StringRef name, StringRef descriptor, int64_t rowFlags,
              ArrayRef<Attribute> attributes) {
    flags.push_back(rowFlags);
    put("names", writer.text(name));
    put("signatures", writer.text(genericSignature(attributes, constants)));
    put("annotations", writer.bytesOf(attributes, "RuntimeVisibleAnnotations"));
    put("typeAnnotations", writer.bytesOf(attributes, "RuntimeVisibleTypeAnnotations"));
    if (descriptor.starts_with("("))
      addExecutable(Signature(descriptor), attributes);
    else
      put("types", typeOf(descriptor));
  }

  Object &finish() {
    Object &table = writer.instance("jaot/reflect/MemberTable");
    writer.set(table, "flags", &writer.sharedNumbers(Kind::Int, flags));
    for (auto &[name, cells] : columns)
      writer.set(table, name, writer.column(cells));
    return table;
  }

private:
  void addExecutable(const Signature &signature, ArrayRef<Attribute> attributes) {
    put("types", typeOf(signature.result));
    SmallVector<Object *> parameters;
    for (StringRef parameter : signature.parameters)
      parameters.push_back(typeOf(parameter));
    put("parameterTypes", parameters.empty() ? nullptr : writer.list(parameters));
    put("exceptionTypes", writer.typesIn(attributes, "Exceptions", constants));
    put("parameterAnnotations", writer.bytesOf(attributes, "RuntimeVisibleParameterAnnotations"));
    put("annotationDefaults", writer.bytesOf(attributes, "AnnotationDefault"));
    if (std::optional<StringRef> bytes = findAttribute(attributes, "MethodParameters"))
      addParameterNames(ByteReader(*bytes));
  }

  void addParameterNames(ByteReader in) {
    SmallVector<Object *> names;
    SmallVector<int64_t> modifiers;
    for (unsigned count = in.u1(); count > 0; --count) {
      names.push_back(writer.text(constants.text(in.u2())));
      modifiers.push_back(in.u2());
    }
    put("parameterNames", writer.list(names));
    put("parameterModifiers", &writer.sharedNumbers(Kind::Char, modifiers));
  }

  Object *typeOf(StringRef descriptor) {
    return writer.type(heap.program().loadDescriptor(descriptor));
  }

  void put(StringRef column, Object *cell) {
    std::vector<Object *> &cells = columns[column];
    cells.resize(flags.size());
    cells.back() = cell;
  }

  Heap &heap;
  MetadataWriter &writer;
  const ConstantPool &constants;
  std::vector<int64_t> flags;
  std::map<StringRef, std::vector<Object *>> columns;
};

} // namespace

static bool isCallerSensitive(const Member &method) {
  if (method.owner->origin != Origin::Jdk || !method.info)
    return false;
  return llvm::any_of(readAnnotations(method.info->attributes, method.owner->file->constants),
                      [](const Annotation &annotation) {
                        return annotation.type == "Ljdk/internal/reflect/CallerSensitive;";
                      });
}

/// Whether even setAccessible does not make the field writable.
static bool isTrustedFinal(const Member &field) {
  const Class &owner = *field.owner;
  return field.is(AccFinal) &&
         (field.isStatic() || !owner.file || findAttribute(owner.file->attributes, "Record"));
}

Object &newMemberTable(Heap &heap, MetadataWriter &writer, Class &type, MemberKind kind) {
  ConstantPool noConstants;
  TableBuilder builder(heap, writer, type.file ? type.file->constants : noConstants);
  SmallVector<Member *> members = declaredMembers(type, kind);
  for (Member *member : members) {
    int64_t flags = member->info ? member->info->flags : member->flags;
    if (kind == MemberKind::Field && isTrustedFinal(*member))
      flags |= trustedFinalFlag;
    if (kind == MemberKind::Method && isCallerSensitive(*member))
      flags |= callerSensitiveFlag;
    builder.addRow(member->name, member->descriptor, flags,
                   member->info ? ArrayRef(member->info->attributes) : ArrayRef<Attribute>());
  }

  Object &table = builder.finish();
  std::vector<int64_t> zeros(members.size());
  if (kind != MemberKind::Field) {
    writer.set(table, "stubs", &writer.numbers(Kind::Long, zeros));
    return table;
  }
  writer.set(table, "offsets", &writer.numbers(Kind::Int, zeros));
  if (llvm::any_of(members, [](Member *field) { return field->isStatic(); }))
    writer.set(table, "staticsBase", &heap.statics(type));
  return table;
}

Object *newRecordComponentTable(Heap &heap, MetadataWriter &writer, const ClassFile &file) {
  if (!findAttribute(file.attributes, "Record"))
    return nullptr;
  TableBuilder builder(heap, writer, file.constants);
  for (const MemberInfo &component : recordComponents(file))
    builder.addRow(component.name, component.descriptor, 0, component.attributes);
  return &builder.finish();
}

} // namespace jaot
