// Calls through method handles. Each boxes its arguments and goes to java.lang.invoke.Handles.

#ifndef JAOT_DESUGAR_METHODHANDLES_H
#define JAOT_DESUGAR_METHODHANDLES_H

#include "desugar/DirectHandle.h"

namespace jaot::desugar {

/// Pushes the MethodType object, which is made at build time.
void pushMethodType(Program &program, Assembler &code, const MethodType &type);

/// Calls a method of Handles, returns its result as that of `type`, and so ends the body. The last
/// argument is an array of the parameters of `type`, the first of which is in `slot`. The others
/// are on the stack.
void emitBoxedCall(Program &program, Assembler &code, StringRef method, const MethodType &type,
                   unsigned slot);

/// Writes the body of a static method that takes the handle and then the parameters of
/// `descriptor`. Returns null, or else the error that the method is to throw instead.
const LinkError *emitHandleCall(Program &program, const Method &declared, StringRef descriptor,
                                Assembler &code);

} // namespace jaot::desugar

#endif
