// A final field keeps the value that its constructor stored, whatever is called in between, which
// LLVM cannot know. Taking loads away from a new object is also what lets it be replaced.

#include "ir/Fold.h"
#include "ir/Graph.h"
#include "opt/Passes.h"

namespace jaot::opt {

namespace {

using ir::Block;
using ir::Instruction;
using ir::Op;

class Forwarder {
public:
  Forwarder(ir::Function &function, WholeProgram &world)
      : function(function), world(world), dominators(function) {}

  bool run() {
    findConstruction();
    bool changed = false;
    for (Block *block : function.blocks)
      for (Instruction *instruction : block->instructions)
        if (isFinalAccess(*instruction)) {
          visit(*instruction, *block);
          changed |= instruction->replacement != nullptr;
        }
    // Last, since a phi needs the stores on its back edges too.
    for (auto [load, phi] : loadsFromPhis) {
      seen.clear();
      if (!load->replacement && isKnownOnEveryEdge(*phi, *load))
        load->replaceWith(mergedValue(*phi, *load));
    }
    if (!changed && merged.empty())
      return false;
    std::vector<Instruction *> &entry = function.blocks.front()->instructions;
    entry.insert(entry.begin(), constants.begin(), constants.end());
    cleanUp(function);
    return true;
  }

private:
  using Key = std::pair<const Instruction *, const Field *>;
  struct Fact {
    Block *block;
    Instruction *value;
  };

  bool isFinalAccess(const Instruction &access) const {
    return access.field && world.isSettled(*access.field);
  }

  static Key keyOf(const Instruction &access) {
    return {withoutCasts(access.operand(0)), access.field};
  }

  void findConstruction() {
    for (Block *block : function.blocks) {
      for (Instruction *phi : block->phis)
        phiBlocks[phi] = block;
      for (Instruction *each : block->instructions)
        if (each->op == Op::Store && isFinalAccess(*each)) {
          ++storeCounts[keyOf(*each)];
          constructed.insert(each->field->owner);
        } else if (each->op == Op::Call && each->method->isConstructor()) {
          constructors[each->operand(0)].push_back(each->method->owner);
          for (Class *type = each->method->owner; type; type = type->super)
            constructed.insert(type);
        }
    }
  }

  /// Compilers other than javac may assign a final field twice.
  bool isOnlyStore(const Key &key) const {
    return storeCounts.lookup(key) == 1 &&
           llvm::none_of(constructors.lookup(key.first),
                         [&](Class *type) { return type->isSubtypeOf(*key.second->owner); });
  }

  Instruction *knownValue(const Key &key, const Block &block) const {
    if (key.first->op == Op::Call && key.first->method->boxedField == key.second)
      return key.first->operand(0);
    // Looking further back would cost quadratic time in a long chain of branches.
    constexpr size_t factsTried = 8;
    if (auto known = facts.find(key); known != facts.end())
      for (Fact fact : ArrayRef(known->second).take_back(factsTried))
        if (dominators.dominates(*fact.block, block))
          return fact.value->resolved();
    return nullptr;
  }

  void visit(Instruction &access, Block &block) {
    Key key = keyOf(access);
    if (access.op == Op::Store) {
      if (isOnlyStore(key) && fitsItsKind(*access.operand(1), access.kind))
        facts[key].push_back({&block, access.operand(1)});
      return;
    }
    if (Instruction *value = knownValue(key, block)) {
      access.replaceWith(value);
      return;
    }
    if (key.first->op == Op::Phi)
      loadsFromPhis.emplace_back(&access, withoutCasts(access.operand(0)));
    // A constructor may read the field through an alias of `this` before assigning it, so where the
    // function constructs an object of that class, a load says nothing of later ones.
    if (!constructed.contains(access.field->owner))
      facts[key].push_back({&block, &access});
  }

  std::optional<Value> valueInImage(Instruction &object, const Instruction &load) const {
    Instruction probe = load;
    probe.operands = {&object};
    return ir::valueInImage(probe, world.heap);
  }

  bool isKnownOnEveryEdge(const Instruction &phi, const Instruction &load) {
    // Bounds the recursion, and the phis that one load can add.
    constexpr size_t maxPhis = 16;
    if (!seen.insert(&phi).second)
      return true;
    Block &block = *phiBlocks.at(&phi);
    if (block.isHandler() || seen.size() > maxPhis)
      return false;
    return llvm::all_of(llvm::enumerate(block.predecessors), [&](auto edge) {
      Instruction *input = withoutCasts(phi.operand(edge.index()));
      if (input->isConstant())
        return input->isNull() || valueInImage(*input, load).has_value();
      return knownValue({input, load.field}, *edge.value()) ||
             (input->op == Op::Phi && isKnownOnEveryEdge(*input, load));
    });
  }

  Instruction *mergedValue(const Instruction &phi, const Instruction &load) {
    if (Instruction *known = merged.lookup({&phi, load.field}))
      return known;
    Block &block = *phiBlocks.at(&phi);
    Instruction *result =
        block.phis.emplace_back(function.newInstruction({.op = Op::Phi, .type = load.type}));
    phiBlocks[result] = &block;
    merged[{&phi, load.field}] = result;
    for (auto [edge, from] : llvm::enumerate(block.predecessors)) {
      Instruction *input = withoutCasts(phi.operand(edge));
      Instruction *value = knownValue({input, load.field}, *from);
      // The load never sees a null input, so any value does for that.
      if (input->isConstant())
        value = constants.emplace_back(
            function.newInstruction({.op = Op::Constant,
                                     .type = load.type,
                                     .value = valueInImage(*input, load).value_or(Value())}));
      result->operands.push_back(value ? value : mergedValue(*input, load));
    }
    return result;
  }

  ir::Function &function;
  WholeProgram &world;
  ir::Dominators dominators;
  llvm::DenseMap<Key, unsigned> storeCounts;
  llvm::DenseMap<const Instruction *, SmallVector<Class *, 1>> constructors;
  llvm::DenseSet<const Class *> constructed;
  llvm::DenseMap<Key, SmallVector<Fact, 1>> facts;
  llvm::DenseMap<const Instruction *, Block *> phiBlocks;
  std::vector<std::pair<Instruction *, Instruction *>> loadsFromPhis;
  llvm::DenseSet<const Instruction *> seen;
  llvm::DenseMap<Key, Instruction *> merged;
  std::vector<Instruction *> constants;
};

} // namespace

bool forwardFinalFields(ir::Function &function, WholeProgram &world) {
  return Forwarder(function, world).run();
}

} // namespace jaot::opt
