// Repairs the state that a process takes over from its parent.

#ifndef JAOT_LAUNCHER_INHERITANCE_H
#define JAOT_LAUNCHER_INHERITANCE_H

namespace jaot {

/// Fills those of descriptors 0 to 2 that are closed. Otherwise the next file to be opened would
/// take the number, and get what the program prints.
void occupyStandardDescriptors();

/// Unblocks the signals that HotSpot does, for this thread and those that it starts. Any other
/// stays as the parent left it. Call it once the handlers are installed, as one may be pending.
void unblockRuntimeSignals();

} // namespace jaot

#endif
