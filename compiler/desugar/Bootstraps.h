// The bootstrap methods that javac uses. Each function takes a site that has resolved, and writes
// the body of the static method that stands for it. It returns false if the site is unusual or
// wrong, and the linker of an open build then deals with that.

#ifndef JAOT_DESUGAR_BOOTSTRAPS_H
#define JAOT_DESUGAR_BOOTSTRAPS_H

#include "desugar/Site.h"

namespace jaot::desugar {

bool emitLambda(const Site &site, Assembler &code);
bool emitLambdaWithFlags(const Site &site, Assembler &code);
bool emitConcat(const Site &site, Assembler &code);
bool emitRecordMethod(const Site &site, Assembler &code);
bool emitTypeSwitch(const Site &site, Assembler &code);
bool emitEnumSwitch(const Site &site, Assembler &code);

} // namespace jaot::desugar

#endif
