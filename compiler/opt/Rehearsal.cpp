#include "opt/Rehearsal.h"

#include "ir/Fold.h"
#include "ir/Graph.h"
#include <set>

namespace jaot::opt {

using ir::Block;
using ir::Instruction;
using ir::Op;

namespace {

// These are well above what a stream of ten stages needs.
constexpr size_t stepsForOneCall = 10'000;
constexpr unsigned maxDepth = 32;
constexpr unsigned maxRoundsOfLoop = 16;
/// Each kind of source gets its own copy of a stream's loop.
constexpr size_t maxAttempts = 2;
/// A larger method does real work, and is no link in a chain.
constexpr size_t maxInstructions = 400;

/// Of two paths, the one that made an object says more.
Guess *merge(Guess *first, Guess *second) {
  if (first && second && first->constant && second->constant &&
      first->constant->bits == second->constant->bits)
    return first;
  for (Guess *each : {first, second})
    if (each && each->isMade)
      return each;
  return first == second ? first : nullptr;
}

/// A virtual call gets an entry for each receiver.
void add(RehearsedCall call, std::vector<RehearsedCall> &calls) {
  auto same = llvm::find_if(calls, [&](const RehearsedCall &other) {
    return other.call == call.call && other.receiver == call.receiver;
  });
  if (same == calls.end())
    return calls.push_back(std::move(call));
  for (RehearsedCall &inner : call.inner)
    add(std::move(inner), same->inner);
}

/// By id: whether the instruction uses a lambda or what came of one, or gives such a user an
/// operand.
std::vector<bool> findRelated(const ir::Function &function, ArrayRef<const Instruction *> lambdas) {
  std::vector<bool> related(function.instructionCount());
  for (const Instruction *lambda : lambdas)
    related[lambda->id] = true;
  SmallVector<const Instruction *> pending;
  for (Block *block : function.blocks)
    for (Instruction *each : llvm::concat<Instruction *>(block->phis, block->instructions))
      if (related[each->id] || llvm::any_of(each->operands, [&](const Instruction *operand) {
            return related[operand->id] && operand->type == Kind::Reference;
          })) {
        related[each->id] = true;
        pending.push_back(each);
        if (each->op == Op::Call && each->method->isConstructor())
          related[each->operand(0)->id] = true;
      }
  while (!pending.empty())
    for (const Instruction *operand : pending.pop_back_val()->operands)
      if (!related[operand->id] && operand->type == Kind::Reference) {
        related[operand->id] = true;
        pending.push_back(operand);
      }
  return related;
}

} // namespace

/// Takes every edge that may be taken, and goes round a loop for as long as its course is known.
class Rehearsal::Frame {
public:
  Frame(Rehearsal &rehearsal, const ir::Function &function, RehearsedCall &own, unsigned depth)
      : rehearsal(rehearsal), world(rehearsal.world), function(function), own(own), depth(depth),
        cold(findColdBlocks(function)), inLoop(findBlocksInLoops(function)),
        values(function.instructionCount()), visits(function.blockCount()) {
    for (auto [position, block] : llvm::enumerate(function.blocks))
      visits[block->id].position = position;
  }

  /// For the outermost frame, which follows only the calls that have to do with the lambdas.
  void narrowTo(ArrayRef<const Instruction *> lambdas) {
    related = findRelated(function, lambdas);
    stamps.emplace(function, world.flow);
  }

  Guess *run() {
    for (pending.insert(0); !pending.empty() && !mustStop();) {
      const Block &block = *function.blocks[pending.extract(pending.begin()).value()];
      ++visits[block.id].count;
      visits[block.id].forksBefore = forks;
      for (Instruction *instruction : block.instructions) {
        Guess *&value = values[instruction->id] = evaluate(*instruction, block);
        if (!value && stamps && instruction->type == Kind::Reference)
          value = rehearsal.make({.stamp = (*stamps)[instruction]});
      }
      rehearsal.steps += block.instructions.size();
      leave(block);
    }
    return result.value_or(nullptr);
  }

private:
  struct Visits {
    size_t position = 0;
    unsigned count = 0;
    unsigned forksBefore = 0;
    bool hasForgotten = false;
  };

  bool isOutermost() const { return depth == 0; }

  bool mustStop() const {
    return !isOutermost() && (rehearsal.steps > rehearsal.stepLimit || own.hasLoop ||
                              (rehearsal.looping && rehearsal.looping->hasLoop));
  }

