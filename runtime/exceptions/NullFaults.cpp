#include "exceptions/NullFaults.h"

#include "exceptions/Calls.h"
#include "threads/JavaThread.h"

/// Defined by jaot.runtime.Faults.
extern "C" void jaot_java_throw_null_pointer(jaot::abi::Thread *);

namespace jaot {

bool throwsForNull(const siginfo_t &info, ucontext_t &context) {
  greg_t *registers = context.uc_mcontext.gregs;
  if (info.si_code != SEGV_MAPERR || reinterpret_cast<uintptr_t>(info.si_addr) >= abi::nullPageSize)
    return false;
  uintptr_t check = findNullCheckAfter(registers[REG_RIP]);
  if (!check)
    return false;
  // As if the method had made a call there. It has no handler, so its red zone is dead.
  constexpr greg_t stackAlignment = 16;
  registers[REG_RSP] = (registers[REG_RSP] & -stackAlignment) - greg_t{sizeof check};
  *reinterpret_cast<uintptr_t *>(registers[REG_RSP]) = check;
  registers[REG_RDI] = reinterpret_cast<greg_t>(&JavaThread::running().block);
  registers[REG_RIP] = reinterpret_cast<greg_t>(jaot_java_throw_null_pointer);
  return true;
}

} // namespace jaot
