#include "ir/Verifier.h"

#include "ir/Graph.h"
#include "llvm/Support/ErrorHandling.h"

namespace jaot::ir {

namespace {

class Verifier {
public:
  Verifier(const Function &function, StringRef after)
      : function(function), after(after), definedIn(function.instructionCount()) {}

  void run() {
    Block &entry = *function.blocks.front();
    require(entry.predecessors.empty() && !entry.handler, "the entry has an edge that it may not");
    for (Block *block : function.blocks)
      checkEdges(*block);
    Dominators dominators(function);
    // Blocks are in reverse postorder, so definitions come before their uses, except by phis.
    for (Block *block : function.blocks) {
      for (Instruction *phi : block->phis)
        definedIn[phi->id] = block;
      for (Instruction *instruction : block->instructions) {
        for (Instruction *operand : instruction->operands)
          checkAvailable(*operand, *block, dominators);
        require(!instruction->canThrow() || instruction->site, "an instruction lacks its site");
        definedIn[instruction->id] = block;
      }
    }
    for (Block *block : function.blocks)
      for (Instruction *phi : block->phis)
        for (auto [operand, from] : llvm::zip(phi->operands, block->predecessors)) {
          require(operand->type == phi->type, "a phi merges two types");
          checkAvailable(*operand, block->isHandler() ? *dominators.parent(*from) : *from,
                         dominators);
        }
  }

private:
  void require(bool condition, const char *message) const {
    if (!condition)
      llvm::reportFatalInternalError("broken IR after " + after + " in " +
                                     function.method.fullName() + ": " + message);
  }

  void checkEdges(const Block &block) const {
    require(llvm::count_if(block.instructions, std::mem_fn(&Instruction::isTerminator)) == 1 &&
                block.terminator()->isTerminator(),
            "a block does not end in its one terminator");
    for (Instruction *phi : block.phis)
      require(phi->operands.size() == block.predecessors.size(), "a phi misses an edge");
    for (Block *to : block.successors)
      require(!to->isHandler() && llvm::is_contained(to->predecessors, &block),
              "a successor does not know its edge");
    require(!block.handler || (block.handler->isHandler() &&
                               llvm::is_contained(block.handler->predecessors, &block)),
            "a handler does not know its edge");
    for (Block *from : block.predecessors)
      require(from->handler == &block || llvm::is_contained(from->successors, &block),
              "a predecessor has no edge");
  }

  void checkAvailable(const Instruction &value, const Block &atEndOf,
                      const Dominators &dominators) const {
    Block *definition = definedIn[value.id];
    require(definition && dominators.dominates(*definition, atEndOf),
            "a definition does not dominate its use");
  }

  const Function &function;
  StringRef after;
  std::vector<Block *> definedIn;
};

} // namespace

void verify(const Function &function, StringRef after) { Verifier(function, after).run(); }

} // namespace jaot::ir
