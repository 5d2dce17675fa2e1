// The part of patches that applies to the IR of reachable code: @RedirectInJdk and @Deferred.

#ifndef JAOT_JDK_PATCHEDCODE_H
#define JAOT_JDK_PATCHEDCODE_H

#include "jdk/Patches.h"
#include "reach/World.h"

namespace jaot::jdk {

void patchReachableCode(const World &world, const Patches &patches);

} // namespace jaot::jdk

#endif