  Guess *operand(const Instruction &user, size_t index) const {
    return values[user.operand(index)->id];
  }

  Guess *evaluate(Instruction &instruction, const Block &block) {
    switch (instruction.op) {
    case Op::Constant:
      return rehearsal.constant(instruction.type, instruction.value);
    case Op::Parameter:
      return isOutermost() ? nullptr : own.arguments[instruction.value.asInt()];
    case Op::Cast:
    case Op::Refine:
      return operand(instruction, 0);
    case Op::New:
      return rehearsal.make({.stamp = Stamp::exactly(*instruction.classType), .isMade = true});
    case Op::InstanceOf:
      if (Guess *object = operand(instruction, 0); object && object->isMade)
        return rehearsal.constant(Kind::Int, object->stamp.isWithin(*instruction.classType));
      return fold(instruction);
    case Op::Load:
      return rehearsal.load(instruction.field->isStatic() ? nullptr : operand(instruction, 0),
                            *instruction.field);
    case Op::Store:
      if (Guess *object = operand(instruction, 0); !instruction.field->isStatic() && object)
        object->fields[instruction.field] = operand(instruction, 1);
      return nullptr;
    case Op::Arithmetic:
    case Op::Negate:
    case Op::Convert:
    case Op::Compare:
    case Op::Test:
      return fold(instruction);
    case Op::Call:
    case Op::CallVirtual:
      return follow(instruction, block);
    default:
      return nullptr;
    }
  }

  Guess *fold(const Instruction &instruction) {
    Instruction probe = instruction;
    std::array<Instruction, 2> inputs;
    for (auto [input, operand] : llvm::zip(inputs, probe.operands)) {
      const Guess *guess = values[operand->id];
      if (!guess || !guess->constant)
        return nullptr;
      input.type = operand->type;
      input.makeConstant(*guess->constant);
      operand = &input;
    }
    ir::fold(probe, world.heap, world.interpreter);
    return probe.isConstant() ? rehearsal.constant(probe.type, probe.value) : nullptr;
  }

  Guess *follow(Instruction &instruction, const Block &block) {
    if (isOutermost() ? !related[instruction.id] : mustStop())
      return nullptr;
    if (isOutermost())
      rehearsal.stepLimit = rehearsal.steps + stepsForOneCall;
    RehearsedCall call = {.call = &instruction, .target = instruction.method};
    for (size_t i = 0; i < instruction.operands.size(); ++i)
      call.arguments.push_back(operand(instruction, i));
    RehearsedCall *outer = rehearsal.looping;
    if (!outer && !isOutermost() && inLoop[block.id])
      rehearsal.looping = &own;
    Guess *value = rehearsal.call(call, depth + 1);
    rehearsal.looping = outer;
    if (call.hasLoop || !call.inner.empty())
      add(std::move(call), own.inner);
    return value;
  }

  std::optional<size_t> knownSuccessor(const Block &block) const {
    SmallVector<Value, 2> operands;
    for (const Instruction *operand : block.terminator()->operands) {
      const Guess *guess = values[operand->id];
      if (!guess || (!guess->constant && !guess->isMade))
        return std::nullopt;
      operands.push_back(guess->constant.value_or(
          Value::fromBits(Kind::Long, reinterpret_cast<uintptr_t>(guess))));
    }
    return ir::successorFor(block, operands);
  }

  void leave(const Block &block) {
    const Instruction &last = *block.terminator();
    if (last.op == Op::Return && !last.operands.empty())
      result = merge(result.value_or(operand(last, 0)), operand(last, 0));
    if (block.successors.size() > 1 && !isOutermost())
      if (std::optional<size_t> only = knownSuccessor(block))
        return enter(block, *block.successors[*only]);
    auto warm = llvm::to_vector(
        llvm::make_filter_range(block.successors, [&](Block *next) { return !cold[next->id]; }));
    forks += warm.size() > 1;
    for (Block *next : warm)
      enter(block, *next);
  }

  void enter(const Block &from, const Block &to) {
    Visits &visit = visits[to.id];
    // One more round, in which the loop's values are unknown, finds all its ways out.
    bool forgets = visit.position <= visits[from.id].position &&
                   (forks != visit.forksBefore || visit.count >= maxRoundsOfLoop);
    if (forgets && (isOutermost() || std::exchange(visit.hasForgotten, true)))
      return;
    size_t edge = llvm::find(to.predecessors, &from) - to.predecessors.begin();
    SmallVector<Guess *> incoming;
    for (Instruction *phi : to.phis)
      incoming.push_back(forgets ? nullptr : operand(*phi, edge));
    bool isFirst = pending.insert(visit.position).second;
    for (auto [phi, value] : llvm::zip(to.phis, incoming))
      values[phi->id] = isFirst ? value : merge(values[phi->id], value);
  }

