// The environment as Boehm's collector sees it. The process's own GC_* variables are meant for
// other programs. They could turn collection off, or make a setuid executable write a log to any
// file.

#include "system/Machine.h"

#include <cstdio>
#include <cstring>

/// The build points Boehm's calls of getenv here.
extern "C" const char *jaot_gc_getenv(const char *name) {
  // Boehm has no other way to be told the number of processors, and would read /proc/stat.
  if (strcmp(name, "GC_NPROCS") != 0)
    return nullptr;
  static char count[16];
  snprintf(count, sizeof count, "%d", jaot::machine::processorCount());
  return count;
}
