// Before 2.34, glibc left it to an executable to run its own initialisers, through a function that
// the start file passed. A later start file passes none, and a later glibc still calls one if
// given.

#include <span>

using Main = int(int, char **, char **);
using Initializer = void(int, char **, char **);
using Finalizer = void();

extern "C" {

void _init();
extern Initializer *const __init_array_start[];
extern Initializer *const __init_array_end[];

// The start file of an old sysroot names these two. The loader runs the finalisers.
void __libc_csu_init(int count, char **arguments, char **environment) {
  _init();
  for (Initializer *initialize : std::span(__init_array_start, __init_array_end))
    initialize(count, arguments, environment);
}
void __libc_csu_fini() {}

int __real___libc_start_main(Main *, int, char **, Initializer *, Finalizer *, Finalizer *, void *);

int __wrap___libc_start_main(Main *main, int count, char **arguments, Initializer *, Finalizer *,
                             Finalizer *finalizeLibraries, void *stackEnd) {
  return __real___libc_start_main(main, count, arguments, __libc_csu_init, __libc_csu_fini,
                                  finalizeLibraries, stackEnd);
}
}
