// membarrier(2), for which glibc has no wrapper.

#ifndef JAOT_SYSTEM_MEMBARRIER_H
#define JAOT_SYSTEM_MEMBARRIER_H

#include <linux/membarrier.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace jaot {

/// A sandbox may refuse it. It takes milliseconds once the process has a second thread.
inline bool registerForBarriers() {
  return syscall(SYS_membarrier, MEMBARRIER_CMD_REGISTER_PRIVATE_EXPEDITED, 0, 0) == 0;
}

/// Makes each running thread of the process run a memory barrier. False unless it has registered.
inline bool runBarriers() {
  return syscall(SYS_membarrier, MEMBARRIER_CMD_PRIVATE_EXPEDITED, 0, 0) == 0;
}

} // namespace jaot

#endif
