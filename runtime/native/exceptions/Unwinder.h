// Throwing. The unwinder follows frame pointers to the first call with a landing pad, and on the
// way collects the callee-saved registers that the frames it leaves had put aside.

#ifndef JAOT_EXCEPTIONS_UNWINDER_H
#define JAOT_EXCEPTIONS_UNWINDER_H

#include "exceptions/Calls.h"
#include "system/Fatal.h"

namespace jaot {

/// The machine state that a method would have if the call that it is making returned. The assembly
/// of jaot_throw knows this layout.
template <unsigned savedCount> struct Registers {
  uintptr_t saved[savedCount];
  const Frame *frame;
  uintptr_t stackPointer;
  uintptr_t programCounter;

  /// `restore` takes the words at the frame pointer, and sets `saved` and `stackPointer`.
  template <typename Restorer> void moveToLandingPad(Restorer restore) {
    for (Call call; CallCache::find(programCounter, call);) {
      if (call.landingPad) {
        programCounter = jaot_image.base + call.landingPad;
        return;
      }
      restore(call, reinterpret_cast<const uintptr_t *>(frame));
      Frame left =
          frame->returnAddress == ThawBarrier::address ? ThawBarrier::pass(frame->caller) : *frame;
      programCounter = left.returnAddress;
      frame = left.caller;
    }
    fatal("an exception left Java code");
  }
};

} // namespace jaot

#endif
