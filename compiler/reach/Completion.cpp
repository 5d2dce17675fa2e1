// The second stage of the analysis of an open build. It makes the compiled code whole, whatever the
// interpreter may do, and compiles only what the interpreter cannot run.

#include "reach/Events.h"
#include "reach/Reachability.h"

#include "llvm/Support/xxhash.h"

namespace jaot {

bool Reachability::isPredicted(const Method &method) const {
  return isReachable(method) && reached.at(&method)->isPredicted;
}

void Reachability::addLikelyCall(Method &method, Cause cause) {
  Class &owner = *method.owner;
  if (method.isStatic() || method.isConstructor())
    addInitialization(owner, cause);
  if (method.isConstructor() && !owner.is(AccAbstract))
    addInstantiated(owner, cause);
  if (method.isOverridable())
    addVirtualCall(owner, method, cause);
  else if (method.name != "<clinit>" && (method.body.pool || !openness.canInterpret(method)))
    addMethod(method, cause);
}

void Reachability::addLikelyProxy(const Class &interface) {
  factCount += likelyProxies.insert(&interface).second;
}

/// Only for the JDK. A tool's ordinary runs often report errors, and to link its classes for that
/// would slow them. jaot's own code throws when the stack or the heap is full.
void Reachability::findThrowingBlocks(Reached &method) {
  if (method.method.owner->origin != Origin::Jdk || !openness.canInterpret(method.method))
    return;
  const ir::Function &function = *method.function;
  std::vector<bool> throws(function.blockCount());
  // A loop is never marked, since its head comes later in this order.
  for (ir::Block *block : llvm::reverse(function.blocks))
    throws[block->id] =
        block->terminator()->op != ir::Op::Return &&
        llvm::all_of(block->successors, [&](ir::Block *to) { return throws[to->id]; });
  // Such a method may do the program's work, and end it with an exception.
  if (!throws[function.blocks.front()->id])
    method.throws = std::move(throws);
}

/// Only the exception's own methods are predicted, since programs throw for control flow too.
void Reachability::putOffThrow(Reached &method, ir::Block &first) {
  throwingBlocks.push_back({&method, &first});
  Class &throwable = program.requireClass("java/lang/Throwable");
  llvm::SmallSetVector<ir::Block *, 4> blocks;
  blocks.insert(&first);
  for (size_t next = 0; next < blocks.size(); ++next) {
    for (ir::Instruction *each : blocks[next]->instructions)
      if (each->op == ir::Op::Call && each->method->owner->isSubtypeOf(throwable))
        addLikelyCall(*each->method, method.method);
    blocks.insert_range(blocks[next]->successors);
  }
}

void Reachability::complete() {
  for (MethodBlock edge : waiting)
    if (ir::Instruction &branch = *edge.block->terminator(); branch.op == ir::Op::If)
      branch.probability = successorSoFar(*edge.block) == 0 ? 1 : 0;
  isCompleting = true;
  llvm::append_range(blocksToWalk, std::exchange(throwingBlocks, {}));
  for (auto &[type, calls] : suspended.takeVector())
    llvm::append_range(blocksToWalk, calls);
  // A round sorts these, so the order of the map does not matter.
  for (auto &[field, holders] : unreadHolders)
    if (openness.isExposed(*field))
      llvm::append_range(objectsToRescan, holders);
  for (Class *type : events.instantiatedClasses())
    completeInstances(*type, instantiated.at(type));
  for (Class *type : events.mirroredClasses())
    completeClass(*type);
  events.announceCompletion();
  runRounds();
}

static bool canBeSelected(const Method &method) {
  return !method.isStatic() && !method.isConstructor() && !method.is(AccPrivate);
}

/// The interpreter may use any member of a class that has a record.
void Reachability::completeClass(Class &type) {
  if (!type.hasPlainFile())
    return;
  Cause cause = heap.mirror(type);
  if (llvm::any_of(type.fields, [](Field *field) { return field->isStatic(); }))
    addObject(heap.statics(type), cause);
  addInitialization(type, cause);
  for (Field *field : type.fields)
    if (field->trigger)
      addInitialization(*field->trigger, cause);
  for (Method *method : type.methods)
    if (!method->is(AccAbstract) && method->name != "<clinit>" &&
        (method->info || canBeSelected(*method)))
      addMethod(*method, cause);
}

/// jaot's own classes come without bytecode. Reflection sees all the methods of a synthetic one.
void Reachability::completeInstances(Class &type, Cause cause) {
  if (!completedInstances.insert(&type).second)
    return;
  addObject(heap.mirror(type), cause);
  for (Method *method : type.hasPlainFile() ? ArrayRef<Method *>() : ArrayRef(type.methods))
    if (!method->is(AccAbstract) && (canBeSelected(*method) || (!type.file && !method->isStatic())))
      addMethod(*method, cause);
  for (Class *supertype : llvm::concat<Class *const>(std::array{type.super}, type.interfaces))
    if (supertype)
      completeInstances(*supertype, cause);
}

/// A class that has no record is laid out at run time, so compiled code may assume nothing of it.
void Reachability::addRecordsFor(const ir::Instruction &instruction, Cause cause) {
  if (instruction.field)
    addObject(heap.mirror(*instruction.field->owner), cause);
  if (instruction.op == ir::Op::InstanceOf || instruction.op == ir::Op::CallVirtual)
    addObject(heap.mirror(*instruction.classType), cause);
}

/// To run an initialiser again would make a second copy of its singletons.
void Reachability::addInitializedClasses() {
  for (size_t id = 0; id < program.classes().size(); ++id)
    if (Class &type = program.classes()[id]; type.hasPlainFile() && heap.findStatics(type) &&
                                             interpreter.stateOf(type) == InitState::Initialized)
      addObject(heap.mirror(type), "the build has initialised it");
}

/// Code that is unlikely to run may as well initialise its classes when it does, which keeps their
/// objects out of the image. But jaot's own initialisers and patches may need the build.
bool Reachability::isWorthInitializing(const Class &type) const {
  if (!type.hasPlainFile() || type.isPatched)
    return true;
  return !type.initializer() && llvm::all_of(type.initializedFirst(), [&](Class *first) {
    return interpreter.stateOf(*first) == InitState::Initialized || isWorthInitializing(*first);
  });
}

void Reachability::findEssentials() {
  runRounds();
  essentialCount = methodOrder.size();
}

/// Compiled code that names a missing class always throws, but the program may yet define that
/// class. The interpreter resolves a name when it first gets there.
bool Reachability::namesLateClass(const Method &method) const {
  if (!target.isOpenWorld || method.owner->origin != Origin::Application)
    return false;
  Method *thrower = &library.helper(ir::Helper::ThrowNoClassDef);
  for (ir::Block *block : function(method).blocks)
    for (ir::Instruction *each : block->instructions)
      if (calleeOf(*each) == thrower &&
          !program.classPath().isInJdkPackage(heap.textOf(*each->operand(0)->constantObject())))
        return true;
  return false;
}

/// Leaves some methods to the interpreter, although the analysis has reached them.
void Reachability::withholdMethods() {
  auto [percent, seed, sparesJdk] = target.interpretedShare;
  for (auto [index, method] : llvm::enumerate(methodOrder)) {
    bool isInShare = percent != 0 && index >= essentialCount &&
                     (!sparesJdk || method->owner->origin == Origin::Application) &&
                     llvm::xxh3_64bits(method->fullName() + std::to_string(seed)) % 100 < percent;
    if ((isInShare || namesLateClass(*method)) && openness.canInterpret(*method))
      withheld.insert(method);
  }
  llvm::erase_if(methodOrder, [&](Method *method) { return withheld.contains(method); });
}

} // namespace jaot
