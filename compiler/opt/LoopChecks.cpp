// Takes checks out of counted loops, so that LLVM can vectorise them. Tests in front of the loop
// show that no iteration can fail, and then a copy without the checks runs. If a test fails, the
// loop runs as it was and throws at the right moment.
//
// Only blocks that every whole iteration passes are considered. An instruction there is guarded
// only by checks in such blocks. Those become tests first, so it is safe to move the instruction in
// front of the loop.

#include "ir/Loops.h"
#include "opt/Heat.h"

namespace jaot::opt {

namespace {

using ir::Block;
using ir::Instruction;
using ir::Op;

/// Each loop is copied whole, so these bound the growth of the code. In a larger loop the checks
/// are a small part of the work.
constexpr size_t maxLoopBlocks = 32;
constexpr size_t maxLoopSize = 300;
constexpr size_t maxLoopsInFunction = 24;
/// These keep the arithmetic on indices within 64 bits.
constexpr int32_t maxFactor = 64;
constexpr unsigned maxIndexDepth = 3;

bool isSmallConstant(const Instruction &value) {
  return value.isConstant() && value.value.asInt() >= -maxFactor &&
         value.value.asInt() <= maxFactor;
}

class Versioner {
public:
  Versioner(ir::Function &function, const ir::Loop &loop, const ir::Dominators &dominators,
            WholeProgram &world)
      : function(function), loop(loop), dominators(dominators), world(world) {}

  /// Whether it made a copy.
  bool run() {
    if (!survey())
      return false;
    std::vector<std::pair<Instruction *, Block *>> always;
    for (Block *block : loop.blocks)
      if (dominators.dominates(*block, *loop.latch))
        for (Instruction *instruction : block->instructions)
          always.emplace_back(instruction, block);
    // No load may move above the test that its class is initialised.
    for (bool initializes : {true, false})
      for (auto [instruction, block] : always)
        if ((instruction->op == Op::Initialize) == initializes)
          visit(*instruction, *block);
    if (removesBoundsCheck)
      build();
    return removesBoundsCheck;
  }

private:
  /// False if the loop does work beside which checks cost little.
  bool survey() {
    for (Block *block : loop.blocks)
      for (Instruction *each : llvm::concat<Instruction *>(block->phis, block->instructions)) {
        inLoop.insert(each);
        if ((each->op >= Op::Call && each->op <= Op::CallC) || each->op == Op::New ||
            each->op == Op::NewArray || each->ordering != ir::Ordering::Plain ||
            (each->op >= Op::CompareExchange && each->op <= Op::KeepAlive))
          return false;
        // An initialiser stays in the copy unless it is always reached.
        writesAnything |= each->op == Op::RawStore || (each->op == Op::Initialize &&
                                                       !dominators.dominates(*block, *loop.latch));
        if (each->op == Op::Store)
          writtenFields.insert(each->field);
        if (each->op == Op::StoreElement)
          writtenKinds.push_back(each->kind);
      }
    return inLoop.size() <= maxLoopSize;
  }

  /// The value in front of the loop, or null if it varies.
  Instruction *invariant(Instruction *value) {
    if (!inLoop.contains(value))
      return value;
    return value->isConstant() ? emit(*value) : omissions.lookup(value);
  }

  Instruction *emit(const ir::Details &details, ArrayRef<Instruction *> operands = {}) {
    return preamble.emplace_back(function.newInstruction(details, operands));
  }

  Instruction *constant(Kind type, Value value = {}) {
    return emit({.op = Op::Constant, .type = type, .value = value});
  }

  Instruction *compute(Arithmetic arithmetic, Instruction *left, Instruction *right) {
    return emit({.op = Op::Arithmetic, .type = Kind::Long, .arithmetic = arithmetic},
                {left, right});
  }

  Instruction *toLong(Instruction *value) {
    return emit({.op = Op::Convert, .type = Kind::Long, .kind = Kind::Long}, value);
  }

  void require(Instruction *left, Condition condition, Instruction *right) {
    // Tells later passes and LLVM that the copy is the loop that runs.
    constexpr float nearlyAlways = 0.999F;
    emit({.op = Op::If, .condition = condition, .probability = nearlyAlways}, {left, right});
  }

  void requireNonZero(Instruction *value) {
    require(value, Condition::NotEqual, constant(value->type));
  }

  void requireIndex(Instruction *index, Instruction *length) {
    require(index, Condition::GreaterOrEqual, constant(index->type));
    require(index, Condition::Less, length);
  }

