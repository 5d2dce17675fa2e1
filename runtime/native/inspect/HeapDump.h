// Writes the reachable objects, their classes and the stacks of threads as an HPROF file.

#ifndef JAOT_INSPECT_HEAPDUMP_H
#define JAOT_INSPECT_HEAPDUMP_H

#include <cstdint>

namespace jaot::inspect {

/// Returns the size of the file, or minus an errno. It never replaces a file, and leaves none if it
/// fails. The caller must be in a blocked call.
int64_t dumpHeap(const char *path, bool collectsFirst);

} // namespace jaot::inspect

#endif
