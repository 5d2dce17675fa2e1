// The profile of an executable that was built with --pgo-instrument.

#ifndef JAOT_PROFILE_PROFILE_H
#define JAOT_PROFILE_PROFILE_H

namespace jaot {

/// Does nothing in any other executable. A signal handler may call it.
void writeProfile();

} // namespace jaot

#endif
