// The method of Wu and Larus. From the innermost loop outwards, the share of an iteration that
// comes round again gives the number of iterations. Irreducible flow only makes the estimate worse.

#include "ir/Frequencies.h"

#include "ir/Graph.h"

namespace jaot::ir {

namespace {

// Without a profile, an edge gets one of these weights against 1 for an ordinary edge. They are
// conventional guesses: a loop goes round about ten times, and code on its way to a throw hardly
// runs.
constexpr float loopExitWeight = 0.1F;
constexpr float coldWeight = 0.001F;
/// The share of a block's runs that end in its handler.
constexpr float handlerShare = 0.01F;
// These keep an endless loop, and loops within it, inside the range of a float.
constexpr float maxIterations = 1e6F;
constexpr float maxFrequency = 1e12F;
/// Loops that lie deeper count as running once, which keeps the time linear.
constexpr size_t maxVisitsOfBlock = 8;

class Estimator {
public:
  explicit Estimator(const Function &function)
      : function(function), cold(findColdBlocks(function)), positions(function.blockCount()),
        innermost(function.blockCount()), lastLoop(function.blockCount()),
        iterations(function.blockCount(), 1), frequencies(function.blockCount()) {}

  std::vector<float> run() {
    for (auto [position, block] : llvm::enumerate(function.blocks))
      positions[block->id] = position;
    size_t visitsLeft = maxVisitsOfBlock * function.blocks.size();
    for (Block *header : llvm::reverse(function.blocks)) {
      std::vector<Block *> body = findBody(*header);
      if (body.size() > visitsLeft)
        break;
      visitsLeft -= body.size();
      if (!body.empty())
        iterations[header->id] = 1 / std::max(1 - propagate(body), 1 / maxIterations);
    }
    propagate(function.blocks);
    return std::move(frequencies);
  }

  Edges exits;

private:
  /// In order. Empty unless an edge leads back to `header`.
  std::vector<Block *> findBody(Block &header) {
    std::vector<Block *> body;
    for (SmallVector<Block *> pending = {&header}; !pending.empty();) {
      Block &block = *pending.pop_back_val();
      for (Block *from : block.predecessors)
        if (positions[from->id] >= positions[header.id] &&
            std::exchange(lastLoop[from->id], &header) != &header) {
          body.push_back(from);
          pending.push_back(from);
        }
    }
    if (lastLoop[header.id] != &header)
      return {};
    llvm::sort(body, [&](Block *a, Block *b) { return positions[a->id] < positions[b->id]; });
    for (Block *block : body)
      if (!innermost[block->id])
        innermost[block->id] = &header;
    for (Block *block : body)
      for (Block *to : block->successors)
        if (innermost[block->id] == &header && lastLoop[to->id] != &header)
          exits.insert({block, to});
    return body;
  }

  float weightOf(const Block &block, size_t edge) const {
    if (std::optional<float> known = trustedProbabilityOf(block, edge, cold))
      return *known;
    const Block *to = block.successors[edge];
    return cold[to->id] && !cold[block.id] ? coldWeight
           : exits.contains({&block, to})  ? loopExitWeight
                                           : 1;
  }

  /// Runs the first block once, and gives how often control comes back to it.
  float propagate(ArrayRef<Block *> blocks) {
    for (Block *block : blocks)
      frequencies[block->id] = block == blocks.front();
    float comesBack = 0;
    for (Block *block : blocks) {
      float &frequency = frequencies[block->id];
      frequency = std::min(frequency * iterations[block->id], maxFrequency);
      auto flow = [&](Block &to, float share) {
        if (&to == blocks.front())
          comesBack += frequency * share;
        else if (positions[to.id] > positions[block->id])
          frequencies[to.id] += frequency * share;
      };
      float total = 0;
      for (size_t edge = 0; edge < block->successors.size(); ++edge)
        total += weightOf(*block, edge);
      for (auto [edge, to] : llvm::enumerate(block->successors))
        flow(*to, weightOf(*block, edge) / total);
      // The shares of the successors already add up to one. With the handler's share too, a loop
      // would seem to come round more often than it is entered, so only the pass over the whole
      // function has it.
      if (block->handler && blocks.size() == function.blocks.size())
        flow(*block->handler, handlerShare);
    }
    return comesBack;
  }

  const Function &function;
  std::vector<bool> cold;
  std::vector<unsigned> positions;
  /// By block, the header of a loop around it.
  std::vector<const Block *> innermost;
  std::vector<const Block *> lastLoop;
  std::vector<float> iterations;
  std::vector<float> frequencies;
};

} // namespace

std::vector<float> findFrequencies(const Function &function) { return Estimator(function).run(); }

Edges findLoopExits(const Function &function) {
  Estimator estimator(function);
  estimator.run();
  return std::move(estimator.exits);
}

std::optional<float> trustedProbabilityOf(const Block &block, size_t successor,
                                          const std::vector<bool> &cold) {
  if (block.terminator()->isGuessed &&
      llvm::any_of(block.successors, [&](Block *to) { return bool(cold[to->id]); }))
    return std::nullopt;
  return block.probabilityOf(successor);
}

} // namespace jaot::ir
