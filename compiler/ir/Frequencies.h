// How often each block runs for each call of its function.

#ifndef JAOT_IR_FREQUENCIES_H
#define JAOT_IR_FREQUENCIES_H

#include "ir/Ir.h"

namespace jaot::ir {

/// By block id, for a function after cleanUp. A branch without a probability is taken to go either
/// way alike, but seldom out of a loop and hardly ever towards a throw.
std::vector<float> findFrequencies(const Function &function);

} // namespace jaot::ir

#endif
