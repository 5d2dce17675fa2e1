#include "opt/Inline.h"

#include "ir/Graph.h"
#include "llvm/ADT/DenseMap.h"

namespace jaot::opt {

namespace {

using ir::Block;
using ir::Instruction;
using ir::Op;
using ir::Site;

class Inliner {
public:
  Inliner(ir::Function &caller, Block &block, size_t index, const ir::Function &callee)
      : caller(caller), callee(callee), before(block), call(*block.instructions[index]),
        after(splitBefore(caller, block, index + 1)), blocks(callee.blockCount()),
        values(callee.instructionCount()) {}

  std::vector<Instruction *> run() {
    for (Block *original : callee.blocks) {
      blocks[original->id] = caller.newBlock();
      for (Instruction *each : llvm::concat<Instruction *>(original->phis, original->instructions))
        values[each->id] = each->op == Op::Parameter ? call.operand(each->value.asInt())
                                                     : caller.newInstruction(*each);
    }
    if (call.type != Kind::Void)
      call.replaceWith(
          after.phis.emplace_back(caller.newInstruction({.op = Op::Phi, .type = call.type})));
    for (Block *original : callee.blocks)
      copyBlock(*original, *blocks[original->id]);
    before.instructions.back() = caller.newInstruction({.op = Op::Goto});
    addEdge(before, *blocks[callee.blocks.front()->id]);
    return std::move(values);
  }

private:
  const Site *copySite(const Site *site) {
    if (!site)
      return call.site;
    if (const Site *known = sites.lookup(site))
      return known;
    const Site *copy = ir::newSite({site->method, site->bytecodeIndex, copySite(site->caller)});
    sites[site] = copy;
    return copy;
  }

  Instruction *copyInstruction(const Instruction &original) {
    Instruction *copy = values[original.id];
    for (Instruction *operand : original.operands)
      copy->operands.push_back(values[operand->id]);
    // The call with which a fast path gives up has no site, and stands for the inlined call.
    if (original.site || original.canThrow())
      copy->site = copySite(original.site);
    return copy;
  }

  void copyBlock(const Block &original, Block &copy) {
    for (Instruction *phi : original.phis)
      copy.phis.push_back(copyInstruction(*phi));
    for (Instruction *instruction : original.instructions)
      if (instruction->op != Op::Parameter)
        copy.instructions.push_back(copyInstruction(*instruction));
    for (Block *from : original.predecessors)
      copy.predecessors.push_back(blocks[from->id]);
    for (Block *to : original.successors)
      copy.successors.push_back(blocks[to->id]);
    copy.keys = original.keys;

    if (original.handler) {
      copy.handler = blocks[original.handler->id];
    } else if (before.handler) {
      copy.handler = before.handler;
      copyPredecessor(*before.handler, before, copy);
    }
    Instruction &terminator = *copy.terminator();
    if (terminator.op != Op::Return)
      return;
    if (call.type != Kind::Void)
      after.phis.front()->operands.push_back(terminator.operands.pop_back_val());
    terminator.op = Op::Goto;
    addEdge(copy, after);
  }

  ir::Function &caller;
  const ir::Function &callee;
  Block &before;
  Instruction &call;
  Block &after;
  std::vector<Block *> blocks;
  std::vector<Instruction *> values;
  llvm::DenseMap<const Site *, const Site *> sites;
};

} // namespace

std::vector<Instruction *> inlineCall(ir::Function &caller, Block &block, size_t index,
                                      const ir::Function &callee) {
  return Inliner(caller, block, index, callee).run();
}

std::unique_ptr<ir::Function> copyOf(const ir::Function &original) {
  Method &method = original.method;
  auto copy = std::make_unique<ir::Function>(method);
  Block &entry = *copy->newBlock();
  for (auto [position, kind] : llvm::enumerate(method.parameters))
    entry.instructions.push_back(copy->newInstruction({.op = Op::Parameter,
                                                       .type = ir::stackType(kind),
                                                       .value = static_cast<int32_t>(position)}));
  // The call has no site, so it adds no frame.
  Instruction *call = copy->newInstruction(
      {.op = Op::Call, .type = ir::stackType(method.result), .method = &method},
      entry.instructions);
  entry.instructions.push_back(call);
  entry.instructions.push_back(copy->newInstruction(
      {.op = Op::Return}, call->type == Kind::Void ? ArrayRef<Instruction *>() : call));
  inlineCall(*copy, entry, method.parameters.size(), original);
  cleanUp(*copy);
  return copy;
}

} // namespace jaot::opt