  void visit(Instruction &instruction, Block &block) {
    SmallVector<Instruction *, 3> operands;
    for (Instruction *operand : instruction.operands)
      operands.push_back(invariant(operand));
    if (!llvm::is_contained(operands, nullptr))
      hoist(instruction, operands, block);
    else if (instruction.op == Op::If && !lastIteration)
      findCounter(instruction, block);
    else if (instruction.op == Op::BoundsCheck && lastIteration && operands[1] &&
             isLinear(instruction.operand(0), maxIndexDepth)) {
      for (Instruction *iteration : {constant(Kind::Long), lastIteration})
        requireIndex(valueAt(instruction.operand(0), iteration), toLong(operands[1]));
      omissions[&instruction] = nullptr;
      removesBoundsCheck = true;
    }
  }

  /// Of the two successors, the one in the loop if the other is not.
  std::optional<size_t> stayingSuccessor(const Block &block) const {
    bool first = loop.blocks.contains(block.successors[0]);
    return first == loop.blocks.contains(block.successors[1]) ? std::nullopt
                                                              : std::optional<size_t>(!first);
  }

  void hoist(Instruction &instruction, ArrayRef<Instruction *> operands, Block &block) {
    Instruction *value = nullptr;
    switch (instruction.op) {
    case Op::NullCheck:
    case Op::ZeroCheck:
      requireNonZero(operands[0]);
      break;
    case Op::BoundsCheck:
      requireIndex(operands[0], operands[1]);
      break;
    case Op::Cast:
    case Op::ReceiverCheck:
      requireNonZero(emit(
          {.op = Op::InstanceOf, .type = Kind::Int, .classType = instruction.classType}, operands));
      value = emit({.op = Op::Refine, .type = Kind::Reference, .classType = instruction.classType},
                   operands);
      break;
    case Op::Initialize:
      requireNonZero(emit({.op = Op::Load,
                           .type = Kind::Int,
                           .kind = Kind::Boolean,
                           .ordering = ir::Ordering::Acquire,
                           .field = &world.initializedFlag},
                          constant(Kind::Reference, &world.heap.mirror(*instruction.classType))));
      break;
    case Op::If:
      if (std::optional<size_t> staying = stayingSuccessor(block)) {
        require(operands[0],
                *staying == 0 ? instruction.condition : opposite(instruction.condition),
                operands[1]);
        decidedBranches.emplace_back(&block, *staying);
      }
      return;
    default:
      if (!isMovable(instruction))
        return;
      value = emit(instruction, operands);
    }
    omissions[&instruction] = value;
  }

  bool isMovable(const Instruction &instruction) const {
    if (instruction.op == Op::Load)
      return !writesAnything && !writtenFields.contains(instruction.field);
    if (instruction.op == Op::LoadElement)
      return !writesAnything && !llvm::is_contained(writtenKinds, instruction.kind);
    return !instruction.hasEffect() && !instruction.isConstant() && instruction.op != Op::RawLoad;
  }

  /// What each iteration adds to an int phi of the header, or zero if that is no small constant.
  int32_t strideOf(const Instruction *phi) const {
    if (phi->type != Kind::Int || !llvm::is_contained(loop.header().phis, phi))
      return 0;
    int32_t stride = 0;
    for (const Instruction *next = loop.valueFrom(*phi, *loop.latch); next != phi;
         next = next->operand(0)) {
      if (next->op != Op::Arithmetic || next->arithmetic > Arithmetic::Sub ||
          !isSmallConstant(*next->operand(1)))
        return 0;
      int32_t step = next->operand(1)->value.asInt();
      stride += next->arithmetic == Arithmetic::Add ? step : -step;
    }
    return std::abs(stride) <= maxFactor ? stride : 0;
  }

  /// Recognises an exit that compares a counter with a limit that it moves towards.
  void findCounter(const Instruction &branch, const Block &block) {
    std::optional<size_t> staying = stayingSuccessor(block);
    Instruction *counter = branch.operand(0);
    Instruction *limit = invariant(branch.operand(1));
    int32_t stride = strideOf(counter);
    if (!staying || !limit || stride == 0)
      return;
    Condition goesOn = *staying == 0 ? branch.condition : opposite(branch.condition);
    bool isStrict = goesOn == (stride > 0 ? Condition::Less : Condition::Greater);
    if (!isStrict && goesOn != (stride > 0 ? Condition::LessOrEqual : Condition::GreaterOrEqual))
      return;
    int64_t shortBy = !isStrict ? 0 : stride > 0 ? 1 : -1;
    Instruction *last = compute(Arithmetic::Sub, toLong(limit), constant(Kind::Long, shortBy));
    // The counter must not wrap round instead of passing the limit.
    require(last, stride > 0 ? Condition::LessOrEqual : Condition::GreaterOrEqual,
            constant(Kind::Long, int64_t{stride > 0 ? INT32_MAX : INT32_MIN} - stride));
    Instruction *distance =
        compute(Arithmetic::Sub, last, toLong(loop.valueFrom(*counter, *loop.entry)));
    lastIteration = compute(Arithmetic::Div, distance, constant(Kind::Long, int64_t{stride}));
  }

