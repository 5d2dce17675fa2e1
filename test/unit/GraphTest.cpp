#include "ir/Graph.h"
#include "Support.h"
#include "ir/Loops.h"
#include "ir/Verifier.h"

namespace jaot::ir {
namespace {

class GraphTest : public testing::Test {
protected:
  GraphTest() {
    method.owner = &owner;
    method.name = "f";
    method.descriptor = "()V";
  }

  Instruction *prepend(Block &block, const Details &details,
                       ArrayRef<Instruction *> operands = {}) {
    Instruction *made = function->newInstruction(details, operands);
    block.instructions.insert(block.instructions.begin(), made);
    return made;
  }

  /// Makes a function whose block `i` has the successors `edges[i]`.
  void build(const std::vector<std::vector<size_t>> &edges) {
    function.emplace(method);
    blocks.clear();
    for (size_t i = 0; i < edges.size(); ++i)
      blocks.push_back(function->newBlock());
    function->blocks = blocks;
    parameter = function->newInstruction({.op = Op::Parameter, .type = Kind::Int});
    for (auto [block, successors] : llvm::zip(blocks, edges)) {
      if (successors.size() == 2)
        prepend(*block, {.op = Op::If}, {parameter, parameter});
      else
        prepend(*block, {.op = successors.empty() ? Op::Return : Op::Goto});
      for (size_t to : successors)
        addEdge(*block, *blocks[to]);
    }
    blocks[0]->instructions.insert(blocks[0]->instructions.begin(), parameter);
  }

  void buildAtRandom(Random &random) {
    std::vector<std::vector<size_t>> edges(2 + random.below(12));
    for (std::vector<size_t> &successors : edges) {
      successors.resize(std::min<size_t>(2, random.below(6)));
      for (size_t &to : successors)
        to = 1 + random.below(edges.size() - 1);
    }
    build(edges);
    cleanUp(*function);
  }

  /// The slow and plain way, to compare with.
  static bool hasPath(ArrayRef<Block *> starts, Block *to, Block *avoided = nullptr) {
    llvm::SetVector<Block *> seen(starts.begin(), starts.end());
    for (size_t i = 0; i < seen.size(); ++i)
      if (Block *block = seen[i]; block != avoided)
        seen.insert_range(block->successors);
    return to != avoided && seen.contains(to);
  }

