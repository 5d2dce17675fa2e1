// Gives a method its own copy of each loop that calls its lambdas, as a stream's does.
//
// The shared loop calls stages of any class. In front of the copy, tests make sure of the classes
// that the rehearsal expects, both of the arguments and of what their final fields hold. So every
// call in the copy is direct. If a test fails, the shared loop runs.

#include "ir/Frequencies.h"
#include "ir/Graph.h"
#include "opt/CallArms.h"
#include "opt/Heat.h"
#include "opt/Inline.h"
#include "opt/Rehearsal.h"
#include "opt/Summary.h"

namespace jaot::opt {

namespace {

using ir::Block;
using ir::Instruction;
using ir::Op;

// Sizes are those of sizeOf. The figures are judgements that bound the size and time of a build.
constexpr size_t largestCallee = 140;
/// Of the calls that lead to one loop, and of what is inlined into it.
constexpr size_t largestWay = 400, largestLoop = 600;
constexpr size_t leastGrowth = 10'000;
constexpr size_t methodsPerGrowth = 4;
constexpr size_t mostSteps = 3'000'000;

/// That a test passes: any test, and one of a receiver that has a rival.
constexpr float nearlySure = 0.995F, uncertain = 0.6F;

/// The tests in front of a call's copy. More can be added until `close`.
class Tests {
public:
  Tests(ir::Function &function, Block &first, Block &failure)
      : function(function), last(&first), failure(failure) {}

  Instruction *emit(const ir::Details &details, ArrayRef<Instruction *> operands = {}) {
    return last->instructions.emplace_back(function.newInstruction(details, operands));
  }

  void requireNotZero(Instruction *value, float likely = nearlySure) {
    emit({.op = Op::If, .condition = Condition::NotEqual, .probability = likely},
         {value, emit({.op = Op::Constant, .type = value->type})});
    Block &next = *function.newBlock();
    addEdge(*last, next);
    addEdge(*last, failure);
    last = &next;
  }

  /// Gives the object, as one of that class.
  Instruction *requireClass(Instruction *object, Class &type, float likely = nearlySure) {
    requireNotZero(emit({.op = Op::HasClass, .type = Kind::Int, .classType = &type}, object),
                   likely);
    return emit({.op = Op::Refine, .type = Kind::Reference, .isExact = true, .classType = &type},
                object);
  }

  void close(Block &success) {
    emit({.op = Op::Goto});
    addEdge(*last, success);
  }

private:
  ir::Function &function;
  Block *last;
  Block &failure;
};

class Specializer {
public:
  Specializer(ir::Function &function, WholeProgram &world, Rehearsal &rehearsal)
      : function(function), world(world), rehearsal(rehearsal) {}

  /// Drops the calls that lead to no loop within that size. False if none is left.
  bool prune(std::vector<RehearsedCall> &calls, size_t room) {
    llvm::erase_if(calls, [&](RehearsedCall &call) {
      const ir::Function *body = bodyOf(*call.target);
      return !body || sizeOf(*body) > room ||
             (!call.hasLoop && !prune(call.inner, room - sizeOf(*body)));
    });
    return !calls.empty();
  }

  /// `copies` has the function's copy of each call, by id.
  void follow(ArrayRef<RehearsedCall> calls, std::vector<Instruction *> copies) {
    for (auto [position, each] : llvm::enumerate(calls)) {
      auto isRival = [&](const RehearsedCall &later) { return later.call == each.call; };
      bool hasRival = llvm::any_of(calls.drop_front(position + 1), isRival);
      Instruction *&copy = copies[each.call->id];
      copy = &fork(each, *copy, hasRival ? uncertain : nearlySure);
    }
  }

private:
  /// Gives the call that is left for when a test fails.
  Instruction &fork(const RehearsedCall &rehearsed, Instruction &call, float likely) {
    auto [block, index] = find(call);
    CallArms arms(function, *block, index);
    Block &fast = *function.newBlock();
    Block &slow = *function.newBlock();
    Tests tests(function, *block, slow);
    Instruction &direct = arms.add(fast, rehearsed.target);
    Instruction &shared = arms.add(slow, nullptr);
    shared.isExact = shared.op == Op::Call;
    if (rehearsed.receiver)
      direct.operands[0] = tests.requireClass(call.operand(0), *rehearsed.receiver, likely);
    if (rehearsed.hasLoop)
      copyLoop(rehearsed, direct, tests);
    else
      follow(rehearsed.inner, inlineCall(function, fast, 0, *bodyOf(*rehearsed.target)));
    tests.close(fast);
    return shared;
  }

