// What the compiler puts in an executable for the runtime, and what compiled code calls directly.
// All else goes through Java classes in jaot.runtime, which name the C functions that they use.

#ifndef JAOT_ABI_IMAGE_H
#define JAOT_ABI_IMAGE_H

#include "abi/Object.h"
#include "abi/Relative.h"
#include "abi/Thread.h"

namespace jaot::abi {

namespace x86_64 {

/// The callee-saved registers are rbx, r12, r13, r14 and r15, in this order.
constexpr unsigned savedRegisterCount = 5;
/// Function::savedRegisters has this many bits for each, lowest first: n if the caller's value is
/// at rbp - 8n, or zero if the method leaves the register alone.
constexpr unsigned savedRegisterBits = 4;

} // namespace x86_64

namespace aarch64 {

/// The callee-saved registers are x19 to x28, then d8 to d15.
constexpr unsigned savedRegisterCount = 18;

/// Function::savedRegisters is the distance to this from Function::sites. Both members count words
/// from the frame pointer.
struct FrameShape {
  /// Zero if the method leaves the register alone.
  int8_t slots[savedRegisterCount];
  int8_t callersStack;
};

/// In Image::processorFeatures.
constexpr uint32_t needsAtomics = 1;

} // namespace aarch64

/// An access through null faults if its offset is below this.
constexpr size_t nullPageSize = 4096;

/// A NullCheck is no call, but follows an access that checks for null.
enum class CallKind : uint8_t { Plain, Handled, NullCheck };
constexpr unsigned callKindBits = 2;
constexpr uint32_t changesLiveBit = 1 << callKindBits;
constexpr unsigned callFlagBits = callKindBits + 1;

/// A compiled method. Each has a frame pointer, saves registers before its first call, and keeps
/// the stack pointer fixed from then on. Across a call it holds no address in the stack but the
/// frame pointer, since the frames of a virtual thread move. The linker gathers these, sorted by
/// `start`, in the section `jaot_functions`.
struct Function {
  Relative<void> start;
  uint32_t size;
  /// ULEB128 numbers: the count of calls, then these for each call, in address order.
  /// - its return address, less that of the call before (or less `start`);
  /// - a CallKind in the lowest two bits, then `changesLiveBit`, and above that in zigzag coding
  /// the offset of its site, less that of the call before. An offset counts from `sites`, and zero
  /// is no site;
  /// - for a CallKind::Handled, its landing pad less `start`. A pad takes the exception in rax or
  /// x0;
  /// - with `changesLiveBit`, each place that is live at this call but not at the one before, or
  /// the reverse: twice its number, plus one if another follows. The callee-saved registers come
  /// first, and then the words of the frame from the stack pointer up. A register that the method
  /// does not save is its caller's, and is not listed.
  ///
  /// A return address may equal `start + size`. If no call has a site, the first entry is no
  /// call: it has the address `start` and the site of the method's entry. Nor are those at the
  /// two ends of an inlined loop; each follows any call with the same address.
  Relative<uint8_t> calls;
  Relative<uint8_t> sites;
  /// Where the callee-saved registers are, as each architecture defines above.
  uint32_t savedRegisters;
};

/// The hash is here so that a search touches no page but the table's.
struct InternedString {
  /// As String.hashCode gives it.
  int32_t hash;
  Relative<Object> string;
};

enum ImageFlag : uint32_t {
  /// The command line may start with runtime options.
  TakesLeadingOptions = 1 << 0,
  IsStatic = 1 << 1,
  HasDebugInformation = 1 << 2,
};

/// Objects outside the heap that can become garbage. First come those whose references can change,
/// then others that refer to such objects, then the leaves, which refer to none. No object lies at
/// `begin`, since the collector's own frames hold that address.
struct MortalArea {
  constexpr size_t bitmapSize() const { return size / sizeof(void *) / 8 + 1; }

  char *begin;
  /// A bit for each word, lowest first, that is set where an object starts.
  const uint8_t *starts;
  uint32_t changingSize;
  uint32_t leavesOffset;
  uint32_t size;
};

/// Of a piece in Image::linkedRoots.
constexpr uint32_t rootPieceSize = 512;

struct ClassLink;
struct MethodLink;

struct Image {
  /// Zero if the executable has a fixed address, which is then below 2 GB. Otherwise that of the
  /// class records.
  uintptr_t base;
  /// The static fields and the image objects that never die, if their references can change.
  char *rootsBegin;
  char *rootsEnd;
  /// The offsets of those pieces of the roots that refer to mortal objects when the program starts.
  const uint32_t *linkedRoots;
  size_t linkedRootCount;
  MortalArea mortal;
  /// The other image objects.
  char *constantsBegin;
  char *constantsEnd;
  /// Their records lie in this order.
  const ClassRecord *firstClass;
  const ClassRecord *lastClass;
  /// Sorted by hash.
  const InternedString *internedStrings;
  uint32_t internedStringCount;
  /// Of `referent` and `queue` in java.lang.ref.Reference.
  uint32_t referentOffset;
  uint32_t queueOffset;
  /// Entries in the virtual table of Object, which every array class shares.
  uint32_t objectVirtualCount;
  /// Every interfaceId is below this.
  uint32_t interfaceCount;
  /// The runtime options given to jaot. Each ends in a NUL, and an empty one ends them all.
  const char *options;
  uint32_t flags;
  /// On x86-64, a bit for each entry of ProcessorFeatures.def that compiled code needs.
  uint32_t processorFeatures;
  /// As Profile.h describes them. The text is null unless the program is instrumented.
  const char *profileText;
  const uint64_t *counters;
  /// Where the profile goes unless the environment says.
  const char *profileName;
  /// As Links.h describes them. A closed build has none.
  const ClassLink *classLinks;
  const MethodLink *methodLinks;
  uint32_t classLinkCount;
  uint32_t methodLinkCount;
};

} // namespace jaot::abi

extern "C" {

[[gnu::visibility("hidden")]] extern const jaot::abi::Image jaot_image;

/// Unwinds Java frames to the nearest landing pad.
[[noreturn]] void jaot_throw(jaot::abi::Object *exception);

/// The whole subtype relation. Compiled code handles the common cases inline.
bool jaot_is_subtype(const jaot::abi::ClassRecord *sub, const jaot::abi::ClassRecord *super);

/// The common case of System.arraycopy. Returns false, having done nothing, if the copy throws or
/// must check each element.
bool jaot_try_array_copy(jaot::abi::Object *source, int32_t sourceIndex, jaot::abi::Object *target,
                         int32_t targetIndex, int32_t length);

/// The body of each C function that a library exports. `stub` is compiled code, which takes the
/// address of the arguments, one in each word, and gives the bits of the result.
int64_t jaot_call_export(const void *stub, const int64_t *arguments);

/// LLVM wants a personality on functions with landing pads. Nothing calls it.
void jaot_personality();
}

#endif
