// Ties the offsets in jaot.abi.Layout to the structures. Change the two files together.

#include "abi/Image.h"
#include "signals/MemoryFaults.h"
#include "threads/JavaThread.h"

namespace jaot {

static_assert(offsetof(abi::Object, lockWord) == 4);
static_assert(abi::storedHashBit == 1);
static_assert(offsetof(abi::Array, length) == 8);
static_assert(sizeof(abi::Array) == 16);

// share/gdb_printers.py reads this, and the name below.
static_assert(offsetof(abi::Image, base) == 0);
static_assert(offsetof(abi::ClassRecord, mirror) == 0);
static_assert(offsetof(abi::ClassRecord, super) == 8);
static_assert(offsetof(abi::ClassRecord, name) == 32);
static_assert(offsetof(abi::ClassRecord, sourceFile) == 40);

static_assert(offsetof(abi::MethodRecord, owner) == 0);
static_assert(offsetof(abi::MethodRecord, name) == 4);
static_assert(offsetof(abi::MethodRecord, flags) == 8);
static_assert(abi::IsNative == 2);

static_assert(offsetof(abi::Site, method) == 0);
static_assert(offsetof(abi::Site, line) == 4);
static_assert(offsetof(abi::Site, bytecodeIndex) == 6);
static_assert(offsetof(abi::Site, nullMessage) == 12);
static_assert(offsetof(abi::NullMessage, action) == 0);
static_assert(offsetof(abi::NullMessage, cause) == 4);

static_assert(sizeof(abi::InternedString) == 8);
static_assert(offsetof(abi::InternedString, string) == 4);

static_assert(offsetof(JavaThread, block.stackLimit) == 0);
static_assert(offsetof(JavaThread, lockOwner) == 24);
static_assert(offsetof(JavaThread, arenasInUse) == 32);
static_assert(int64_t(limitAfterFault) == -1);

} // namespace jaot