  bool isLinear(Instruction *value, unsigned depth) {
    if (invariant(value) || strideOf(value) != 0)
      return true;
    if (value->op != Op::Arithmetic || depth == 0)
      return false;
    bool scales = value->arithmetic == Arithmetic::Mul &&
                  (isSmallConstant(*value->operand(0)) || isSmallConstant(*value->operand(1)));
    return (scales || value->arithmetic <= Arithmetic::Sub) &&
           isLinear(value->operand(0), depth - 1) && isLinear(value->operand(1), depth - 1);
  }

  /// As a long, without wrapping. Where that is an int, it is the value that the loop computes.
  Instruction *valueAt(Instruction *value, Instruction *iteration) {
    if (Instruction *fixed = invariant(value))
      return toLong(fixed);
    if (value->op == Op::Phi)
      return compute(
          Arithmetic::Add, toLong(loop.valueFrom(*value, *loop.entry)),
          compute(Arithmetic::Mul, iteration, constant(Kind::Long, int64_t{strideOf(value)})));
    Instruction *left = valueAt(value->operand(0), iteration);
    return compute(value->arithmetic, left, valueAt(value->operand(1), iteration));
  }

  void build() {
    Block &header = loop.header();
    Block *current = function.newBlock();
    Block &checked = *function.newBlock();
    llvm::replace(loop.entry->successors, &header, current);
    current->predecessors = {loop.entry};
    for (Instruction *instruction : preamble) {
      current->instructions.push_back(instruction);
      if (instruction->op != Op::If)
        continue;
      Block &next = *function.newBlock();
      addEdge(*current, next);
      addEdge(*current, checked);
      current = &next;
    }
    for (Block *block : {current, &checked})
      block->instructions.push_back(function.newInstruction({.op = Op::Goto}));
    checked.successors = {&header};

    llvm::DenseMap<const Block *, Block *> copies = copyLoop(function, loop, *current, omissions);
    llvm::replace(header.predecessors, loop.entry, &checked);
    for (auto [block, staying] : decidedBranches)
      keepOnlySuccessor(*copies.at(block), staying);
    cleanUp(function);
  }

  ir::Function &function;
  const ir::Loop &loop;
  const ir::Dominators &dominators;
  WholeProgram &world;

  llvm::DenseSet<const Instruction *> inLoop;
  llvm::DenseSet<const Field *> writtenFields;
  SmallVector<Kind> writtenKinds;
  bool writesAnything = false;

  /// What goes in front of the loop. Each If must hold for the copy to run.
  std::vector<Instruction *> preamble;
  ir::Omissions omissions;
  SmallVector<std::pair<Block *, size_t>> decidedBranches;
  /// The number, from zero, of the last iteration that passes the test of the counter.
  Instruction *lastIteration = nullptr;
  bool removesBoundsCheck = false;
};

} // namespace

void hoistLoopChecks(ir::Function &function, WholeProgram &world) {
  std::vector<Block *> headers;
  std::vector<bool> inLoop = findBlocksInLoops(function);
  if (!llvm::is_contained(inLoop, true))
    return;
  std::vector<bool> cold = findColdBlocks(function);
  llvm::copy_if(function.blocks, std::back_inserter(headers), [&](Block *block) {
    return inLoop[block->id] && !cold[block->id] && !block->phis.empty();
  });
  std::optional<ir::Dominators> dominators;
  size_t versioned = 0;
  for (Block *header : headers) {
    if (!dominators)
      dominators.emplace(function);
    std::optional<ir::Loop> loop = findLoopAt(*header, *dominators, maxLoopBlocks);
    if (!loop || !Versioner(function, *loop, *dominators, world).run())
      continue;
    dominators.reset();
    // A loop over arrays is likely to be busy whenever it runs, whatever the estimate.
    if (!function.isCounted)
      function.heat = std::max(function.heat, heat::mild);
    if (++versioned == maxLoopsInFunction)
      return;
  }
}

} // namespace jaot::opt
