// The SSA IR.
//
// A block may have a handler, which receives what any instruction in it throws. That edge leaves
// from the start of the block: the handler, and its phis, can use only values defined before. So
// a block may hold many instructions that throw.
//
// There are no use lists. Instruction::replaceWith leaves a forwarding pointer, which `operand`
// follows.

#ifndef JAOT_IR_IR_H
#define JAOT_IR_IR_H

#include "heap/Arithmetic.h"
#include "heap/Value.h"

namespace jaot::ir {

/// A place in the bytecode.
struct Site {
  Method *method;
  uint16_t bytecodeIndex;
  /// Where `method` was inlined, or null.
  const Site *caller;
};

/// A copy that lasts until releaseAll.
const Site *newSite(const Site &site);

enum class Op : uint8_t {
#define OP(name, text, properties) name,
#include "ir/Ops.def"
};

enum class Ordering : uint8_t { Plain, Opaque, Acquire, Release, Volatile };

enum class MathFunction : uint8_t {
  Sqrt,
  Fma,
  Floor,
  Ceil,
  Rint,
  Abs,
  Min,
  Max,
  BitCount,
  LeadingZeros,
  TrailingZeros,
  ReverseBytes,
  MultiplyHigh,
  UnsignedMultiplyHigh,
};

struct Block;

/// What an instruction says besides its operands. Ops.def tells which op uses what.
struct Details {
  Op op = Op::Unreachable;
  /// Of the result: Void, Int, Long, Float, Double or Reference.
  Kind type = Kind::Void;
  /// Of the memory accessed, or to narrow to.
  Kind kind = Kind::Void;
  Ordering ordering = Ordering::Plain;
  Arithmetic arithmetic = Arithmetic::Add;
  Condition condition = Condition::Equal;
  MathFunction math = MathFunction::Sqrt;
  /// A Refine to the class itself, and none below it. Or a Call that is not to be inlined,
  /// since a faster copy of it has just given up.
  bool isExact = false;
  /// A CallVirtual that is left over after tests for its likely receivers.
  bool isGuarded = false;
  /// Whether `probability` is only a guess, which says nothing of what is cold.
  bool isGuessed = false;
  /// The probability that an If takes its first successor. Negative if unknown.
  float probability = -1;
  /// For each successor of a Switch. Null if unknown.
  const float *probabilities = nullptr;
  Value value = {};
  Class *classType = nullptr;
  Field *field = nullptr;
  Method *method = nullptr;
  Method *selected = nullptr;
  /// Of an instruction that can throw, of a branch in a method with a loop, and under -g of any.
  const Site *site = nullptr;
};

struct Instruction : Details {
  Instruction *resolved() {
    Instruction *current = this;
    while (current->replacement)
      current = current->replacement;
    return current;
  }
  Instruction *operand(size_t index) const { return operands[index]->resolved(); }
  /// The next cleanUp drops this instruction.
  void replaceWith(Instruction *other) { replacement = other; }
  void remove() {
    op = Op::Nop;
    ordering = Ordering::Plain;
    operands.clear();
  }
  /// Turns this instruction into a constant of its type.
  void makeConstant(Value constant);
  void makeDirectCall(Method &target) {
    op = Op::Call;
    method = &target;
    classType = nullptr;
  }

  bool isConstant() const { return op == Op::Constant; }
  bool isNull() const { return isConstant() && type == Kind::Reference && value.bits == 0; }
  /// The image object that this is, or null.
  Object *constantObject() const {
    return isConstant() && type == Kind::Reference ? value.asObject() : nullptr;
  }
  bool canThrow() const;
  /// Whether it must stay although nothing uses its result.
  bool hasEffect() const;
  bool isTerminator() const { return op >= Op::Goto; }
  bool isBranch() const { return op == Op::Goto || op == Op::If; }

  /// A phi has one for each predecessor of its block, in the same order.
  SmallVector<Instruction *, 2> operands;
  Instruction *replacement = nullptr;
  /// Dense within the function.
  uint32_t id = 0;
};

struct Block {
  Instruction *terminator() const { return instructions.back(); }
  /// Whether this is the handler of its predecessors.
  bool isHandler() const { return !instructions.empty() && instructions[0]->op == Op::Caught; }
  /// Where the bytecode has the If or Switch that ends this block, if it has one.
  std::optional<unsigned> branchIndex() const;
  std::optional<float> probabilityOf(size_t successor) const;

  std::vector<Instruction *> phis;
  /// The last is a terminator.
  std::vector<Instruction *> instructions;
  /// One for each edge. Edges from the same block carry the same phi operands.
  SmallVector<Block *, 2> predecessors;
  SmallVector<Block *, 2> successors;
  /// For a Switch, the key of each successor after the first.
  std::vector<int32_t> keys;
  Block *handler = nullptr;
  /// Dense within the function.
  uint32_t id = 0;
};

/// Gives back the memory of all blocks, instructions and sites. None may be used afterwards.
void releaseAll();

class Function {
public:
  explicit Function(Method &method) : method(method) {}

  Block *newBlock();
  /// The caller puts the new instruction in a block.
  Instruction *newInstruction(const Details &details, ArrayRef<Instruction *> operands = {});

  /// Reuses the memory of the blocks and instructions that have left the function. Call it after
  /// cleanUp, when nothing else points to them.
  void recycle();
  /// Bounds on the ids.
  size_t blockCount() const { return nextBlockId; }
  size_t instructionCount() const { return nextInstructionId; }

  Method &method;
  /// The entry is first, and has no predecessors. After cleanUp they are in reverse postorder.
  std::vector<Block *> blocks;
  /// How often it runs, on the scale of opt/Heat.h.
  float heat = 0;
  /// Whether the heat comes from a profile.
  bool isCounted = false;

private:
  /// All that have not been recycled.
  std::vector<Block *> ownBlocks;
  std::vector<Instruction *> ownInstructions;
  uint32_t nextBlockId = 0;
  uint32_t nextInstructionId = 0;
};

/// The type of a `kind` on the operand stack.
inline Kind stackType(Kind kind) {
  return kind != Kind::Void && kind < Kind::Int ? Kind::Int : kind;
}

/// Whether storing the value as a `kind` is known to lose no bits.
bool fitsItsKind(const Instruction &value, Kind kind);

} // namespace jaot::ir

#endif
