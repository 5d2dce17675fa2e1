// The text form of the IR.

#ifndef JAOT_IR_PRINTER_H
#define JAOT_IR_PRINTER_H

#include "heap/Heap.h"
#include "ir/Ir.h"
#include "llvm/Support/raw_ostream.h"

namespace jaot::ir {

/// Values and blocks are numbered in the order printed, and constants are shown where used.
void print(const Function &function, const Heap &heap, llvm::raw_ostream &out);

/// "null", a quoted string, "class p/C" or "object p/C".
std::string describe(const Object *object, const Heap &heap);

} // namespace jaot::ir

#endif
