// The bootstrap methods that jaot knows. Each function takes a site that has resolved, and writes
// the body of the static method that stands for it. It returns null, or else the error that the
// method is to throw instead.

#ifndef JAOT_DESUGAR_BOOTSTRAPS_H
#define JAOT_DESUGAR_BOOTSTRAPS_H

#include "desugar/Site.h"

namespace jaot::desugar {

const LinkError *emitLambda(const Site &site, Assembler &code);
const LinkError *emitLambdaWithFlags(const Site &site, Assembler &code);

const LinkError *emitConcat(const Site &site, Assembler &code);
const LinkError *emitConcatByRecipe(const Site &site, Assembler &code);

const LinkError *emitRecordMethod(const Site &site, Assembler &code);

const LinkError *emitTypeSwitch(const Site &site, Assembler &code);
const LinkError *emitEnumSwitch(const Site &site, Assembler &code);

/// For any other bootstrap method, which runs when the program first reaches the site.
const LinkError *emitLinkedCall(const Site &site, Assembler &code);

/// For a Dynamic with any bootstrap method, a MethodType or a MethodHandle.
const LinkError *emitConstant(const Site &site, Assembler &code);

} // namespace jaot::desugar

#endif
