// What reflection needs to know of generic signatures (JVMS 4.7.9.1).

#ifndef JAOT_METADATA_GENERICSIGNATURE_H
#define JAOT_METADATA_GENERICSIGNATURE_H

#include "classfile/ClassFile.h"

namespace jaot {

/// The text of the Signature attribute, or the empty string.
StringRef genericSignature(ArrayRef<Attribute> attributes, const ConstantPool &constants);

/// Calls `visit` with the internal name of each class that a signature of any sort mentions.
void forEachNamedClass(StringRef signature, function_ref<void(StringRef)> visit);

/// Whether the class is declared as `C implements Comparable<C>`.
bool comparesToItself(const ClassFile &file);

} // namespace jaot

#endif
