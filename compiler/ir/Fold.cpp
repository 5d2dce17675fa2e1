#include "ir/Fold.h"

namespace jaot::ir {

/// Reflection may assign the final fields of an application's objects. Its statics count only if
/// their class was initialised at build time, and then nothing else assigns them.
static bool isTrustedFinal(const Field &field) {
  if (!field.is(AccFinal) || field.imageValue != ImageValue::Kept)
    return false;
  return field.owner->origin != Origin::Application || !field.info ||
         (field.isStatic() && field.owner->initializer());
}

std::optional<Value> valueInImage(const Instruction &load, Heap &heap) {
  Field &field = *load.field;
  Object *object =
      field.isStatic() ? &heap.statics(*field.owner) : load.operand(0)->constantObject();
  if (!object || (!field.isStatic() && !object->type->isSubtypeOf(*field.owner)) ||
      llvm::any_of(heap.addressesIn(*object),
                   [&](const Address &address) { return address.offset == field.offset; }))
    return std::nullopt;
  return field.isReset() ? Value() : object->get(field);
}

static std::optional<Value> foldLoad(const Instruction &load, Heap &heap,
                                     const Interpreter &interpreter) {
  Field &field = *load.field;
  if (!isTrustedFinal(field) ||
      (field.isStatic() && interpreter.stateOf(*field.owner) != InitState::Initialized))
    return std::nullopt;
  return valueInImage(load, heap);
}

/// For an instruction whose operands are all constants.
static std::optional<Value> evaluate(const Instruction &instruction, Heap &heap,
                                     const Interpreter &interpreter) {
  auto value = [&](size_t index) { return instruction.operand(index)->value; };
  auto type = [&] { return instruction.operand(0)->type; };
  auto object = [&] { return instruction.operand(0)->constantObject(); };
  switch (instruction.op) {
  case Op::Arithmetic:
    if (instruction.type <= Kind::Long && value(1).bits == 0 &&
        (instruction.arithmetic == Arithmetic::Div || instruction.arithmetic == Arithmetic::Rem))
      return std::nullopt;
    return evaluate(instruction.arithmetic, instruction.type, value(0), value(1));
  case Op::Negate:
    return negate(instruction.type, value(0));
  case Op::Convert:
    return convert(type(), instruction.kind, value(0));
  case Op::Bitcast:
    if (type() == Kind::Reference || instruction.type == Kind::Reference)
      return std::nullopt;
    return Value::fromBits(instruction.type, value(0).bits);
  case Op::Compare:
    return compare(type(), value(0), value(1), instruction.value.asInt());
  case Op::Test:
    return holds(instruction.condition, value(0), value(1));
  case Op::InstanceOf:
    return object() && object()->type->isSubtypeOf(*instruction.classType);
  case Op::Length:
    if (!object() || !object()->type->isArray())
      return std::nullopt;
    return object()->length();
  case Op::GetClass:
    if (!object())
      return std::nullopt;
    return &heap.mirror(*object()->type);
  case Op::Load:
    return foldLoad(instruction, heap, interpreter);
  default:
    return std::nullopt;
  }
}

/// For a check whose operands are all constants.
static bool passes(const Instruction &check, const Interpreter &interpreter) {
  auto value = [&](size_t index) { return check.operand(index)->value; };
  switch (check.op) {
  case Op::NullCheck:
  case Op::ZeroCheck:
    return value(0).bits != 0;
  case Op::BoundsCheck:
    return value(0).bits < value(1).bits;
  case Op::Cast:
  case Op::ReceiverCheck:
    return !value(0).asObject() || value(0).asObject()->type->isSubtypeOf(*check.classType);
  case Op::Initialize:
    return interpreter.stateOf(*check.classType) == InitState::Initialized;
  default:
    return false;
  }
}

static bool hasConstantOperands(const Instruction &instruction) {
  return llvm::all_of(instruction.operands,
                      [](Instruction *operand) { return operand->resolved()->isConstant(); });
}

void fold(Instruction &instruction, Heap &heap, const Interpreter &interpreter) {
  if (!hasConstantOperands(instruction))
    return;
  if (std::optional<Value> value = evaluate(instruction, heap, interpreter))
    instruction.makeConstant(*value);
  else if (!passes(instruction, interpreter))
    return;
  else if (instruction.op == Op::Cast)
    instruction.makeConstant(instruction.operand(0)->value);
  else
    instruction.remove();
}

size_t successorFor(const Block &block, ArrayRef<Value> operands) {
  const Instruction &terminator = *block.terminator();
  if (terminator.op == Op::If)
    return holds(terminator.condition, operands[0], operands[1]) ? 0 : 1;
  auto found = llvm::find(block.keys, operands[0].asInt());
  return found == block.keys.end() ? 0 : 1 + (found - block.keys.begin());
}

std::optional<size_t> constantSuccessor(const Block &block) {
  const Instruction &terminator = *block.terminator();
  if (block.successors.size() < 2 || !hasConstantOperands(terminator))
    return std::nullopt;
  SmallVector<Value, 2> operands;
  for (Instruction *operand : terminator.operands)
    operands.push_back(operand->resolved()->value);
  return successorFor(block, operands);
}

} // namespace jaot::ir
