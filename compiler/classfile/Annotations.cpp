#include "classfile/Annotations.h"

#include "classfile/ByteReader.h"

namespace jaot {

StringRef Annotation::text(StringRef element) const {
  for (auto [name, value] : texts)
    if (name == element)
      return value;
  return {};
}

namespace {

/// Far above what source code has. It keeps a crafted class file from exhausting the stack.
constexpr unsigned maxNesting = 64;

struct AnnotationReader {
  bool failed() const { return tooDeep || in.truncated(); }

  Annotation readAnnotation(unsigned depth) {
    Annotation annotation;
    annotation.type = constants.text(in.u2());
    for (unsigned count = in.u2(); count != 0 && !failed(); --count) {
      StringRef name = constants.text(in.u2());
      annotation.texts.emplace_back(name, readValue(depth + 1));
    }
    return annotation;
  }

  StringRef readValue(unsigned depth) {
    tooDeep |= depth > maxNesting;
    if (tooDeep)
      return {};
    switch (in.u1()) {
    case '@':
      readAnnotation(depth);
      return {};
    case '[':
      for (unsigned count = in.u2(); count != 0 && !failed(); --count)
        readValue(depth + 1);
      return {};
    case 'e':
      in.u4();
      return {};
    default:
      return constants.text(in.u2());
    }
  }

  ByteReader in;
  const ConstantPool &constants;
  bool tooDeep = false;
};

} // namespace

SmallVector<Annotation, 2> readAnnotations(ArrayRef<Attribute> attributes,
                                           const ConstantPool &constants) {
  SmallVector<Annotation, 2> annotations;
  for (const Attribute &attribute : attributes) {
    if (attribute.name != "RuntimeVisibleAnnotations" &&
        attribute.name != "RuntimeInvisibleAnnotations")
      continue;
    AnnotationReader reader{ByteReader(attribute.bytes), constants};
    for (unsigned count = reader.in.u2(); count != 0; --count) {
      Annotation annotation = reader.readAnnotation(0);
      if (reader.failed())
        break;
      annotations.push_back(std::move(annotation));
    }
  }
  return annotations;
}

} // namespace jaot
