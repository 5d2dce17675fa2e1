#include "opt/FastPath.h"

#include "ir/Frequencies.h"
#include "ir/Graph.h"
#include "opt/Inline.h"
#include "opt/Summary.h"

namespace jaot::opt {

namespace {

using ir::Block;
using ir::Instruction;
using ir::Op;

/// The shares of the calls that may leave the fast path at one block, and in all.
constexpr float mostAtOneExit = 0.15F, mostAtAllExits = 0.3F;
/// A smaller block that leads to no branch costs less than the way out would.
constexpr size_t leastExitSize = 5;

bool canRepeat(const Instruction *instruction) {
  using enum Op;
  return instruction->isTerminator() || (!instruction->hasEffect() && instruction->op != Lend) ||
         llvm::is_contained(
             {NullCheck, ZeroCheck, BoundsCheck, StoreCheck, Cast, ReceiverCheck, Load},
             instruction->op);
}

/// An initialiser runs once, so the second try would read what it wrote where the first did not.
bool canRepeat(const Block &block, bool &hasRead) {
  return llvm::all_of(block.instructions, [&](const Instruction *instruction) {
    hasRead |= llvm::is_contained({Op::Load, Op::LoadElement, Op::RawLoad}, instruction->op);
    return instruction->op == Op::Initialize ? !hasRead : canRepeat(instruction);
  });
}

struct Cut {
  /// The blocks that the call of the whole method replaces.
  SmallVector<Block *> exits;
  size_t size = 0;
};

std::optional<Cut> findCut(const ir::Function &function, size_t largest) {
  enum State : uint8_t { Ahead, Dropped, Repeatable, Committed };
  std::vector<State> states(function.blockCount());
  std::vector<bool> readBefore(function.blockCount());
  std::vector<float> frequencies = findFrequencies(function);
  Cut cut;
  float leaving = 0;
  for (Block *block : function.blocks) {
    bool isReached = block == function.blocks.front(), isFresh = true, startsLoop = false;
    bool followsIf = !block->isHandler(), hasRead = false;
    for (Block *from : block->predecessors) {
      State state = states[from->id];
      isReached |= state >= Repeatable;
      isFresh &= state != Committed;
      startsLoop |= state == Ahead;
      hasRead |= readBefore[from->id];
      followsIf &= state != Repeatable || from->terminator()->isBranch();
    }
    State &state = states[block->id] = Dropped;
    if (!isReached)
      continue;
    bool isRepeatable = canRepeat(*block, hasRead);
    readBefore[block->id] = hasRead;
    Op last = block->terminator()->op;
    bool isSmall = sizeOf(*block) < leastExitSize && (last == Op::Return || last == Op::Goto) &&
                   isRepeatable &&
                   llvm::all_of(
                       block->successors,
                       [&](Block *to) {
                         return frequencies[to->id] > mostAtOneExit &&
                                to->predecessors.size() > 1 && to->terminator()->op == Op::Return;
                       });
    if (isFresh && followsIf && !isSmall && frequencies[block->id] <= mostAtOneExit) {
      cut.exits.push_back(block);
      leaving += frequencies[block->id];
      continue;
    }
    state = isFresh && !startsLoop && !block->handler && !block->isHandler() && isRepeatable
                ? Repeatable
                : Committed;
    if (cut.size += sizeOf(*block); cut.size > largest)
      return std::nullopt;
  }
  // In an irreducible loop, a block that is kept may jump back to one that is not.
  bool isClosed = llvm::all_of(function.blocks, [&](Block *block) {
    return states[block->id] != Committed ||
           llvm::none_of(block->successors, [&](Block *to) { return states[to->id] == Dropped; });
  });
  return isClosed && !cut.exits.empty() && leaving <= mostAtAllExits ? std::optional(cut)
                                                                     : std::nullopt;
}

Block &addWholeCall(ir::Function &copy) {
  Method &method = copy.method;
  std::vector<Instruction *> &entry = copy.blocks.front()->instructions;
  SmallVector<Instruction *> arguments;
  for (auto [position, kind] : llvm::enumerate(method.parameters))
    arguments.push_back(copy.newInstruction({.op = Op::Parameter,
                                             .type = ir::stackType(kind),
                                             .value = static_cast<int32_t>(position)}));
  entry.insert(entry.begin(), arguments.begin(), arguments.end());
  Block &block = *copy.newBlock();
  Instruction *call = copy.newInstruction(
      {.op = Op::Call, .type = ir::stackType(method.result), .isExact = true, .method = &method},
      arguments);
  block.instructions = {
      call, copy.newInstruction({.op = Op::Return},
                                call->type == Kind::Void ? ArrayRef<Instruction *>() : call)};
  return block;
}

} // namespace

std::unique_ptr<ir::Function> copyFastPath(const ir::Function &function, size_t largest) {
  std::optional<Cut> cut = function.blocks.size() > 2 ? findCut(function, largest) : std::nullopt;
  if (!cut || cut->size + leastExitSize > sizeOf(function) * 2 / 3)
    return nullptr;
  std::unique_ptr<ir::Function> copy = copyOf(function);
  if (cut = findCut(*copy, largest); !cut)
    return nullptr;
  std::vector<bool> cold = findColdBlocks(*copy);
  Block &whole = addWholeCall(*copy);
  for (Block *exit : cut->exits)
    for (Block *from : llvm::to_vector(exit->predecessors)) {
      Instruction &branch = *from->terminator();
      if (!branch.isBranch())
        continue;
      // The way to a throw no longer looks cold by itself.
      constexpr float rarely = 0.001F;
      if (cold[exit->id] && (branch.probability < 0 || branch.isGuessed)) {
        branch.probability = from->successors[0] == exit ? rarely : 1 - rarely;
        branch.isGuessed = false;
      }
      removePredecessor(*exit, *from);
      *llvm::find(from->successors, exit) = &whole;
      whole.predecessors.push_back(from);
    }
  cleanUp(*copy);
  return copy;
}

} // namespace jaot::opt
