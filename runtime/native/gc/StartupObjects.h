// The objects that are made before main, such as the system properties. They are few and of many
// sizes, and the heap would touch a new page for each size. So they lie side by side outside it,
// and MortalObjects.h finds those that have died.

#ifndef JAOT_GC_STARTUPOBJECTS_H
#define JAOT_GC_STARTUPOBJECTS_H

#include "abi/Image.h"

namespace jaot::gc {

void initializeStartupObjects();

/// Zeroed memory, or null if there is no more room. One thread at most may call this.
void *allocateStartupObject(size_t bytes, bool hasReferences);

const abi::MortalArea &startupArea();

} // namespace jaot::gc

#endif