  /// Null if the method is not to be inlined.
  const ir::Function *bodyOf(Method &method) const {
    if (method.neverInline || &method == &function.method ||
        !world.reachability.isReachable(method) || !world.flow.isCalled(method))
      return nullptr;
    const ir::Function &body = world.reachability.function(method);
    auto returns = [](Block *block) { return block->terminator()->op == Op::Return; };
    return sizeOf(body) <= largestCallee && llvm::any_of(body.blocks, returns) ? &body : nullptr;
  }

  std::pair<Block *, size_t> find(const Instruction &call) const {
    for (Block *block : llvm::reverse(function.blocks))
      if (auto found = llvm::find(block->instructions, &call); found != block->instructions.end())
        return {block, found - block->instructions.begin()};
    llvm_unreachable("the call has left the function");
  }

  void copyLoop(const RehearsedCall &rehearsed, Instruction &call, Tests &tests) {
    proved.clear();
    provedFields.clear();
    loopSize = 0;
    for (auto [index, guess] : llvm::enumerate(rehearsed.arguments))
      if (index == 0 && rehearsed.receiver)
        proved[call.operand(0)] = guess;
      else if (guess && guess->knownClass())
        call.operands[index] = prove(call.operand(index), *guess, tests);
    inlineWithProofs(call, *bodyOf(*call.method), tests);
  }

  Instruction *prove(Instruction *value, Guess &guess, Tests &tests) {
    tests.requireNotZero(value);
    Instruction *object = tests.requireClass(value, *guess.knownClass());
    proved[object] = &guess;
    return object;
  }

  /// The same object as the tests gave it, or null.
  Instruction *provedFormOf(Instruction *value) const {
    for (value = value->resolved(); !proved.contains(value); value = value->operand(0))
      if (value->op != Op::Cast && value->op != Op::Refine &&
          (value->op != Op::Phi || value->operands.size() != 1))
        return nullptr;
    return value;
  }

  void inlineWithProofs(Instruction &call, const ir::Function &body, Tests &tests) {
    loopSize += sizeOf(body) + 1;
    auto [place, index] = find(call);
    std::vector<Instruction *> copies = inlineCall(function, *place, index, body);
    std::vector<bool> cold = findColdBlocks(body);
    for (Block *block : body.blocks)
      for (Instruction *original :
           cold[block->id] ? ArrayRef<Instruction *>() : ArrayRef(block->instructions))
        if (original->op == Op::Load)
          hoist(*copies[original->id], tests);
        else if (original->op == Op::Call || original->op == Op::CallVirtual)
          resolve(*copies[original->id], tests);
  }

  void hoist(Instruction &load, Tests &tests) {
    Instruction *object = world.isSettled(*load.field) ? provedFormOf(load.operand(0)) : nullptr;
    if (!object || !object->classType->isSubtypeOf(*load.field->owner))
      return;
    auto [known, isNew] = provedFields.try_emplace({object, load.field});
    if (Guess *guess = isNew ? rehearsal.load(proved.at(object), *load.field) : nullptr;
        guess && guess->knownClass())
      known->second = prove(tests.emit(load, object), *guess, tests);
    if (known->second)
      load.replaceWith(known->second);
  }

  /// Inlines a call on a proved object, or one that is given a proved object.
  void resolve(Instruction &call, Tests &tests) {
    if (call.op == Op::CallVirtual) {
      Instruction *receiver = provedFormOf(call.operand(0));
      Method *target = receiver && receiver->classType->isSubtypeOf(*call.classType)
                           ? world.heap.program().peekSelection(*receiver->classType, *call.method)
                           : nullptr;
      if (!target || !bodyOf(*target))
        return;
      call.makeDirectCall(*target);
      call.operands[0] = receiver;
    } else if (call.method->isConstructor() || world.isMonitorCall(call) ||
               llvm::none_of(call.operands,
                             [&](Instruction *each) { return provedFormOf(each); })) {
      return;
    }
    if (const ir::Function *body = bodyOf(*call.method);
        body && loopSize + sizeOf(*body) <= largestLoop)
      inlineWithProofs(call, *body, tests);
  }

