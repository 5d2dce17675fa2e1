// From a return address to what the compiler recorded about the call.

#ifndef JAOT_EXCEPTIONS_CALLS_H
#define JAOT_EXCEPTIONS_CALLS_H

#include "abi/Site.h"
#include "objects/Objects.h"

#include <atomic>

extern "C" const jaot::abi::Function __start_jaot_functions[], __stop_jaot_functions[];

namespace jaot {

/// What a frame pointer points to.
struct Frame {
  const Frame *caller;
  uintptr_t returnAddress;
};

/// A virtual thread with a deep stack thaws only its innermost frames. The outermost of those
/// returns to `address`, and its `caller` is the frozen copy of the true Frame. Virtual threads set
/// these members, so that other programs lack the code.
struct ThawBarrier {
  static inline constinit uintptr_t address = UINTPTR_MAX;
  /// Takes that copy, thaws more frames, and gives the true Frame.
  static inline constinit Frame (*pass)(const Frame *copy) = nullptr;
};

struct Call {
  /// Zero if the method has no handler here.
  abi::ImageAddress landingPad;
  /// Zero if there is none.
  abi::ImageAddress site;
  /// These two are those of the abi::Function.
  abi::ImageAddress sites;
  uint32_t savedRegisters;
};

/// Null if the address is not in a compiled method. A return address can be the end of its
/// function, but never the start.
const abi::Function *findFunction(uintptr_t returnAddress);

/// A quicker test. The linker puts all compiled methods together.
inline bool isCompiledCode(uintptr_t returnAddress) {
  const abi::Function &last = __stop_jaot_functions[-1];
  return returnAddress > __start_jaot_functions->start.address() &&
         returnAddress <= last.start.address() + last.size;
}

/// If the instruction is an access that checks for null, gives what stands for its return address.
/// Otherwise zero.
uintptr_t findNullCheckAfter(uintptr_t instruction);

/// The registers and words that a frame will still read, numbered as in abi::Function.
class LivePlaces {
public:
  /// All those of a huge frame past the first thousands count as live.
  bool contains(size_t place) const { return place >= most || bits[place / 64] >> place % 64 & 1; }
  void flip(size_t place) {
    if (place < most)
      bits[place / 64] ^= uint64_t{1} << place % 64;
  }

private:
  static constexpr size_t most = 2048;
  uint64_t bits[most / 64] = {};
};

LivePlaces findLivePlaces(const abi::Function &function, uintptr_t returnAddress);

/// For any instruction: the innermost inlined method that has both the table's entry before it and
/// the one after it.
Call estimatePlace(const abi::Function &function, uintptr_t address);

/// A direct-mapped cache in front of the tables. No thread waits for another: a reader that meets a
/// writer decodes the tables itself.
class CallCache {
public:
  /// False if the address is not in a compiled method.
  static bool find(uintptr_t returnAddress, Call &call) {
    Slot &slot = slots[(returnAddress * 0x9E3779B97F4A7C15) >> (64 - slotBits)];
    uint32_t version = slot.version.load(std::memory_order_acquire);
    bool matches =
        jaot_image.base + slot.returnAddress.load(std::memory_order_relaxed) == returnAddress;
    call = {slot.landingPad.load(std::memory_order_relaxed),
            slot.site.load(std::memory_order_relaxed), slot.sites.load(std::memory_order_relaxed),
            slot.savedRegisters.load(std::memory_order_relaxed)};
    std::atomic_thread_fence(std::memory_order_acquire);
    if (matches && version % 2 == 0 && slot.version.load(std::memory_order_relaxed) == version)
      return true;
    return fill(slot, returnAddress, call);
  }

private:
  struct alignas(32) Slot {
    /// Odd while a thread writes the slot.
    std::atomic<uint32_t> version;
    std::atomic<abi::ImageAddress> returnAddress, landingPad, site, sites;
    std::atomic<uint32_t> savedRegisters;
  };

  static bool fill(Slot &slot, uintptr_t returnAddress, Call &call);

  /// 4,096 slots take 128 KB, of which only the pages that are used cost memory.
  static constexpr unsigned slotBits = 12;
  static Slot slots[1 << slotBits];
};

} // namespace jaot

#endif
