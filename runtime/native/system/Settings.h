// What the options of this process ask of the runtime.

#ifndef JAOT_SYSTEM_SETTINGS_H
#define JAOT_SYSTEM_SETTINGS_H

#include "abi/Settings.h"

namespace jaot {

/// The launcher sets them before anything else runs.
inline constinit abi::Settings settings;

/// For a thread that asks for no size. It is twice what -Xss says, since unoptimised frames can be
/// larger than those of HotSpot's interpreter.
inline size_t stackSizeOr(size_t usual) { return settings.stack ? 2 * settings.stack : usual; }

} // namespace jaot

#endif
