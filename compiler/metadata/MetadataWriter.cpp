#include "metadata/MetadataWriter.h"

#include "classfile/ByteReader.h"
#include "llvm/ADT/STLExtras.h"

namespace jaot {

Object *MetadataWriter::type(Resolved<Class> type) {
  return type ? &heap.mirror(*type) : &heap.intern(type.error->message);
}

Object *MetadataWriter::typesIn(ArrayRef<Attribute> attributes, StringRef name,
                                const ConstantPool &constants) {
  std::optional<StringRef> bytes = findAttribute(attributes, name);
  if (!bytes)
    return nullptr;
  ByteReader in(*bytes);
  SmallVector<Object *> types;
  for (unsigned count = in.u2(); count > 0 && !in.remaining().empty(); --count)
    types.push_back(typeNamed(constants.text(in.u2())));
  return list(types);
}

Object *MetadataWriter::bytesOf(ArrayRef<Attribute> attributes, StringRef name) {
  std::optional<StringRef> bytes = findAttribute(attributes, name);
  return bytes ? &heap.newBytes(*bytes) : nullptr;
}

Object *MetadataWriter::list(ArrayRef<Object *> elements, StringRef component) {
  Class &componentType = heap.program().requireClass(component);
  Object *&array = lists[{componentType.name, elements.vec()}];
  if (!array)
    array = &heap.newArrayOf(componentType, elements);
  return array;
}

Object *MetadataWriter::column(ArrayRef<Object *> elements) {
  return llvm::any_of(elements, [](Object *element) { return element; }) ? list(elements) : nullptr;
}

Object &MetadataWriter::numbers(Kind kind, ArrayRef<int64_t> elements) {
  Program &program = heap.program();
  Object &array = heap.newArray(program.arrayOf(program.primitive(kind)), elements.size());
  for (auto [index, element] : llvm::enumerate(elements))
    heap.setElement(array, index, element);
  return array;
}

Object &MetadataWriter::sharedNumbers(Kind kind, ArrayRef<int64_t> elements) {
  Object *&array = numberLists[{kind, elements.vec()}];
  if (!array)
    array = &numbers(kind, elements);
  return *array;
}

Object &MetadataWriter::instance(StringRef className) {
  return heap.newInstance(heap.program().requireClass(className));
}

void MetadataWriter::set(Object &object, StringRef field, Value value) {
  Field &target = heap.program().requireField(object.type->name, field);
  if (object.get(target) != value)
    heap.set(object, target, value);
}

Object *MetadataWriter::get(const Object &object, StringRef field) {
  return object.get(heap.program().requireField(object.type->name, field)).asObject();
}

} // namespace jaot
