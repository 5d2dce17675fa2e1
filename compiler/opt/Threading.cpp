// An inlined test such as `isEmpty()` merges its answers in a phi, and its caller branches on that
// at once. Two guarded calls on one receiver merge, and then test its class again. Each path that
// knows the answer gets a copy of the merge, which goes straight to where the branch would send it.

#include "ir/Fold.h"
#include "ir/Graph.h"
#include "ir/SsaRepair.h"
#include "opt/Heat.h"
#include "opt/Summary.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace jaot::opt {

namespace {

using ir::Block;
using ir::Instruction;
using ir::Op;

/// What a merge in busy code may have besides its branch, in the units of Summary::size.
constexpr size_t mostCopied = 6;
/// These keep the time linear, since each merge may give all later blocks a phi.
constexpr size_t mostMergesTimesBlocks = 100'000;
constexpr unsigned mostDominatorsTried = 12;
/// A threaded path may come to another merge.
constexpr unsigned rounds = 3;

bool isClassTest(const Instruction &value) {
  return value.op == Op::HasClass || value.op == Op::InstanceOf || value.op == Op::Selects;
}

bool canCopy(const Instruction *instruction) {
  using enum Op;
  return instruction->isTerminator() || (!instruction->hasEffect() && instruction->op != Lend) ||
         llvm::is_contained({NullCheck, BoundsCheck, Cast, Store, StoreElement}, instruction->op);
}

/// Moves the block's constants to the entry, where they dominate the paths around it too.
void hoistConstants(ir::Function &function, Block &block) {
  std::vector<Instruction *> &entry = function.blocks.front()->instructions;
  auto isConstant = [](const Instruction *each) { return each->isConstant(); };
  auto constants = llvm::filter_to_vector(block.instructions, isConstant);
  entry.insert(entry.begin(), constants.begin(), constants.end());
  llvm::erase_if(block.instructions, isConstant);
}

bool hasOneEdge(const Block &from, const Block &to) {
  return llvm::count(from.successors, &to) == 1;
}

/// For each block id, whether an edge leads back to the block.
std::vector<bool> findLoopHeaders(const ir::Function &function) {
  std::vector<bool> seen(function.blockCount()), headers(function.blockCount());
  for (Block *block : function.blocks) {
    headers[block->id] =
        llvm::any_of(block->predecessors, [&](Block *from) { return !seen[from->id]; });
    seen[block->id] = true;
  }
  return headers;
}

/// Each level of inlining merges its results in a block of its own. Where one such block only leads
/// to the next, this makes them one.
bool joinMerges(ir::Function &function) {
  std::vector<bool> headers = findLoopHeaders(function);
  bool changed = false;
  for (Block *inner : function.blocks) {
    if (inner->phis.empty() || headers[inner->id] || inner->terminator()->op != Op::Goto ||
        !llvm::all_of(ArrayRef(inner->instructions).drop_back(),
                      [](Instruction *each) { return each->isConstant(); }))
      continue;
    Block &outer = *inner->successors[0];
    if (headers[outer.id] || outer.predecessors.size() < 2)
      continue;
    hoistConstants(function, *inner);
    for (size_t index = inner->predecessors.size(); index-- != 0;) {
      Block &from = *inner->predecessors[index];
      if (!hasOneEdge(from, *inner) || llvm::is_contained(from.successors, &outer))
        continue;
      copyPredecessor(outer, *inner, from);
      for (Instruction *phi : outer.phis)
        if (Instruction *&input = phi->operands.back(); llvm::is_contained(inner->phis, input))
          input = input->operand(index);
      removePredecessor(*inner, from);
      llvm::replace(from.successors, inner, &outer);
      changed = true;
    }
  }
  if (changed)
    cleanUp(function);
  return changed;
}

/// What an If asks, with the answer for which it takes its first successor.
struct Question {
  explicit Question(const Instruction &branch)
      : subject(withoutCasts(branch.operand(0))), other(withoutCasts(branch.operand(1))),
        condition(branch.condition) {
    if (isClassTest(*subject) && other->isConstant() && other->value.bits == 0 &&
        condition <= Condition::NotEqual) {
      classTest = subject;
      subject = withoutCasts(classTest->operand(0));
    }
  }

