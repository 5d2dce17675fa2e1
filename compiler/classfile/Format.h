// The rules of JVMS 4.1 to 4.8 that the parser does not need for itself: flags, names and what
// attributes hold.

#ifndef JAOT_CLASSFILE_FORMAT_H
#define JAOT_CLASSFILE_FORMAT_H

#include "classfile/ClassFile.h"

namespace jaot {

/// The message of the ClassFormatError, or the empty string.
std::string findFormatError(const ClassFile &file);

} // namespace jaot

#endif
