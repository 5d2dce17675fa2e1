// The user that the process runs as. Looking it up takes long enough to do it on the first thread,
// while the main one starts the collector.

#ifndef JAOT_SYSTEM_OWNACCOUNT_H
#define JAOT_SYSTEM_OWNACCOUNT_H

#include <pwd.h>

/// Null if there is no entry. A later look-up by C code overwrites it.
extern "C" const passwd *jaot_own_account();

#endif
