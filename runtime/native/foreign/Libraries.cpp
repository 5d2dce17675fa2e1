#include "foreign/Libraries.h"

#include "abi/Image.h"
#include "gc/Mutators.h"

#include <cfenv>
#include <dlfcn.h>

/// A library would bring a second libc, with its own heap, threads and errno.
static bool isStatic() { return (jaot_image.flags & jaot::abi::IsStatic) != 0; }

extern "C" int jaot_is_static() { return isStatic(); }

extern "C" void *jaot_open_library(const char *name, int mode) {
  if (isStatic())
    return nullptr;
  // A library that was linked with -ffast-math makes the thread that loads it flush subnormal
  // numbers to zero, which Java's arithmetic must not do.
  fenv_t arithmetic;
  fegetenv(&arithmetic);
  void *library = dlopen(name, mode);
  fesetenv(&arithmetic);
  return library;
}

JAOT_DEFINE_BLOCKED(jaot_blocked_open_library, jaot_open_library)

/// For a library's function that takes up to four integers or pointers, and may wait for long.
extern "C" long jaot_call_library(long (*function)(long, long, long, long), long a, long b, long c,
                                  long d) {
  return function(a, b, c, d);
}

JAOT_DEFINE_BLOCKED(jaot_blocked_call_library, jaot_call_library)

extern "C" const char *jaot_library_error() {
  return isStatic() ? "a program that was built with --static cannot load libraries" : dlerror();
}