  bool isAboutSame(const Question &known) const {
    if (subject != known.subject || !classTest != !known.classTest)
      return false;
    if (classTest)
      return classTest->op == known.classTest->op &&
             classTest->classType == known.classTest->classType &&
             classTest->method == known.classTest->method &&
             classTest->selected == known.classTest->selected;
    return other == known.other || (other->isConstant() && known.other->isConstant() &&
                                    other->value.bits == known.other->value.bits);
  }

  /// If the subject is an object of this very class.
  std::optional<bool> answerFor(const Class &type) const {
    if (!classTest)
      return other->isNull() ? std::optional(condition == Condition::NotEqual) : std::nullopt;
    if (classTest->op == Op::Selects)
      return std::nullopt;
    bool passes = classTest->op == Op::HasClass ? &type == classTest->classType
                                                : type.isSubtypeOf(*classTest->classType);
    return passes == (condition == Condition::NotEqual);
  }

  std::optional<bool> answerAfter(const Question &known, bool knownAnswer) const {
    Condition holds = knownAnswer ? known.condition : opposite(known.condition);
    if (isAboutSame(known) && (holds == condition || holds == opposite(condition)))
      return holds == condition;
    if (subject == known.subject && known.classTest && known.classTest->op == Op::HasClass &&
        holds == Condition::NotEqual)
      return answerFor(*known.classTest->classType);
    return std::nullopt;
  }

  Instruction *subject;
  Instruction *other;
  Condition condition;
  Instruction *classTest = nullptr;
};

class Threader {
public:
  Threader(ir::Function &function, bool mayGrow)
      : function(function), mayGrow(mayGrow), dominators(function), repair(function) {}

  bool run() {
    std::vector<bool> headers = findLoopHeaders(function), cold = findColdBlocks(function);
    std::vector<bool> gainsEdge(function.blockCount());
    std::vector<Plan> plans;
    for (Block *merge : function.blocks) {
      // An edge into the middle of a loop would make it irreducible.
      if (headers[merge->id] || gainsEdge[merge->id] || !isSmallMerge(*merge, cold[merge->id]) ||
          plans.size() * function.blocks.size() > mostMergesTimesBlocks)
        continue;
      Plan plan = {merge};
      for (auto [index, from] : llvm::enumerate(merge->predecessors))
        if (std::optional<bool> answer = answerOnEdge(*merge, index);
            answer && hasOneEdge(*from, *merge))
          plan.sources[*answer ? 0 : 1].push_back(from);
      if (plan.sources[0].empty() && plan.sources[1].empty())
        continue;
      for (Block *to : merge->successors)
        gainsEdge[to->id] = true;
      plans.push_back(std::move(plan));
    }
    for (const Plan &plan : plans)
      passOddsBack(plan);
    for (const Plan &plan : plans)
      thread(plan);
    if (plans.empty())
      return false;
    repair.run();
    cleanUp(function);
    return true;
  }

private:
  struct Plan {
    Block *merge;
    /// For each successor, the predecessors that are sure to get there.
    SmallVector<Block *, 2> sources[2] = {};
  };

  bool isSmallMerge(const Block &block, bool isCold) const {
    const Instruction &branch = *block.terminator();
    if (block.predecessors.size() < 2 || block.handler || branch.op != Op::If ||
        block.successors[0] == block.successors[1] || !llvm::all_of(block.instructions, canCopy))
      return false;
    size_t ofBranch = 1 + llvm::is_contained(block.instructions, Question(branch).classTest);
    return sizeOf(block) <= ofBranch + (mayGrow && !isCold ? mostCopied : 0);
  }

