#ifndef JAOT_EXCEPTIONS_AARCH64_SAVEDREGISTERS_H
#define JAOT_EXCEPTIONS_AARCH64_SAVEDREGISTERS_H

/// Assembly that applies "stp" or "ldp" to the callee-saved registers, in the 144 bytes at sp.
#define JAOT_EACH_SAVED_PAIR(op)                                                                   \
  op " x19, x20, [sp]\n" op " x21, x22, [sp, 16]\n" op " x23, x24, [sp, 32]\n" op                  \
     " x25, x26, [sp, 48]\n" op " x27, x28, [sp, 64]\n" op " d8, d9, [sp, 80]\n" op                \
     " d10, d11, [sp, 96]\n" op " d12, d13, [sp, 112]\n" op " d14, d15, [sp, 128]\n"

#endif
