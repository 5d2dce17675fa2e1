// What the compiler puts in an executable for the runtime, and what compiled code calls directly.
// All else goes through Java classes in jaot.runtime, which name the C functions that they use.

#ifndef JAOT_ABI_IMAGE_H
#define JAOT_ABI_IMAGE_H

#include "abi/Object.h"
#include "abi/Thread.h"

namespace jaot::abi {

enum MethodFlag : uint32_t {
  /// Left out of stack traces: lambda adapters, @Hidden methods, jaot's support code.
  IsHidden = 1 << 0,
  IsNative = 1 << 1,
};

struct MethodRecord {
  ClassRef owner;
  /// NUL-terminated modified UTF-8.
  ImageAddress name;
  uint32_t flags;
  /// Like `name`. Records end before it, unless the program calls jaot_frame_descriptor.
  ImageAddress descriptor;
};

/// The parts of a NullPointerException's message, in NUL-terminated modified UTF-8.
struct NullMessage {
  ImageAddress action;
  /// May be empty.
  ImageAddress cause;
};

/// A place in the bytecode. Sites are numbered from 1 within their table.
struct Site {
  /// A MethodRecord.
  ImageAddress method;
  /// Zero if unknown.
  uint16_t line;
  uint16_t bytecodeIndex;
  /// The number of the site that this method was inlined into, or zero.
  uint32_t caller;
  /// A NullMessage if this is where a null check throws, or zero.
  ImageAddress nullMessage;
};

/// The callee-saved registers are rbx, r12, r13, r14 and r15, in this order.
constexpr unsigned savedRegisterCount = 5;
constexpr unsigned savedRegisterBits = 4;

/// An access through null faults if its offset is below this.
constexpr size_t nullPageSize = 4096;

/// In place of a landing pad, for an entry that is no call but follows an access that checks for
/// null.
constexpr uint32_t nullCheckMark = 1;

/// A compiled method. Each has a frame pointer, saves registers before its first call, and keeps
/// the stack pointer fixed from then on. Across a call it holds no address in the stack but the
/// frame pointer, since the frames of a virtual thread move. The linker gathers these, sorted by
/// `start`, in the section `jaot_functions`.
struct Function {
  ImageAddress start;
  uint32_t size;
  /// ULEB128 numbers: the count of calls, then three for each call, in address order.
  /// - its return address, less that of the call before (or less `start`);
  /// - its site number, or zero;
  /// - its landing pad less `start`, nullCheckMark, or zero. A pad takes the exception in rax.
  /// A return address may equal `start + size`. If no call has a site, the first entry is no call:
  /// it has the address `start` and the site of the method's entry.
  ImageAddress calls;
  /// An array of Site.
  ImageAddress sites;
  /// `savedRegisterBits` for each callee-saved register, lowest first: n if the caller's value is
  /// at rbp - 8n, or zero if the method leaves the register alone.
  uint32_t savedRegisters;
};

/// The hash is here so that a search touches no page but the table's.
struct InternedString {
  /// As String.hashCode gives it.
  int32_t hash;
  ImageAddress string;
};

struct Image {
  /// The image objects and static fields whose references can change.
  char *rootsBegin;
  char *rootsEnd;
  /// Sorted by hash.
  const InternedString *internedStrings;
  uint32_t internedStringCount;
  /// Of `referent` in java.lang.ref.Reference.
  uint32_t referentOffset;
  /// Entries in the virtual table of Object, which every array class shares.
  uint32_t objectVirtualCount;
  /// Every interfaceId is below this.
  uint32_t interfaceCount;
  /// The runtime options given to jaot. Each ends in a NUL, and an empty one ends them all.
  const char *options;
  /// Whether the command line may start with more of them.
  uint32_t takesLeadingOptions;
  /// A bit for each entry of ProcessorFeatures.def that compiled code needs.
  uint32_t processorFeatures;
  /// As Profile.h describes them. The text is null unless the program is instrumented.
  const char *profileText;
  const uint64_t *counters;
};

} // namespace jaot::abi

extern "C" {

extern const jaot::abi::Image jaot_image;

/// Unwinds Java frames to the nearest landing pad.
[[noreturn]] void jaot_throw(jaot::abi::Object *exception);

/// The whole subtype relation. Compiled code handles the common cases inline.
bool jaot_is_subtype(const jaot::abi::ClassRecord *sub, const jaot::abi::ClassRecord *super);

/// The common case of System.arraycopy. Returns false, having done nothing, if the copy throws or
/// must check each element.
bool jaot_try_array_copy(jaot::abi::Object *source, int32_t sourceIndex, jaot::abi::Object *target,
                         int32_t targetIndex, int32_t length);

/// LLVM wants a personality on functions with landing pads. Nothing calls it.
void jaot_personality();
}

#endif
