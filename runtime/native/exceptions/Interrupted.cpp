#include "exceptions/Interrupted.h"

#include "exceptions/Context.h"

#include <unwind.h>

namespace jaot {
namespace {

/// C code need not keep a frame pointer, so libgcc unwinds as far as the first compiled method.
_Unwind_Reason_Code stopAtJava(_Unwind_Context *context, void *argument) {
  auto &stack = *static_cast<InterruptedStack *>(argument);
  // Under the first frame of a thread lies the address zero, which an empty slot of the cache has.
  uintptr_t address = _Unwind_GetIP(context);
  if (!isCompiledCode(address) || !CallCache::find(address, stack.innermost))
    return _URC_NO_REASON;
  stack.base = reinterpret_cast<const Frame *>(_Unwind_GetGR(context, dwarfFramePointer));
  stack.frame = *stack.base;
  return _URC_NORMAL_STOP;
}

} // namespace

int32_t InterruptedStack::countSurplus(const abi::InterpretedFrame *interpreted) const {
  int32_t surplus = 0;
  for (; interpreted; interpreted = interpreted->caller)
    ++surplus;
  walkAll([&](const abi::Site &site) {
    surplus -= InterpretedFrames::standsForOne(site);
    return true;
  });
  return surplus;
}

bool InterruptedStack::find(const ucontext_t &context) {
  uintptr_t address = instructionOf(context);
  if (const abi::Function *function = findFunction(address + 1)) {
    innermost = estimatePlace(*function, address);
    frame = frameOf(*function, context);
    base = framePointerOf(context) == frame.caller ? nullptr : framePointerOf(context);
  } else {
    _Unwind_Backtrace(stopAtJava, this);
  }
  return frame.returnAddress != 0;
}

} // namespace jaot
