// A guarded call such as `list.iterator()` merges a new object with the result of the virtual call
// behind the guard. The phi keeps that object from being replaced by its fields, although all its
// uses test for its class first.
//
// This takes the object out of the phi, and makes it before the guard. A flag says which way the
// merge was reached, and takes the place of the class tests. An object of the same class that came
// the other way now fails them, which a guard always allows.

#include "ir/Graph.h"
#include "opt/Passes.h"

namespace jaot::opt {

namespace {

using ir::Block;
using ir::Instruction;
using ir::Op;

class Separator {
public:
  Separator(ir::Function &function, WholeProgram &world) : function(function), world(world) {}

  bool run() {
    SmallVector<std::tuple<Block *, Instruction *, Instruction *>> merges;
    for (Block *block : function.blocks)
      for (Instruction *phi :
           block->isHandler() ? ArrayRef<Instruction *>() : ArrayRef(block->phis))
        for (Instruction *input : phi->operands)
          if (input->op == Op::New && isReplaceable(*input))
            merges.emplace_back(block, phi, input);
    // Each costs a few walks over the function.
    constexpr size_t mostMerges = 64;
    if (merges.empty())
      return false;
    merges.truncate(std::min(merges.size(), mostMerges));
    findUses();
    ir::Dominators dominators(function);
    llvm::DenseSet<const Instruction *> done;
    for (auto [block, phi, object] : merges)
      if (Block &fork = *dominators.parent(*block);
          !done.contains(phi) && isGuardedAfter(*block, *phi, *object) &&
          isPrivateBefore(*block, *phi, *object, fork, dominators)) {
        separate(*block, *phi, *object, fork);
        done.insert(phi);
      }
    if (!done.empty())
      cleanUp(function);
    return !done.empty();
  }

private:
  void findUses() {
    for (Block *block : function.blocks)
      for (Instruction *user : llvm::concat<Instruction *>(block->phis, block->instructions)) {
        blockOf[user] = block;
        for (Instruction *input : user->operands)
          if (input->op == Op::New || input->op == Op::Phi || input->op == Op::Refine)
            users[input].push_back(user);
      }
  }

  /// The blocks that can follow `start`. `follows` chooses among the successors of each.
  std::vector<bool> findReached(Block &start,
                                function_ref<bool(Block &from, Block &to)> follows) const {
    std::vector<bool> reached(function.blockCount());
    for (SmallVector<Block *> pending = {&start}; !pending.empty();) {
      Block &from = *pending.pop_back_val();
      for (Block *to : llvm::concat<Block *const>(from.successors, ArrayRef(from.handler)))
        if (to && !reached[to->id] && follows(from, *to)) {
          reached[to->id] = true;
          pending.push_back(to);
        }
    }
    return reached;
  }

  bool onlyAccesses(const Instruction &user, const Instruction &reference,
                    const Instruction &object) const {
    return user.op == Op::Fence ||
           (user.field && !user.field->isStatic() && user.operand(0) == &reference &&
            (user.op == Op::Load || user.operand(1) != &reference) &&
            object.classType->isSubtypeOf(*user.field->owner));
  }

  /// Whether the object is made at most once after each `fork`, and only the phi lets it out.
  bool isPrivateBefore(const Block &merge, const Instruction &phi, const Instruction &object,
                       const Block &fork, const ir::Dominators &dominators) const {
    Block &origin = *blockOf.at(&object);
    return dominators.dominates(fork, origin) &&
           llvm::none_of(merge.predecessors,
                         [&](Block *from) { return dominators.dominates(merge, *from); }) &&
           !dominators.dominates(origin, merge) &&
           llvm::all_of(users.at(&object),
                        [&](Instruction *user) {
                          return user == &phi || onlyAccesses(*user, object, object);
                        }) &&
           !findReached(origin, [&](Block &, Block &to) { return &to != &fork; })[origin.id];
  }

  /// Whether the object, as the phi's value, meets only class tests and accesses behind them.
  bool isGuardedAfter(Block &merge, const Instruction &phi, const Instruction &object) const {
    auto isTest = [&](const Instruction &each) {
      return each.op == Op::HasClass && each.operand(0) == &phi;
    };
    if (llvm::none_of(users.at(&phi), [&](Instruction *user) {
          return isTest(*user) && user->classType == object.classType;
        }))
      return false;
    auto reachedIf = [&](bool isObject) {
      std::vector<bool> reached = findReached(merge, [&](Block &from, Block &to) {
        const Instruction &branch = *from.terminator();
        if (branch.op != Op::If || !isTest(*branch.operand(0)) || &to == from.handler)
          return true;
        bool isOfItsClass = branch.operand(0)->classType == object.classType;
        bool passes = (&to == from.successors[0]) == (branch.condition == Condition::NotEqual);
        return isObject ? passes == isOfItsClass : !(passes && isOfItsClass);
      });
      reached[merge.id] = true;
      return reached;
    };
    std::vector<bool> withObject = reachedIf(true), withOthers = reachedIf(false);
    return llvm::all_of(users.at(&phi), [&](Instruction *user) {
      if (isRefined(*user, object))
        return !withOthers[blockOf.at(user)->id] &&
               llvm::all_of(users.lookup(user), [&](Instruction *access) {
                 return onlyAccesses(*access, *user, object);
               });
      if (isTest(*user))
        return user->classType != standIn(object).type;
      return user->op == Op::NullCheck ||
             (user->op != Op::Phi && !withObject[blockOf.at(user)->id]);
    });
  }

  static bool isRefined(const Instruction &user, const Instruction &object) {
    return user.op == Op::Refine && user.isExact && user.classType == object.classType;
  }

  /// Takes the object's place in the phi, where it need only pass null checks.
  Object &standIn(const Instruction &object) const {
    return *world.heap.findMirror(*object.classType);
  }

  Instruction *constant(Kind type, Value value) {
    std::vector<Instruction *> &entry = function.blocks.front()->instructions;
    return *entry.insert(
        entry.begin(), function.newInstruction({.op = Op::Constant, .type = type, .value = value}));
  }

  void separate(Block &merge, Instruction &phi, Instruction &object, Block &fork) {
    llvm::erase(blockOf.at(&object)->instructions, &object);
    fork.instructions.insert(fork.instructions.end() - 1, &object);
    Instruction *flag = function.newInstruction({.op = Op::Phi, .type = Kind::Int});
    merge.phis.push_back(flag);
    for (Instruction *&input : phi.operands) {
      flag->operands.push_back(constant(Kind::Int, input == &object));
      if (input == &object)
        input = constant(Kind::Reference, &standIn(object));
    }
    for (Instruction *user : users.at(&phi))
      if (isRefined(*user, object))
        user->replaceWith(&object);
      else if (user->op == Op::HasClass && user->classType == object.classType)
        user->replaceWith(flag);
  }

  ir::Function &function;
  WholeProgram &world;
  llvm::DenseMap<const Instruction *, Block *> blockOf;
  llvm::DenseMap<const Instruction *, SmallVector<Instruction *, 4>> users;
};

} // namespace

bool separateMergedObjects(ir::Function &function, WholeProgram &world) {
  return Separator(function, world).run();
}

} // namespace jaot::opt
