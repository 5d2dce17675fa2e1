#include "signals/NullChecks.h"

#include "exceptions/Calls.h"
#include "threads/JavaThread.h"

/// Defined by jaot.exceptions.Faults.
extern "C" void jaot_java_throw_null_pointer(jaot::abi::Thread *);

namespace jaot {

bool throwsForNull(const siginfo_t &info, ucontext_t &context) {
  greg_t *registers = context.uc_mcontext.gregs;
  if (info.si_code != SEGV_MAPERR || reinterpret_cast<uintptr_t>(info.si_addr) >= abi::nullPageSize)
    return false;
  uintptr_t check = findNullCheckAfter(registers[REG_RIP]);
  if (!check)
    return false;
  // Fakes a call from the check. That overwrites the method's red zone, which is safe: such checks
  // lie outside handlers, so the method never goes on.
  constexpr greg_t stackAlignment = 16;
  registers[REG_RSP] = (registers[REG_RSP] & -stackAlignment) - greg_t{sizeof check};
  *reinterpret_cast<uintptr_t *>(registers[REG_RSP]) = check;
  registers[REG_RDI] = reinterpret_cast<greg_t>(&JavaThread::running().block);
  registers[REG_RIP] = reinterpret_cast<greg_t>(jaot_java_throw_null_pointer);
  return true;
}

} // namespace jaot