  ir::Function &function;
  WholeProgram &world;
  Rehearsal &rehearsal;

  // Of the loop that is being copied.
  llvm::DenseMap<const Instruction *, Guess *> proved;
  llvm::DenseMap<std::pair<const Instruction *, const Field *>, Instruction *> provedFields;
  size_t loopSize = 0;
};

struct Candidate {
  ir::Function *function;
  SmallVector<const Instruction *> lambdas = {};
  /// That of its hottest lambda.
  float heat = 0;
};

/// The class of the lambda that the instruction makes, or null.
Class *lambdaMadeBy(const Instruction &call, WholeProgram &world) {
  if (call.op != Op::Call || !call.method->isHidden || call.type != Kind::Reference)
    return nullptr;
  Class *type = world.flow.ofResult(*call.method).exactClass();
  return type && type->isHidden() ? type : nullptr;
}

float hottestMethodOf(const Class &type, const Reachability &reachability) {
  float heat = 0;
  for (Method *method : type.methods)
    if (!method->isConstructor() && reachability.isReachable(*method))
      heat = std::max(heat, reachability.function(*method).heat);
  return heat;
}

Candidate findLambdas(ir::Function &function, WholeProgram &world) {
  Candidate candidate = {&function};
  std::vector<float> frequencies;
  for (Block *block : function.blocks)
    for (Instruction *call : block->instructions)
      if (Class *type = lambdaMadeBy(*call, world)) {
        if (frequencies.empty())
          frequencies = findFrequencies(function);
        // A profile has counted the lambda's calls. An estimate knows only how often it is made.
        float heat = function.isCounted ? hottestMethodOf(*type, world.reachability)
                                        : function.heat * frequencies[block->id];
        if (heat < (function.isCounted ? heat::busy : heat::mild))
          continue;
        candidate.lambdas.push_back(call);
        candidate.heat = std::max(candidate.heat, heat);
      }
  return candidate;
}

} // namespace

void specializeLoops(ArrayRef<Method *> called, WholeProgram &world,
                     function_ref<void(ir::Function &, size_t growth)> onChanged) {
  std::vector<Candidate> candidates;
  for (Method *method : called)
    if (method->owner->origin == Origin::Application)
      if (Candidate found = findLambdas(world.reachability.function(*method), world);
          !found.lambdas.empty())
        candidates.push_back(std::move(found));
  std::vector<Candidate *> ranking(llvm::make_pointer_range(candidates).begin(),
                                   llvm::make_pointer_range(candidates).end());
  llvm::sort(ranking, [](Candidate *a, Candidate *b) {
    return std::pair(-a->heat, a) < std::pair(-b->heat, b);
  });

  Rehearsal rehearsal(world);
  size_t growth = 0;
  for (Candidate *candidate : ranking) {
    if (growth > leastGrowth + called.size() / methodsPerGrowth ||
        rehearsal.stepsTaken() > mostSteps)
      break;
    ir::Function &function = *candidate->function;
    std::vector<RehearsedCall> calls = rehearsal.run(function, candidate->lambdas);
    Specializer specializer(function, world, rehearsal);
    if (!specializer.prune(calls, largestWay))
      continue;
    size_t before = sizeOf(function);
    std::vector<Instruction *> own(function.instructionCount());
    for (const RehearsedCall &each : calls)
      own[each.call->id] = each.call;
    specializer.follow(calls, std::move(own));
    cleanUp(function);
    size_t added = sizeOf(function) - std::min(before, sizeOf(function));
    growth += added;
    // A method that is called once may now hold the program's busiest loop.
    function.heat = std::max(function.heat, heat::ordinary);
    onChanged(function, added);
  }
}

} // namespace jaot::opt
