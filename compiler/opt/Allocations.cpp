// Scalar replacement. The fields of a new object, or the elements of a short array, become SSA
// values. Where the object escapes on some paths only, it is made there, from those values.

#include "ir/Graph.h"
#include "opt/Passes.h"

namespace jaot::opt {

namespace {

using ir::Block;
using ir::Instruction;
using ir::Op;

/// Each element becomes a value of its own. This covers most arrays of variable arguments.
constexpr int32_t maxArrayLength = 8;
/// Each escape gets a copy of the allocation and its stores, so this bounds the growth of the code.
constexpr size_t maxEscapes = 4;

struct Use {
  Instruction *user;
  Block *block;
};

struct Candidate {
  Instruction *object;
  Block *block;
  /// In the order of the blocks.
  std::vector<Use> uses = {};
  /// The uses at which the object is made.
  SmallVector<Instruction *, 2> escapes = {};
  /// For each use, the escape at or before it, or null.
  std::vector<Instruction *> escapedAt = {};
};

bool isStore(const Instruction &access) {
  return access.op == Op::Store || access.op == Op::StoreElement;
}

/// The offset or index that an instruction reads or writes in the object, if that is all it does
/// with the object.
std::optional<uint32_t> slotOf(const Instruction &access, const Instruction &object) {
  if (access.operand(0) != &object || (isStore(access) && access.operands.back() == &object))
    return std::nullopt;
  if (access.field)
    return !access.field->isStatic() && object.classType->isSubtypeOf(*access.field->owner)
               ? std::optional(access.field->offset)
               : std::nullopt;
  if ((access.op != Op::LoadElement && access.op != Op::StoreElement) ||
      object.op != Op::NewArray || access.kind != object.classType->component->kind ||
      !access.operand(1)->isConstant() ||
      access.operand(1)->value.bits >= object.operand(0)->value.bits)
    return std::nullopt;
  return access.operand(1)->value.asInt();
}

/// Decides which objects to replace.
class Chooser {
public:
  Chooser(ir::Function &function, const WholeProgram &world) : function(function), world(world) {}

  std::vector<Candidate> run() {
    std::vector<Candidate> candidates;
    llvm::DenseMap<const Instruction *, size_t> numbers;
    for (Block *block : function.blocks) {
      hasHandlers |= block->handler != nullptr;
      for (Instruction *instruction : block->instructions)
        if (isReplaceable(*instruction)) {
          numbers[instruction] = candidates.size();
          candidates.push_back({instruction, block});
        }
    }
    if (candidates.empty())
      return {};
    for (Block *block : function.blocks)
      for (Instruction *user : llvm::concat<Instruction *>(block->phis, block->instructions))
        for (Instruction *operand : user->operands)
          if (auto found = numbers.find(operand); found != numbers.end())
            if (std::vector<Use> &uses = candidates[found->second].uses;
                uses.empty() || uses.back().user != user)
              uses.push_back({user, block});
    dominators.emplace(function);
    cold = findColdBlocks(function);
    llvm::erase_if(candidates, [&](Candidate &each) { return !findEscapes(each); });
    return candidates;
  }

private:
  bool needsNoObject(const Instruction &user, const Instruction &object) const {
    return user.op == Op::Fence || user.op == Op::If || world.isMonitorCall(user) ||
           slotOf(user, object);
  }

  bool canBeMadeAt(const Candidate &candidate, Use use) const {
    const Instruction &user = *use.user;
    if (user.op == Op::Phi || use.block == candidate.block)
      return false;
    // The allocation can throw OutOfMemoryError at its new place, which must then have a handler.
    // cleanUp has taken the handler from any block that cannot throw.
    return !hasHandlers || (user.canThrow() && (cold[use.block->id] ||
                                                use.block->handler == candidate.block->handler));
  }

  /// The blocks that can follow `from` before the object is made anew.
  std::vector<bool> reachableFrom(Block &from, const Block &barrier) const {
    std::vector<bool> reached(function.blockCount());
    for (SmallVector<Block *> pending = {&from}; !pending.empty();) {
      Block &block = *pending.pop_back_val();
      for (Block *next : llvm::concat<Block *const>(block.successors, ArrayRef(block.handler)))
        if (next && next != &barrier && !reached[next->id]) {
          reached[next->id] = true;
          pending.push_back(next);
        }
    }
    return reached;
  }

