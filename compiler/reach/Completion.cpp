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

void Reachability::complete() {
  for (MethodBlock edge : waiting)
    if (ir::Instruction &branch = *edge.block->terminator(); branch.op == ir::Op::If)
      branch.probability = successorSoFar(*edge.block) == 0 ? 1 : 0;
  isCompleting = true;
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

void Reachability::withhold(const Method &method) {
  if (openness.canInterpret(method))
    withheld.insert(&method);
}

void Reachability::withholdShare() {
  auto [percent, seed, sparesJdk] = target.interpretedShare;
  for (Method *method : ArrayRef(methodOrder).drop_front(essentialCount))
    if (percent != 0 && (!sparesJdk || method->owner->origin == Origin::Application) &&
        llvm::xxh3_64bits(method->fullName() + std::to_string(seed)) % 100 < percent)
      withhold(*method);
  llvm::erase_if(methodOrder, [&](Method *method) { return withheld.contains(method); });
}

} // namespace jaot