  Class owner = {.name = "C"};
  Method method;
  Site site = {&method, 0, nullptr};
  std::optional<Function> function;
  std::vector<Block *> blocks;
  Instruction *parameter = nullptr;
};

using VerifierDeathTest = GraphTest;

TEST_F(GraphTest, ABlockDominatesThoseThatNoPathReachesWithoutIt) {
  Random random;
  for (int round = 0; round < 300; ++round) {
    buildAtRandom(random);
    verify(*function, "cleanUp");
    Dominators dominators(*function);
    for (Block *above : function->blocks)
      for (Block *below : function->blocks)
        ASSERT_EQ(dominators.dominates(*above, *below), !hasPath(blocks[0], below, above)) << round;
  }
}

TEST_F(GraphTest, ABlockIsInALoopIfItLeadsToItself) {
  Random random;
  for (int round = 0; round < 300; ++round) {
    buildAtRandom(random);
    std::vector<bool> inLoop = findBlocksInLoops(*function);
    for (Block *block : function->blocks)
      ASSERT_EQ(inLoop[block->id], hasPath(block->successors, block)) << round;
  }
}

TEST_F(GraphTest, ABlockDoesNotDominateItsHandler) {
  build({{1}, {}, {}});
  prepend(*blocks[1], {.op = Op::ZeroCheck, .site = &site}, parameter);
  prepend(*blocks[2], {.op = Op::Caught, .type = Kind::Reference});
  blocks[1]->handler = blocks[2];
  blocks[2]->predecessors = {blocks[1]};
  cleanUp(*function);
  EXPECT_EQ(Dominators(*function).parent(*blocks[2]), blocks[0]);
  EXPECT_TRUE(findColdBlocks(*function)[blocks[2]->id]);
}

TEST_F(GraphTest, CleanUpDropsWhatAFoldedBranchLeavesBehind) {
  build({{1, 2}, {3}, {3}, {}});
  Instruction *other = prepend(*blocks[2], {.op = Op::Negate, .type = Kind::Int}, parameter);
  Instruction *phi =
      function->newInstruction({.op = Op::Phi, .type = Kind::Int}, {parameter, other});
  blocks[3]->phis = {phi};
  Instruction *exit = blocks[3]->terminator();
  exit->operands = {phi};
  keepOnlySuccessor(*blocks[0], 0);
  cleanUp(*function);
  EXPECT_EQ(function->blocks, std::vector{blocks[0]});
  EXPECT_EQ(blocks[0]->instructions, (std::vector{parameter, exit}));
  EXPECT_EQ(exit->operands[0], parameter);
}

TEST_F(GraphTest, FindsOnlyInnermostLoopsThatAreSmallEnough) {
  // The loop of blocks 2 and 3 lies within that of 1 to 4.
  build({{1}, {2, 5}, {3, 4}, {2}, {1}, {}});
  cleanUp(*function);
  Dominators dominators(*function);
  EXPECT_FALSE(findLoopAt(*blocks[1], dominators, 10));
  EXPECT_FALSE(findLoopAt(*blocks[2], dominators, 1));
  std::optional<Loop> loop = findLoopAt(*blocks[2], dominators, 2);
  ASSERT_TRUE(loop);
  EXPECT_EQ(loop->entry, blocks[1]);
  EXPECT_EQ(loop->latch, blocks[3]);
  EXPECT_EQ(loop->blocks.getArrayRef().vec(), (std::vector{blocks[2], blocks[3]}));
}

TEST_F(GraphTest, CodeAfterACopiedLoopTakesValuesFromEitherCopy) {
  // Block 1 enters the loop of 2 and 3. Block 5 is to enter the copy.
  build({{1, 5}, {2}, {3, 4}, {2}, {}, {}});
  Instruction *value = prepend(*blocks[2], {.op = Op::Negate, .type = Kind::Int}, parameter);
  blocks[4]->terminator()->operands = {value};
  cleanUp(*function);
  std::optional<Loop> loop = findLoopAt(*blocks[2], Dominators(*function), 2);
  ASSERT_TRUE(loop);
  Block *header = copyLoop(*function, *loop, *blocks[5], Omissions()).at(blocks[2]);
  blocks[5]->terminator()->op = Op::Goto;
  cleanUp(*function);
  verify(*function, "copyLoop");
  Instruction *merged = blocks[4]->terminator()->operand(0);
  ASSERT_EQ(merged->op, Op::Phi);
  EXPECT_EQ(ArrayRef(merged->operands).vec(), (std::vector{value, header->instructions[0]}));
}

TEST_F(VerifierDeathTest, NamesThePassAndTheMethod) {
  build({{1, 2}, {3}, {3}, {}});
  blocks[3]->terminator()->operands = {
      prepend(*blocks[1], {.op = Op::Negate, .type = Kind::Int}, parameter)};
  EXPECT_DEATH(verify(*function, "inline"),
               "broken IR after inline in C.f..V: a definition does not dominate its use");
}

TEST_F(VerifierDeathTest, FindsAHalfMadeEdge) {
  build({{1}, {}});
  blocks[1]->predecessors.clear();
  EXPECT_DEATH(verify(*function, "a pass"), "a successor does not know its edge");
}

TEST_F(VerifierDeathTest, FindsAPhiThatMissesAnEdge) {
  build({{1, 1}, {}});
  blocks[1]->phis = {function->newInstruction({.op = Op::Phi, .type = Kind::Int}, parameter)};
  EXPECT_DEATH(verify(*function, "a pass"), "a phi misses an edge");
}

TEST_F(VerifierDeathTest, FindsACheckWithoutASite) {
  build({{1}, {}});
  prepend(*blocks[1], {.op = Op::ZeroCheck}, parameter);
  EXPECT_DEATH(verify(*function, "a pass"), "an instruction lacks its site");
}

} // namespace
} // namespace jaot::ir