  Rehearsal &rehearsal;
  WholeProgram &world;
  const ir::Function &function;
  RehearsedCall &own;
  const unsigned depth;
  const std::vector<bool> cold, inLoop;
  std::vector<bool> related;
  std::optional<Stamps> stamps;

  std::vector<Guess *> values;
  std::vector<Visits> visits;
  /// Positions among the function's blocks.
  std::set<size_t> pending;
  /// The branches so far that could go either way.
  unsigned forks = 0;
  std::optional<Guess *> result;
};

std::vector<RehearsedCall> Rehearsal::run(const ir::Function &function,
                                          ArrayRef<const Instruction *> lambdas) {
  guesses.clear();
  lambdaClasses.clear();
  for (const Instruction *lambda : lambdas)
    lambdaClasses.push_back(world.flow.ofResult(*lambda->method).exactClass());
  RehearsedCall outermost;
  for (attempt = 0, attempts = 1; attempt < attempts; ++attempt) {
    Frame frame(*this, function, outermost, 0);
    frame.narrowTo(lambdas);
    frame.run();
  }
  return std::move(outermost.inner);
}

Guess *Rehearsal::constant(Kind type, Value value) {
  if (type != Kind::Reference)
    return make({.constant = value});
  Object *object = value.asObject();
  return make({.stamp = object ? Stamp::exactly(*object->type) : Stamp::null(), .constant = value});
}

Guess *Rehearsal::load(Guess *object, Field &field) {
  if (object && object->fields.contains(&field))
    return object->fields.at(&field);
  Kind type = ir::stackType(field.kind);
  if (object && object->isMade)
    return constant(type, {});
  if ((field.isStatic() || (object && object->constant)) &&
      !world.reachability.canChangeInImage(field)) {
    Instruction holder;
    holder.type = Kind::Reference;
    holder.makeConstant(object ? *object->constant : Value());
    Instruction probe;
    probe.field = &field;
    probe.operands = {&holder};
    if (std::optional<Value> value = ir::valueInImage(probe, world.heap))
      return constant(type, *value);
  }
  return type == Kind::Reference ? make({.stamp = world.flow.ofField(field)}) : nullptr;
}

Class *Rehearsal::likelyReceiver(const Instruction &call, const Guess *receiver) {
  Stamp stamp = receiver ? receiver->stamp : Stamp::within(nullptr);
  llvm::SmallSetVector<Class *, 4> likely;
  for (const Guard &guard : countedGuards(call, stamp, world))
    likely.insert(guard.type);
  if (likely.empty())
    for (Class *type : llvm::concat<Class *const>(world.commonClasses, stamp.classes()))
      if (stamp.admits(*type) && type->isSubtypeOf(*call.classType) &&
          world.reachability.isInstantiated(*type))
        likely.insert(type);
  attempts = std::clamp(likely.size(), attempts, maxAttempts);
  return likely.empty() ? nullptr : likely[std::min(attempt, likely.size() - 1)];
}

Guess *Rehearsal::call(RehearsedCall &call, unsigned depth) {
  if (call.call->op == Op::CallVirtual) {
    call.receiver = likelyReceiver(*call.call, call.arguments[0]);
    if (!call.receiver)
      return nullptr;
    call.target = world.heap.program().peekSelection(*call.receiver, *call.target);
    if (!call.arguments[0] || !call.arguments[0]->stamp.exactClass())
      call.arguments[0] = make({.stamp = Stamp::exactly(*call.receiver)});
  }
  if (!call.target || !world.reachability.isReachable(*call.target) ||
      !world.flow.isCalled(*call.target))
    return nullptr;
  if (!call.target->isConstructor() && llvm::is_contained(lambdaClasses, call.target->owner)) {
    if (looping)
      looping->hasLoop = true;
    return nullptr;
  }
  const ir::Function &callee = world.reachability.function(*call.target);
  if (depth > maxDepth || countInstructions(callee) > maxInstructions)
    return nullptr;
  return Frame(*this, callee, call, depth).run();
}

} // namespace jaot::opt
