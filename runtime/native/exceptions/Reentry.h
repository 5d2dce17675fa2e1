// How Java frames stay one chain when C code, which need not keep frame pointers, lies between.

#ifndef JAOT_EXCEPTIONS_REENTRY_H
#define JAOT_EXCEPTIONS_REENTRY_H

#include "exceptions/Calls.h"

/// Calls compiled `code` as if from `outer`, which leads to the Java frames under the C code.
extern "C" int64_t jaot_reenter(jaot::abi::Thread *, int64_t, int64_t, int64_t, int64_t, int64_t,
                                const void *code, const jaot::Frame *outer);

/// The return address of that call.
extern "C" const char jaot_reentry_return[];

namespace jaot {

/// Also passes from thawed frames to frozen ones.
inline const Frame *skipForeignFrames(const Frame *frame) {
  while (frame->returnAddress == reinterpret_cast<uintptr_t>(jaot_reentry_return) ||
         frame->returnAddress == ThawBarrier::address)
    frame = frame->caller;
  return frame;
}

} // namespace jaot

#endif
