// What each platform thread allocates from. A collector's Supply starts with its abi::Runs, and has
// a member `next`. Supplies are never freed, so a collection can walk them without a lock.

#ifndef JAOT_GC_SUPPLYLIST_H
#define JAOT_GC_SUPPLYLIST_H

#include "abi/Thread.h"

#include <atomic>
#include <cstdlib>

namespace jaot::gc {

template <typename Supply> class SupplyList {
public:
  static Supply &ownerOf(abi::Runs &runs) {
    static_assert(offsetof(Supply, runs) == 0);
    return reinterpret_cast<Supply &>(runs);
  }

  Supply *first() const { return newest; }

  /// Gives the runs of a new supply, which is all zero. Null if memory has run out.
  abi::Runs *add() {
    auto *supply = static_cast<Supply *>(calloc(1, sizeof(Supply)));
    if (!supply)
      return nullptr;
    while (!newest.compare_exchange_weak(supply->next, supply)) {
    }
    return &supply->runs;
  }

private:
  std::atomic<Supply *> newest = nullptr;
};

} // namespace jaot::gc

#endif
