// The access modes of VarHandle.

#ifndef JAOT_DESUGAR_VARHANDLES_H
#define JAOT_DESUGAR_VARHANDLES_H

#include "model/Program.h"

namespace jaot::desugar {

/// Writes the body of a static method that takes the handle and then the parameters of
/// `descriptor`. Returns null, or else
/// the error that the method is to throw instead.
const LinkError *emitVarHandleAccess(Program &program, StringRef mode, StringRef descriptor,
                                     Assembler &code);

/// Writes the body of a call stub whose receiver is a direct handle that has the mode, and whose
/// arguments are that handle and then exactly those of the mode.
void emitBoxedAccess(Program &program, StringRef mode, Assembler &code);

} // namespace jaot::desugar

#endif
