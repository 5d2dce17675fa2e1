// What a process says as it dies of a fault in native code.

#ifndef JAOT_SIGNALS_CRASHES_H
#define JAOT_SIGNALS_CRASHES_H

namespace jaot {

/// A fault then prints its place and the Java stack, and aborts as HotSpot does.
void installCrashHandlers();

/// For a library: SIGBUS at a mapped file throws, and any other ends the process as by default.
void installMemoryFaultHandler();

} // namespace jaot

#endif
