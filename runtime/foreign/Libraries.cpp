#include "foreign/Libraries.h"

#include <dlfcn.h>

extern "C" void *jaot_open_library(const char *name, int mode) { return dlopen(name, mode); }
