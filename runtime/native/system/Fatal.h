// The end of a process that cannot go on, and cannot throw either.

#ifndef JAOT_SYSTEM_FATAL_H
#define JAOT_SYSTEM_FATAL_H

#include <cstdio>
#include <cstdlib>

namespace jaot {

[[noreturn]] inline void fatal(const char *reason) {
  fprintf(stderr, "fatal error in the jaot runtime: %s\n", reason);
  abort();
}

} // namespace jaot

#endif
