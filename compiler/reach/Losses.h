// What would go if some steps of the chains were not there: all that only they lead to.

#ifndef JAOT_REACH_LOSSES_H
#define JAOT_REACH_LOSSES_H

#include "reach/Chains.h"
#include "llvm/ADT/BitVector.h"

namespace jaot {

class Losses {
public:
  explicit Losses(const Chains &chains);

  /// The other steps that cannot be reached without these. The time grows with the number of
  /// chains that pass through them, so it is cheap to ask for each package of a program.
  std::vector<uint32_t> without(ArrayRef<uint32_t> removed);

private:
  bool holds(const Chains::Link &link) const {
    return !isInDoubt[link.from] && !isInDoubt[link.alsoFrom];
  }

  ArrayRef<Chains::Link> links;
  /// For each step, the indices of the links that end at it, and of those that start at it.
  std::vector<SmallVector<uint32_t, 2>> incoming, outgoing;
  /// Both are clear between calls.
  llvm::BitVector isInDoubt, isRemoved;
};

} // namespace jaot

#endif
