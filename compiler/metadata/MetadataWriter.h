// Makes the heap objects that metadata consists of.

#ifndef JAOT_METADATA_METADATAWRITER_H
#define JAOT_METADATA_METADATAWRITER_H

#include "heap/Heap.h"
#include <map>

namespace jaot {

/// Results are shared and cached, so use it only outside transactions.
class MetadataWriter {
public:
  explicit MetadataWriter(Heap &heap) : heap(heap) {}

  /// Null for the empty string.
  Object *text(StringRef text) { return text.empty() ? nullptr : &heap.intern(text); }
  /// The mirror, or the name of the class that failed to load. See Metadata.resolve in Java.
  Object *type(Resolved<Class> type);
  Object *typeNamed(StringRef name) { return type(heap.program().load(name)); }
  /// The types that a counted list of Class constants names. Null if the attribute is absent.
  Object *typesIn(ArrayRef<Attribute> attributes, StringRef name, const ConstantPool &constants);
  /// Null if the attribute is absent.
  Object *bytesOf(ArrayRef<Attribute> attributes, StringRef name);

  /// Equal lists give the same array.
  Object *list(ArrayRef<Object *> elements, StringRef component = "java/lang/Object");
  /// Like `list`, but null if every element is.
  Object *column(ArrayRef<Object *> elements);
  Object &numbers(Kind kind, ArrayRef<int64_t> elements);
  /// For an array that nothing will write. Equal lists give the same one.
  Object &sharedNumbers(Kind kind, ArrayRef<int64_t> elements);

  Object &instance(StringRef className);
  void set(Object &object, StringRef field, Value value);
  Object *get(const Object &object, StringRef field);

private:
  Heap &heap;
  std::map<std::pair<StringRef, std::vector<Object *>>, Object *> lists;
  std::map<std::pair<Kind, std::vector<int64_t>>, Object *> numberLists;
};

} // namespace jaot

#endif
