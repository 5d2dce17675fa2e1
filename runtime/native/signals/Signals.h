// Signals. A handler only counts them; jaot.launcher.Signals runs Java code on a thread of its own.

#ifndef JAOT_SIGNALS_SIGNALS_H
#define JAOT_SIGNALS_SIGNALS_H

namespace jaot {

/// Gives signals the effect that they have on a JVM with no shutdown hook.
void installDefaultSignalHandlers();

/// For a library, which leaves the signals to its host, but must survive a closed pipe.
void installLibrarySignalHandlers();

/// From now on SIGQUIT asks for a thread dump. Call once the collector is ready.
void acceptThreadDumpRequests();

/// For the first thread of the process, which has nothing else to do.
[[noreturn]] void serveThreadDumps();

} // namespace jaot

#endif
