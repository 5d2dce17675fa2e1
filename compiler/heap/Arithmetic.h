// Java's arithmetic on build-time values, for the interpreter and for constant folding.

#ifndef JAOT_HEAP_ARITHMETIC_H
#define JAOT_HEAP_ARITHMETIC_H

#include "heap/Value.h"

namespace jaot {

enum class Arithmetic : uint8_t { Add, Sub, Mul, Div, Rem, Shl, Shr, UShr, And, Or, Xor };

/// In the order of Ifeq to Ifle.
enum class Condition : uint8_t { Equal, NotEqual, Less, GreaterOrEqual, Greater, LessOrEqual };

/// The one that holds exactly where this one does not.
inline Condition opposite(Condition condition) { return Condition(uint8_t(condition) ^ 1); }

/// What an opcode from Iadd to Drem, or from Ishl to Lxor, computes.
std::pair<Arithmetic, Kind> arithmeticOf(Opcode opcode);
/// The source and target of an opcode from I2l to I2s.
std::pair<Kind, Kind> conversionOf(Opcode opcode);

/// An integer divisor must not be zero.
Value evaluate(Arithmetic arithmetic, Kind kind, Value left, Value right);
Value negate(Kind kind, Value value);
/// To Boolean keeps the lowest bit, as a store does.
Value convert(Kind from, Kind to, Value value);
/// Gives -1, 0 or 1.
int32_t compare(Kind kind, Value left, Value right, int32_t ifUnordered);
/// For integers, and for the equality of references.
bool holds(Condition condition, Value left, Value right);

} // namespace jaot

#endif
