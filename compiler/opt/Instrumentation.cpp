#include "opt/Instrumentation.h"

#include "abi/Profile.h"
#include "ir/Graph.h"
#include "opt/Profile.h"
#include "llvm/Support/FormatVariadic.h"

namespace jaot::opt {

using ir::Block;
using ir::Instruction;
using ir::Op;

Instruction *Instrumentation::newCount(ir::Function &function, ArrayRef<Instruction *> operands) {
  return function.newInstruction({.op = Op::Count, .value = counters++}, operands);
}

void Instrumentation::countBranch(ir::Function &function, Block &block) {
  for (Block *&successor : block.successors) {
    Block &edge = *function.newBlock();
    edge.instructions = {newCount(function), function.newInstruction({.op = Op::Goto})};
    edge.predecessors = {&block};
    edge.successors = {successor};
    *llvm::find(successor->predecessors, &block) = &edge;
    successor = &edge;
  }
}

void Instrumentation::countReceivers(ir::Function &function, Block &block,
                                     SmallVector<std::string> &texts) {
  for (Instruction *each : std::exchange(block.instructions, {})) {
    if (each->op == Op::CallVirtual && each->site->method == &function.method) {
      block.instructions.push_back(newCount(function, each->operand(0)));
      counters += sizeof(abi::ReceiverCounts) / sizeof(uint64_t) - 1;
      texts.push_back("{\"at\":" + llvm::utostr(each->site->bytecodeIndex) + "," +
                      abi::receiversMark + "}");
    }
    block.instructions.push_back(each);
  }
}

void Instrumentation::add(ir::Function &function) {
  std::vector<Instruction *> &entry = function.blocks.front()->instructions;
  entry.insert(entry.begin(), newCount(function));
  SmallVector<std::string> branches;
  std::vector<Block *> blocks = function.blocks;
  for (Block *block : blocks)
    if (std::optional<unsigned> index = block->branchIndex()) {
      countBranch(function, *block);
      std::string &text = branches.emplace_back("[" + llvm::utostr(*index));
      for (size_t edge = 0; edge < block->successors.size(); ++edge)
        text += {',', abi::countMark};
      text += ']';
    }
  SmallVector<std::string> virtualCalls;
  for (Block *block : blocks)
    countReceivers(function, *block, virtualCalls);
  cleanUp(function);
  methods.push_back(
      "{" +
      llvm::formatv(R"("name":"{0}","shape":"{1}","calls":{2},"branches":[{3}],"virtual":[{4}])",
                    Profile::escape(function.method.fullName()), Profile::shapeOf(function.method),
                    abi::countMark, llvm::join(branches, ","), llvm::join(virtualCalls, ","))
          .str() +
      "}");
}

std::string Instrumentation::profileText() const {
  return (R"({"format":")" + Profile::formatName + R"(","version":)" +
          llvm::Twine(Profile::formatVersion) + ",\"methods\":[\n" + llvm::join(methods, ",\n") +
          "\n]}\n")
      .str();
}

} // namespace jaot::opt
