#include "exceptions/Calls.h"

#include "system/Fatal.h"

#include <algorithm>

namespace jaot {

static uint32_t readUleb128(const uint8_t *&bytes) {
  uint32_t value = 0;
  for (unsigned shift = 0;; shift += 7) {
    uint8_t byte = *bytes++;
    value |= uint32_t{byte & 0x7Fu} << shift;
    if (byte < 0x80)
      return value;
  }
}

const abi::Function *findFunction(uintptr_t returnAddress) {
  const abi::Function *after = std::partition_point(
      __start_jaot_functions, __stop_jaot_functions,
      [=](const abi::Function &function) { return function.start.address() < returnAddress; });
  if (after == __start_jaot_functions)
    return nullptr;
  const abi::Function *function = after - 1;
  return returnAddress - function->start.address() <= function->size ? function : nullptr;
}

/// Gives `visit` the return address, site and pad's offset of each call, until it returns false.
template <typename Visitor> static void readCalls(const abi::Function &function, Visitor visit) {
  const uint8_t *bytes = function.calls.get();
  uintptr_t address = function.start.address();
  for (uint32_t left = readUleb128(bytes); left; --left) {
    address += readUleb128(bytes);
    uint32_t site = readUleb128(bytes);
    uint32_t padOffset = readUleb128(bytes);
    if (!visit(address, site, padOffset))
      return;
  }
}

static Call decodeCall(const abi::Function &function, uintptr_t returnAddress) {
  Call call = {0, 0, addressOf(function.sites.get()), function.savedRegisters};
  readCalls(function, [&](uintptr_t address, uint32_t site, uint32_t padOffset) {
    if (address == returnAddress) {
      call.site = site;
      call.landingPad = padOffset > abi::nullCheckMark
                            ? addressOf(function.start.get()) + abi::ImageAddress(padOffset)
                            : 0;
    }
    return address < returnAddress;
  });
  return call;
}

uintptr_t findNullCheckAfter(uintptr_t instruction) {
  uintptr_t check = 0;
  if (const abi::Function *function = findFunction(instruction + 1))
    readCalls(*function, [&](uintptr_t address, uint32_t /*site*/, uint32_t padOffset) {
      if (address > instruction && padOffset == abi::nullCheckMark)
        check = address;
      return address <= instruction;
    });
  return check;
}

/// Whether `site`, or one that it was inlined into, is in the same inlined body as `other`.
static bool isWithinBodyOf(abi::ImageAddress sites, uint32_t site, const abi::Site &other) {
  for (; site; site = siteAt(sites, site).caller)
    if (&methodOf(siteAt(sites, site)) == &methodOf(other) &&
        siteAt(sites, site).caller == other.caller)
      return true;
  return false;
}

Call estimatePlace(const abi::Function &function, uintptr_t address) {
  uint32_t before = 0;
  uint32_t after = 0;
  readCalls(function, [&](uintptr_t returnAddress, uint32_t site, uint32_t /*padOffset*/) {
    if (site)
      (returnAddress <= address ? before : after) = site;
    return !after;
  });
  abi::ImageAddress sites = addressOf(function.sites.get());
  uint32_t site = after ? after : before;
  while (site && siteAt(sites, site).caller &&
         !(after && isWithinBodyOf(sites, before, siteAt(sites, site))))
    site = siteAt(sites, site).caller;
  return {0, site, sites, function.savedRegisters};
}

constinit CallCache::Slot CallCache::slots[];

bool CallCache::fill(Slot &slot, uintptr_t returnAddress, Call &call) {
  const abi::Function *function = findFunction(returnAddress);
  if (!function)
    return false;
  call = decodeCall(*function, returnAddress);

  uint32_t version = slot.version & ~1u;
  if (slot.version.compare_exchange_strong(version, version + 1)) {
    slot.returnAddress.store(addressOf(reinterpret_cast<void *>(returnAddress)),
                             std::memory_order_release);
    slot.landingPad.store(call.landingPad, std::memory_order_release);
    slot.site.store(call.site, std::memory_order_release);
    slot.sites.store(call.sites, std::memory_order_release);
    slot.savedRegisters.store(call.savedRegisters, std::memory_order_release);
    slot.version.store(version + 2, std::memory_order_release);
  }
  return true;
}

} // namespace jaot

void jaot_personality() { jaot::fatal("a foreign exception reached Java code"); }
