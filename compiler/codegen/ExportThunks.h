// The C functions that a shared library exports.

#ifndef JAOT_CODEGEN_EXPORTTHUNKS_H
#define JAOT_CODEGEN_EXPORTTHUNKS_H

#include "codegen/Unit.h"

namespace jaot::codegen {

/// The function puts each argument in a word, and calls jaot_call_export.
void defineThunk(Unit &unit, const ExportedFunction &exported);

} // namespace jaot::codegen

#endif
