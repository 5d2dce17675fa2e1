// Signals. A handler only counts them; jaot.runtime.Signals runs Java code on a thread of its own.

#ifndef JAOT_SYSTEM_SIGNALS_H
#define JAOT_SYSTEM_SIGNALS_H

namespace jaot {

/// Gives signals the effect that they have on a JVM with no shutdown hook.
void installDefaultSignalHandlers();

} // namespace jaot

#endif
