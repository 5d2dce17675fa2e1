#include "signals/MemoryFaults.h"

#include "exceptions/Context.h"
#include "foreign/Gateway.h"
#include "threads/JavaThread.h"

/// The linker's names for the two ends of this executable or library.
extern "C" [[gnu::visibility("hidden")]] const char __ehdr_start[], _end[];

namespace jaot {
namespace {

struct Search {
  ucontext_t &context;
  bool hasReturned = false;
};

/// The functions that get the address of a buffer only compute, so they can be left half done. A
/// library's code may hold locks, and its fault stays a crash.
_Unwind_Reason_Code returnToJava(_Unwind_Context *frame, void *argument) {
  auto &search = *static_cast<Search *>(argument);
  uintptr_t address = _Unwind_GetIP(frame);
  if (!isCompiledCode(address))
    return _URC_NO_REASON;
  if (!foreign::gateway.thread || foreign::gateway.caller.returnAddress != address) {
    returnZeroTo(frame, search.context);
    search.hasReturned = true;
  }
  return _URC_NORMAL_STOP;
}

} // namespace

bool defersMemoryFault(const siginfo_t &info, ucontext_t &context) {
  if (info.si_code != BUS_ADRERR || (info.si_addr >= __ehdr_start && info.si_addr < _end))
    return false;
  if (findFunction(instructionOf(context) + 1)) {
    skipAccess(context);
  } else {
    Search search = {context};
    _Unwind_Backtrace(returnToJava, &search);
    if (!search.hasReturned)
      return false;
  }
  JavaThread &thread = JavaThread::running();
  if (thread.block.stackLimit != limitAfterFault)
    thread.limitBeforeFault = thread.block.stackLimit;
  thread.block.stackLimit = limitAfterFault;
  return true;
}

extern "C" void jaot_acknowledge_memory_fault(JavaThread *self) {
  self->block.stackLimit = self->limitBeforeFault;
}

} // namespace jaot
