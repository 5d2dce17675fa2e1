// Compiled code that names a missing class always throws. If the program may yet define that class,
// the method is left to the interpreter, which resolves a name when it first gets there.

#ifndef JAOT_KEEP_LATECLASSES_H
#define JAOT_KEEP_LATECLASSES_H

#include "ir/Library.h"
#include "keep/Opening.h"
#include "metadata/NameTable.h"

namespace jaot::keep {

/// `mainClass` is read when the analysis ends, and may be null.
void interpretUsersOfLateClasses(const World &world, ir::Library &library, NameTable &names,
                                 const Opening &opening, Class *const &mainClass);

} // namespace jaot::keep

#endif