  bool findEscapes(Candidate &candidate) const {
    SmallVector<Use, maxEscapes> escapes;
    bool locks = false;
    for (Use use : candidate.uses) {
      // The outer object may be replaced first, and this one in a later round.
      if (isStore(*use.user) && use.user->operands.back() == candidate.object &&
          use.user->operands.size() > 1 && isReplaceable(*use.user->operand(0)))
        return false;
      const Use *earlier = llvm::find_if(
          escapes, [&](Use each) { return dominators->dominates(*each.block, *use.block); });
      if (earlier == escapes.end() && !needsNoObject(*use.user, *candidate.object)) {
        if (escapes.size() == maxEscapes || !canBeMadeAt(candidate, use))
          return false;
        earlier = &escapes.emplace_back(use);
        candidate.escapes.push_back(use.user);
      }
      candidate.escapedAt.push_back(earlier == escapes.end() ? nullptr : earlier->user);
      locks |= world.isMonitorCall(*use.user);
    }
    // At each use it must be certain whether the object has been made. So no use may be reached
    // both through an escape and around it.
    for (Use escape : escapes) {
      std::vector<bool> reached = reachableFrom(*escape.block, *candidate.block);
      if (locks || reached[escape.block->id])
        return false;
      for (auto [use, escapedAt] : llvm::zip(candidate.uses, candidate.escapedAt))
        if (reached[use.block->id] && escapedAt != escape.user)
          return false;
    }
    return escapes.empty() || (!cold[candidate.block->id] && avoidsEscapes(candidate, escapes));
  }

  /// Whether some warm path ends, or comes round again, without making the object.
  bool avoidsEscapes(const Candidate &candidate, ArrayRef<Use> escapes) const {
    std::vector<bool> seen(function.blockCount());
    for (Use escape : escapes)
      seen[escape.block->id] = true;
    for (SmallVector<Block *> pending = {candidate.block}; !pending.empty();) {
      Block &block = *pending.pop_back_val();
      if (block.terminator()->op == Op::Return)
        return true;
      for (Block *next : block.successors) {
        if (next == candidate.block)
          return true;
        if (!seen[next->id]) {
          seen[next->id] = true;
          pending.push_back(next);
        }
      }
    }
    return false;
  }

  ir::Function &function;
  const WholeProgram &world;
  std::optional<ir::Dominators> dominators;
  std::vector<bool> cold;
  bool hasHandlers = false;
};

class Replacer {
public:
  Replacer(ir::Function &function, ArrayRef<Candidate> candidates)
      : function(function), candidates(candidates) {}

  void run() {
    for (const Candidate &candidate : candidates)
      for (auto [use, escapedAt] : llvm::zip(candidate.uses, candidate.escapedAt))
        if (!escapedAt && isStore(*use.user))
          virtualStores.insert(use.user);
    splitAfterStores();
    for (const Candidate &candidate : candidates)
      replace(candidate);
    for (Block *block : function.blocks) {
      std::vector<Instruction *> all;
      for (Instruction *instruction : block->instructions) {
        llvm::append_range(all, insertions.lookup(instruction));
        all.push_back(instruction);
      }
      block->instructions = std::move(all);
    }
    for (Block *block : blocksWithNewPhis)
      exposePhisToHandler(function, *block);
    cleanUp(function);
  }

private:
  using Place = std::pair<const Block *, uint32_t>;

  /// A handler sees the values from the start of the block that throws.
  void splitAfterStores() {
    for (size_t position = 0; position < function.blocks.size(); ++position) {
      Block &block = *function.blocks[position];
      for (size_t index = 0; index < block.instructions.size(); ++index) {
        Instruction *instruction = block.instructions[index];
        blockOf[instruction] = &block;
        if (block.handler && virtualStores.contains(instruction)) {
          Block &rest = splitBefore(function, block, index + 1);
          block.instructions.push_back(function.newInstruction({.op = Op::Goto}));
          addEdge(block, rest);
        }
      }
    }
  }

  Instruction *insertBefore(const Instruction &place, const ir::Details &details,
                            ArrayRef<Instruction *> operands = {}) {
    return insertions[&place].emplace_back(function.newInstruction(details, operands));
  }

  Instruction *constant(Kind type, Value value = {}) {
    return insertBefore(*function.blocks.front()->instructions.front(),
                        {.op = Op::Constant, .type = type, .value = value});
  }

  Instruction *storedValue(const Instruction &store) {
    Instruction *value = store.operands.back()->resolved();
    if (fitsItsKind(*value, store.kind))
      return value;
    return insertBefore(store, {.op = Op::Convert, .type = Kind::Int, .kind = store.kind}, value);
  }

  Instruction *valueAtEnd(Block &block, uint32_t slot, Kind type) {
    Instruction *stored = lastStored.lookup({&block, slot});
    return stored ? stored : valueAtStart(block, slot, type);
  }

