// Constant folding, on numbers and on image objects.

#ifndef JAOT_IR_FOLD_H
#define JAOT_IR_FOLD_H

#include "heap/Interpreter.h"
#include "ir/Ir.h"

namespace jaot::ir {

/// Where its operands decide the result, makes the instruction a constant, forwards it, or removes
/// it if it is a check that passes.
void fold(Instruction &instruction, Heap &heap, const Interpreter &interpreter);

/// What a Load finds when the program starts, if its field is static or its object is a constant.
std::optional<Value> valueInImage(const Instruction &load, Heap &heap);

/// The index of the successor that an If or Switch takes for these operands.
size_t successorFor(const Block &block, ArrayRef<Value> operands);

/// The same, if the operands are constants.
std::optional<size_t> constantSuccessor(const Block &block);

} // namespace jaot::ir

#endif
