// Where the JDK reflects on the program's classes, or defines classes, on the program's behalf.

#ifndef JAOT_KEEP_INDIRECTREFLECTION_H
#define JAOT_KEEP_INDIRECTREFLECTION_H

#include "keep/ReflectiveCalls.h"

namespace jaot::keep {

using CallSink = function_ref<void(const ReflectiveCall &)>;

/// The open calls that follow if class-path code calls this method of the JDK.
void forEachCallBehind(const Method &callee, CallSink add);

/// Whether a call of this method of the JDK is a way to define classes.
bool definesClasses(const Method &callee);

} // namespace jaot::keep

#endif
