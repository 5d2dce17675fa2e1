// What the model of BranchModel.h may know of a branch: a set of short words, such as `left:call`
// or `yes:stores-tested`. A change to them needs a new fit, which docs/internals/optimizer.md
// shows.

#ifndef JAOT_OPT_BRANCHFEATURES_H
#define JAOT_OPT_BRANCHFEATURES_H

#include "ir/Frequencies.h"
#include "ir/Graph.h"

namespace jaot::opt {

/// For a function after cleanUp, before anything is inlined.
class BranchFeatures {
public:
  explicit BranchFeatures(const ir::Function &function);

  /// Whether the block ends in an If of the bytecode, of which neither outcome is cold.
  bool isOpenQuestion(const ir::Block &block) const;
  /// The successor that the features call `yes`. A condition and its opposite have the same one.
  static size_t yesOf(const ir::Block &block);
  bool leavesLoop(const ir::Block &block, size_t successor) const {
    return loopExits.contains({&block, block.successors[successor]});
  }

  void describe(const ir::Block &block, function_ref<void(StringRef)> add) const;

private:
  class Writer;

  /// The blocks that one dominates.
  struct Region {
    size_t instructions = 0, calls = 0;
    bool hasLoop = false, returns = false;
  };

  void describeOutcome(const ir::Block &from, size_t successor, Writer &out) const;

  const ir::Function &function;
  std::vector<bool> cold, isInLoop;
  ir::Edges loopExits;
  std::vector<Region> regions;
};

} // namespace jaot::opt

#endif
