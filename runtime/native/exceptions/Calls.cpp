#include "exceptions/Calls.h"

#include "system/Fatal.h"

#include <algorithm>

namespace jaot {

const abi::Function *findFunction(uintptr_t returnAddress) {
  const abi::Function *after = std::partition_point(
      __start_jaot_functions, __stop_jaot_functions,
      [=](const abi::Function &function) { return function.start.address() < returnAddress; });
  if (after == __start_jaot_functions)
    return nullptr;
  const abi::Function *function = after - 1;
  return returnAddress - function->start.address() <= function->size ? function : nullptr;
}

namespace {

struct Entry {
  uintptr_t address;
  abi::CallKind kind;
  const abi::Site *site;
  uint32_t padOffset;
  /// Null if the same places are live as at the entry before.
  const uint8_t *liveChanges;
};

} // namespace

/// Gives `visit` each entry of the function's table, until it returns false.
template <typename Visitor> static void readCalls(const abi::Function &function, Visitor visit) {
  const uint8_t *bytes = function.calls.get();
  Entry entry = {function.start.address()};
  for (uint32_t left = abi::readUleb128(bytes), offset = 0; left; --left) {
    entry.address += abi::readUleb128(bytes);
    uint32_t number = abi::readUleb128(bytes);
    entry.kind = abi::CallKind(number % (1 << abi::callKindBits));
    offset += abi::fromZigzag(number >> abi::callFlagBits);
    entry.site =
        offset ? reinterpret_cast<const abi::Site *>(function.sites.get() + offset) : nullptr;
    entry.padOffset = entry.kind == abi::CallKind::Handled ? abi::readUleb128(bytes) : 0;
    entry.liveChanges = number & abi::changesLiveBit ? bytes : nullptr;
    while (entry.liveChanges && abi::readUleb128(bytes) % 2 != 0) {
    }
    if (!visit(entry))
      return;
  }
}

static Call callAt(const abi::Function &function, const abi::Site *site, uint32_t padOffset) {
  return {padOffset ? addressOf(function.start.get()) + abi::ImageAddress(padOffset) : 0,
          site ? addressOf(site) : 0, addressOf(function.sites.get()), function.savedRegisters};
}

static Call decodeCall(const abi::Function &function, uintptr_t returnAddress) {
  Entry found = {};
  readCalls(function, [&](const Entry &entry) {
    if (entry.address == returnAddress)
      found = entry;
    return entry.address < returnAddress;
  });
  return callAt(function, found.site, found.padOffset);
}

uintptr_t findNullCheckAfter(uintptr_t instruction) {
  uintptr_t check = 0;
  if (const abi::Function *function = findFunction(instruction + 1))
    readCalls(*function, [&](const Entry &entry) {
      if (entry.address > instruction && entry.kind == abi::CallKind::NullCheck)
        check = entry.address;
      return entry.address <= instruction;
    });
  return check;
}

LivePlaces findLivePlaces(const abi::Function &function, uintptr_t returnAddress) {
  LivePlaces live;
  readCalls(function, [&](const Entry &entry) {
    for (const uint8_t *next = entry.liveChanges; next;) {
      uint32_t change = abi::readUleb128(next);
      live.flip(change / 2);
      next = change % 2 != 0 ? next : nullptr;
    }
    return entry.address < returnAddress;
  });
  return live;
}

/// Whether `site`, or one that it was inlined into, is in the same inlined body as `other`.
static bool isWithinBodyOf(const abi::Site *site, const abi::Site &other) {
  for (; site; site = site->caller())
    if (&site->method() == &other.method() && site->caller() == other.caller())
      return true;
  return false;
}

Call estimatePlace(const abi::Function &function, uintptr_t address) {
  const abi::Site *before = nullptr;
  const abi::Site *after = nullptr;
  readCalls(function, [&](const Entry &entry) {
    if (entry.site)
      (entry.address <= address ? before : after) = entry.site;
    return !after;
  });
  const abi::Site *site = after ? after : before;
  while (site && site->caller() && !(after && isWithinBodyOf(before, *site)))
    site = site->caller();
  return callAt(function, site, 0);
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
