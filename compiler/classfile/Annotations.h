// The annotations that steer the compiler (JVMS 4.7.16).

#ifndef JAOT_CLASSFILE_ANNOTATIONS_H
#define JAOT_CLASSFILE_ANNOTATIONS_H

#include "classfile/ClassFile.h"

namespace jaot {

struct Annotation {
  /// The text of a string element or the descriptor of a class element; otherwise empty.
  StringRef text(StringRef element) const;

  /// A descriptor.
  StringRef type;
  SmallVector<std::pair<StringRef, StringRef>, 1> texts;
};

/// Both the visible and the invisible ones. It stops at one that is malformed.
SmallVector<Annotation, 2> readAnnotations(ArrayRef<Attribute> attributes,
                                           const ConstantPool &constants);

} // namespace jaot

#endif