  Instruction *valueAtStart(Block &block, uint32_t slot, Kind type) {
    if (Instruction *known = atStart.lookup({&block, slot}))
      return known;
    if (&block == origin)
      return atStart[{&block, slot}] = constant(type);
    Instruction *phi =
        block.phis.emplace_back(function.newInstruction({.op = Op::Phi, .type = type}));
    atStart[{&block, slot}] = phi;
    unfinished.push_back({phi, &block, slot});
    blocksWithNewPhis.insert(&block);
    return phi;
  }

  void finishPhis() {
    while (!unfinished.empty()) {
      auto [phi, block, slot] = unfinished.pop_back_val();
      for (Block *from : block->predecessors)
        phi->operands.push_back(from->handler == block ? valueAtStart(*from, slot, phi->type)
                                                       : valueAtEnd(*from, slot, phi->type));
    }
  }

  void replace(const Candidate &candidate) {
    Instruction &object = *candidate.object;
    origin = blockOf.at(&object);
    lastStored.clear();
    atStart.clear();
    llvm::MapVector<uint32_t, Instruction *> stores;
    for (auto [use, escapedAt] : llvm::zip(candidate.uses, candidate.escapedAt))
      if (!escapedAt && isStore(*use.user))
        stores.try_emplace(*slotOf(*use.user, object), use.user);

    // Uses within a block come in order, so `lastStored` is always the value at the present one.
    llvm::DenseMap<const Instruction *, Instruction *> copies;
    for (auto [use, escapedAt] : llvm::zip(candidate.uses, candidate.escapedAt)) {
      Instruction &user = *use.user;
      if (escapedAt == &user)
        copies[&user] = materialize(object, user, stores);
      if (escapedAt)
        llvm::replace(user.operands, &object, copies.at(escapedAt));
      else if (isStore(user))
        lastStored[{blockOf.at(&user), *slotOf(user, object)}] = storedValue(user);
      else if (std::optional<uint32_t> slot = slotOf(user, object))
        user.replaceWith(valueAtEnd(*blockOf.at(&user), *slot, user.type));
      else if (user.op == Op::If && llvm::is_contained(user.operands, &object))
        user.operands = {constant(Kind::Int, user.operands[0] == &object),
                         constant(Kind::Int, user.operands[1] == &object)};
    }
    finishPhis();
    for (auto [use, escapedAt] : llvm::zip(candidate.uses, candidate.escapedAt))
      if (!escapedAt && use.user->op != Op::If)
        use.user->remove();
    object.remove();
  }

  Instruction *materialize(const Instruction &object, const Instruction &escape,
                           const llvm::MapVector<uint32_t, Instruction *> &stores) {
    Instruction *copy = insertBefore(escape, object, object.operands);
    for (auto [slot, store] : stores) {
      SmallVector<Instruction *, 3> operands = {copy};
      if (!store->field)
        operands.push_back(constant(Kind::Int, static_cast<int32_t>(slot)));
      operands.push_back(valueAtEnd(*blockOf.at(&escape), slot, ir::stackType(store->kind)));
      insertBefore(escape, *store, operands)->ordering = ir::Ordering::Plain;
    }
    insertBefore(escape, {.op = Op::Fence, .ordering = ir::Ordering::Release}, copy);
    return copy;
  }

  ir::Function &function;
  ArrayRef<Candidate> candidates;
  llvm::DenseSet<const Instruction *> virtualStores;
  llvm::DenseMap<const Instruction *, Block *> blockOf;
  llvm::DenseMap<const Instruction *, SmallVector<Instruction *, 4>> insertions;
  llvm::SetVector<Block *> blocksWithNewPhis;

  // For the object being replaced.
  const Block *origin = nullptr;
  llvm::DenseMap<Place, Instruction *> lastStored;
  llvm::DenseMap<Place, Instruction *> atStart;
  SmallVector<std::tuple<Instruction *, Block *, uint32_t>> unfinished;
};

} // namespace

bool isReplaceable(const Instruction &instruction) {
  if (instruction.op == Op::NewArray)
    return instruction.operand(0)->isConstant() &&
           instruction.operand(0)->value.bits <= maxArrayLength;
  if (instruction.op != Op::New)
    return false;
  // References and their like must exist, since the runtime keeps track of them.
  for (const Class *type = instruction.classType; type; type = type->super)
    if (type->runtimeFlags != 0)
      return false;
  return true;
}

bool replaceAllocations(ir::Function &function, const WholeProgram &world) {
  std::vector<Candidate> candidates = Chooser(function, world).run();
  if (!candidates.empty())
    Replacer(function, candidates).run();
  return !candidates.empty();
}

} // namespace jaot::opt
