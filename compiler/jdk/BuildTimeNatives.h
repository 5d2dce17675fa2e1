// What the interpreter runs in place of natives that, at run time, work on raw memory.

#ifndef JAOT_JDK_BUILDTIMENATIVES_H
#define JAOT_JDK_BUILDTIMENATIVES_H

#include "reach/World.h"

namespace jaot::jdk {

void defineBuildTimeNatives(const World &world, const Target &target);

} // namespace jaot::jdk

#endif
