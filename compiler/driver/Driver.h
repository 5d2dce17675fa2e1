// The jaot command, which takes the options of native-image when it is called by that name.

#ifndef JAOT_DRIVER_DRIVER_H
#define JAOT_DRIVER_DRIVER_H

namespace jaot {

/// Returns the exit status.
int runDriver(int argc, char **argv);

} // namespace jaot

#endif