  std::optional<bool> answerOnEdge(Block &merge, size_t index) const {
    Question question(*merge.terminator());
    for (Instruction **value : {&question.subject, &question.other})
      if (llvm::is_contained(merge.phis, *value))
        *value = withoutCasts((*value)->operand(index));
    const Instruction &subject = *question.subject;
    if (subject.op == Op::New || subject.op == Op::NewArray)
      return question.answerFor(*subject.classType);
    if (subject.isConstant() && !question.classTest && question.other->isConstant())
      return ir::successorFor(merge, {subject.value, question.other->value}) == 0;
    if (const Object *object = subject.constantObject())
      return question.answerFor(*object->type);
    if (subject.isNull() && question.classTest && question.classTest->op == Op::InstanceOf)
      return question.condition == Condition::Equal;

    Block *to = &merge, *from = merge.predecessors[index];
    for (unsigned tried = 0; from && tried < mostDominatorsTried; ++tried) {
      if (from->terminator()->op == Op::If && hasOneEdge(*from, *to) &&
          (tried == 0 || to->predecessors.size() == 1))
        if (std::optional<bool> answer =
                question.answerAfter(Question(*from->terminator()), from->successors[0] == to))
          return answer;
      to = std::exchange(from, dominators.parent(*from));
    }
    return std::nullopt;
  }

  /// If one branch decides all that is known of the merge's test, it gets the merge's odds. Those
  /// are of this caller, while its own are of all the callers of its method.
  static void passOddsBack(const Plan &plan) {
    const Instruction &branch = *plan.merge->terminator();
    if (plan.sources[0].size() != 1 || plan.sources[1].size() != 1 || branch.probability < 0 ||
        !llvm::is_contained(plan.merge->phis, branch.operand(0)))
      return;
    Block *first = plan.sources[0][0], *second = plan.sources[1][0];
    if (first->predecessors.size() != 1 || second->predecessors != first->predecessors)
      return;
    Block &fork = *first->predecessors[0];
    Instruction &test = *fork.terminator();
    if (test.op != Op::If || first->isHandler() || second->isHandler() ||
        (branch.isGuessed && !test.isGuessed && test.probability >= 0))
      return;
    test.probability = fork.successors[0] == first ? branch.probability : 1 - branch.probability;
    test.isGuessed = branch.isGuessed;
  }

  void thread(const Plan &plan) {
    Block &merge = *plan.merge;
    hoistConstants(function, merge);
    for (Instruction *each : llvm::concat<Instruction *>(merge.phis, merge.instructions))
      repair.define(*each, merge, *each);
    for (auto [sources, to] : llvm::zip(plan.sources, merge.successors))
      if (!sources.empty())
        copyFor(sources, merge, *to);
  }

  void copyFor(ArrayRef<Block *> sources, Block &merge, Block &to) {
    Block &copy = *function.newBlock();
    llvm::SmallDenseMap<const Instruction *, Instruction *> copies;
    auto add = [&](Instruction &original) {
      Instruction *made = copies[&original] = function.newInstruction(original);
      repair.define(original, copy, *made);
      return made;
    };
    for (Instruction *phi : merge.phis)
      copy.phis.push_back(add(*phi));
    for (Instruction *original : ArrayRef(merge.instructions).drop_back()) {
      copy.instructions.push_back(add(*original));
      for (Instruction *input : original->operands)
        copy.instructions.back()->operands.push_back(copies.lookup_or(input, input));
    }
    copy.instructions.push_back(
        function.newInstruction({.op = Op::Goto, .site = merge.terminator()->site}));
    copy.successors = {&to};
    copyPredecessor(to, merge, copy);
    for (Block *from : sources) {
      size_t index = llvm::find(merge.predecessors, from) - merge.predecessors.begin();
      for (auto [phi, original] : llvm::zip(copy.phis, merge.phis))
        phi->operands.push_back(original->operand(index));
      copy.predecessors.push_back(from);
      removePredecessor(merge, *from);
      llvm::replace(from->successors, &merge, &copy);
    }
  }

  ir::Function &function;
  bool mayGrow;
  ir::Dominators dominators;
  ir::SsaRepair repair;
};

} // namespace

bool threadBranches(ir::Function &function, Level level) {
  bool changed = joinMerges(function);
  for (unsigned round = 0;
       round < rounds && function.blocks.size() > 3 &&
       Threader(function, level == Level::Speed && function.heat >= heat::ordinary).run();
       ++round) {
    joinMerges(function);
    changed = true;
  }
  return changed;
}

} // namespace jaot::opt
