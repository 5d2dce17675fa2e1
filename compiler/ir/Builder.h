// Bytecode to IR.

#ifndef JAOT_IR_BUILDER_H
#define JAOT_IR_BUILDER_H

#include "heap/Heap.h"
#include "ir/Library.h"
#include "model/Target.h"

namespace jaot::ir {

/// A method whose code is ill-formed becomes one that throws VerifyError.
std::unique_ptr<Function> build(Method &method, Heap &heap, Library &library,
                                DebugLevel debugLevel);

} // namespace jaot::ir

#endif
