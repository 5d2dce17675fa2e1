#include "ir/Ir.h"

namespace jaot::ir {

namespace {

enum Properties : uint8_t { Pure, Effect, Throws };

constexpr Properties opProperties[] = {
#define OP(name, text, properties) properties,
#include "ir/Ops.def"
};

} // namespace

void Instruction::makeConstant(Value constant) {
  static_cast<Details &>(*this) = {.op = Op::Constant, .type = type, .value = constant};
  operands.clear();
}

bool Instruction::canThrow() const { return opProperties[static_cast<size_t>(op)] == Throws; }

bool Instruction::hasEffect() const {
  // An object that nothing uses need not exist, so its OutOfMemoryError need not either.
  if (op == Op::New)
    return false;
  return opProperties[static_cast<size_t>(op)] != Pure || ordering != Ordering::Plain;
}

Block *Function::newBlock() {
  Block &block = blockStorage.emplace_back();
  block.id = blockStorage.size() - 1;
  blocks.push_back(&block);
  return &block;
}

Instruction *Function::newInstruction(const Details &details, ArrayRef<Instruction *> operands) {
  Instruction &instruction = instructionStorage.emplace_back();
  static_cast<Details &>(instruction) = details;
  instruction.operands.assign(operands.begin(), operands.end());
  instruction.id = instructionStorage.size() - 1;
  return &instruction;
}

} // namespace jaot::ir
