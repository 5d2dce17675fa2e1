// Start-up can skip some of libc's work if no C code but the runtime's will ever see the result.

#ifndef JAOT_FOREIGN_LIBRARIES_H
#define JAOT_FOREIGN_LIBRARIES_H

/// A weak reference does not bring it into the executable, so only Java code does.
extern "C" [[gnu::weak]] void *jaot_open_library(const char *name, int mode);

namespace jaot::foreign {

inline bool canLoadLibraries() { return jaot_open_library != nullptr; }

} // namespace jaot::foreign

#endif
