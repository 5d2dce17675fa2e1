#include "foreign/Libraries.h"

#include "abi/Image.h"

#include <dlfcn.h>

/// A library would bring a second libc, with its own heap, threads and errno.
static bool isStatic() { return (jaot_image.flags & jaot::abi::IsStatic) != 0; }

extern "C" void *jaot_open_library(const char *name, int mode) {
  return isStatic() ? nullptr : dlopen(name, mode);
}

extern "C" const char *jaot_library_error() {
  return isStatic() ? "a program that was built with --static cannot load libraries" : dlerror();
}
