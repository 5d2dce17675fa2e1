// What the instruction that makes a reference tells about it.

#ifndef JAOT_OPT_STAMP_H
#define JAOT_OPT_STAMP_H

#include "ir/Ir.h"
#include "model/Program.h"

namespace jaot::opt {

struct Stamp {
  bool isWithin(const Class &other) const { return type && type->isSubtypeOf(other); }

  /// Null if nothing is known.
  Class *type = nullptr;
  bool isExact = false;
  bool isNonNull = false;
};

Stamp stampOf(const ir::Instruction &value, const ir::Function &function, const Program &program);

/// The same object before any casts.
ir::Instruction *withoutCasts(ir::Instruction *value);

} // namespace jaot::opt

#endif
