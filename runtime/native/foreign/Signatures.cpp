// Downcalls and upcalls of the foreign function API, on libffi.
//
// jaot.foreign.CallShape has already cut every argument into 8-byte words and given each its
// register or stack slot. So libffi sees only integers and doubles, and needs no description of
// unions, which it has no way to give.

#include "foreign/Gateway.h"

#include <alloca.h>
#include <bit>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <ffi.h>
#include <sys/mman.h>

namespace jaot::foreign {

namespace {

// The words of a call, as in CallShape.java.
#ifdef __aarch64__
constexpr unsigned integerRegisters = 8;
#else
constexpr unsigned integerRegisters = 6;
#endif
constexpr unsigned vectorRegisters = 8;
constexpr unsigned maxResultWords = 4;

/// An array of the arguments' types follows it.
struct Signature {
  unsigned wordOf(unsigned argument) const {
    if (argument < integers)
      return argument;
    argument -= integers;
    return argument < vectors ? integerRegisters + argument
                              : integerRegisters + vectorRegisters + argument - vectors;
  }

  /// First, so that its address is the signature's.
  ffi_cif cif;
  unsigned integers;
  unsigned vectors;
  /// All arguments are in registers, and the result is in one.
  bool isPlain;
  ffi_type result;
  ffi_type *resultWords[maxResultWords + 1];
};

/// It starts with its code.
struct Closure {
  ffi_closure closure;
  Callback entry;
  abi::Object *upcall;
};

ffi_type *wordType(bool isVector) { return isVector ? &ffi_type_double : &ffi_type_uint64; }

void receive(ffi_cif *cif, void *result, void **arguments, void *data) {
  const auto &signature = *reinterpret_cast<Signature *>(cif);
  const auto &closure = *static_cast<Closure *>(data);
  auto *words = static_cast<int64_t *>(
      alloca((integerRegisters + vectorRegisters + cif->nargs) * sizeof(int64_t)));
  for (unsigned index = 0; index < cif->nargs; ++index)
    memcpy(&words[signature.wordOf(index)], arguments[index], sizeof(int64_t));
  callJava(closure.entry, reinterpret_cast<int64_t>(closure.upcall),
           reinterpret_cast<int64_t>(words), reinterpret_cast<int64_t>(result));
}

/// A callee ignores the registers that it takes nothing from. The call is variadic, so that on
/// x86-64 it also suits a variadic callee.
template <typename Result> void callWithAllRegisters(void (*function)(), int64_t *words) {
  auto real = [&](unsigned index) {
    return std::bit_cast<double>(words[integerRegisters + index]);
  };
  words[0] = std::bit_cast<int64_t>(reinterpret_cast<Result (*)(int64_t, ...)>(function)(
      words[0], words[1], words[2], words[3], words[4], words[5],
#ifdef __aarch64__
      words[6], words[7],
#endif
      real(0), real(1), real(2), real(3), real(4), real(5), real(6), real(7)));
}

} // namespace

/// Bit N of `vectorResults` tells that word N of the result is in a vector register. Returns null
/// if there is no memory. A signature is never freed.
extern "C" Signature *jaot_new_signature(unsigned integers, unsigned vectors, unsigned spilled,
                                         unsigned resultWords, unsigned vectorResults) {
  // An integer goes on the stack only once the registers are full.
  if (spilled != 0)
    integers = integerRegisters;
  unsigned count = integers + vectors + spilled;
  auto *signature =
      static_cast<Signature *>(calloc(1, sizeof(Signature) + count * sizeof(ffi_type *)));
  if (!signature)
    return nullptr;
  signature->integers = integers;
  signature->vectors = vectors;
  signature->isPlain = spilled == 0 && resultWords == 1;
  for (unsigned index = 0; index < resultWords; ++index)
    signature->resultWords[index] = wordType((vectorResults >> index & 1) != 0);
  signature->result.type = FFI_TYPE_STRUCT;
  signature->result.elements = signature->resultWords;
  auto **types = reinterpret_cast<ffi_type **>(signature + 1);
  for (unsigned index = 0; index < count; ++index)
    types[index] = wordType(index >= integers && index < integers + vectors);
  // A variadic call is no different: on x86-64, libffi always passes the count of vector registers.
  if (ffi_prep_cif(&signature->cif, FFI_DEFAULT_ABI, count, &signature->result, types) == FFI_OK)
    return signature;
  free(signature);
  return nullptr;
}

/// The result goes to `result`, or if that is null it replaces the first words. Returns errno.
extern "C" int jaot_downcall(abi::Thread *thread, Signature *signature, void (*function)(),
                             int64_t *words, void *result) {
  Outcall outcall(thread);
  if (signature->isPlain && !result) {
    signature->resultWords[0] == &ffi_type_double ? callWithAllRegisters<double>(function, words)
                                                  : callWithAllRegisters<int64_t>(function, words);
    return errno;
  }
  unsigned count = signature->cif.nargs;
  auto **arguments = static_cast<void **>(alloca((count + 1) * sizeof(void *)));
  for (unsigned index = 0; index < count; ++index)
    arguments[index] = &words[signature->wordOf(index)];
  ffi_call(&signature->cif, function, result ? result : words, arguments);
  return errno;
}

JAOT_DEFINE_BLOCKED(jaot_blocked_downcall, jaot_downcall)

/// For jaot.foreign.PlainDowncall. The function ignores the registers that it has no use for.
extern "C" int64_t jaot_plain_downcall(abi::Thread *thread, void (*function)(),
                                       bool givesFloatingPoint, int64_t i0, int64_t i1, int64_t i2,
                                       int64_t i3, int64_t i4, int64_t i5, double f0, double f1,
                                       double f2, double f3) {
  Outcall outcall(thread);
  auto call = [&]<typename Result>(Result) {
    return std::bit_cast<int64_t>(reinterpret_cast<Result (*)(int64_t, ...)>(function)(
        i0, i1, i2, i3, i4, i5, f0, f1, f2, f3));
  };
  return givesFloatingPoint ? call(double{}) : call(int64_t{});
}

JAOT_DEFINE_BLOCKED(jaot_blocked_plain_downcall, jaot_plain_downcall)

/// `entry` gets `upcall`, which the caller keeps alive, and the addresses of the words and of the
/// result. Returns null if there is no memory.
extern "C" Closure *jaot_new_closure(Signature *signature, Callback entry, abi::Object *upcall) {
  // ffi_closure_alloc would give memory that is both writable and executable.
  void *page =
      mmap(nullptr, sizeof(Closure), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (page == MAP_FAILED)
    return nullptr;
  auto *closure = static_cast<Closure *>(page);
  closure->entry = entry;
  closure->upcall = upcall;
  if (ffi_prep_closure_loc(&closure->closure, &signature->cif, receive, closure, page) == FFI_OK &&
      mprotect(page, sizeof(Closure), PROT_READ | PROT_EXEC) == 0)
    return closure;
  munmap(page, sizeof(Closure));
  return nullptr;
}

extern "C" void jaot_free_closure(Closure *closure) { munmap(closure, sizeof(Closure)); }

} // namespace jaot::foreign
