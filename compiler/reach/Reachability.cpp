#include "reach/Reachability.h"

#include "ir/Fold.h"
#include "ir/Graph.h"
#include "reach/Events.h"

namespace jaot {

using ir::Op;

Reachability::Reachability(Heap &heap, Interpreter &interpreter, ir::Library &library,
                           Events &events, const Target &target)
    : openness(target.isOpenWorld, interpreter, library), heap(heap), program(heap.program()),
      interpreter(interpreter), library(library), events(events), target(target) {}

Reachability::~Reachability() = default;

ir::Function &Reachability::function(const Method &method) const {
  return *reached.at(&method)->function;
}

ArrayRef<Class *> Reachability::instantiatedSubtypes(const Class &type) const {
  auto found = subtypes.find(&type);
  return found == subtypes.end() ? ArrayRef<Class *>() : ArrayRef(found->second);
}

bool Reachability::isEmpty(const Class &type) const {
  // Reflection can make an array of any class, so arrays are not tracked one by one.
  return !isCompleting && !type.isArray() && !subtypes.contains(&type) &&
         !likelyProxies.contains(&type);
}

void Reachability::addMethod(Method &method, Cause cause) {
  if (reached.contains(&method))
    return;
  if (openness.canInterpret(method) &&
      (isCompleting || program.verify(*method.owner) || (putsOff && putsOff(method, cause)))) {
    addObject(heap.mirror(*method.owner), cause);
    return;
  }
  reached[&method] = std::make_unique<Reached>(Reached{method, cause, !isCompleting});
  methodOrder.push_back(&method);
  ++factCount;
}

void Reachability::addVirtualCall(Class &receiver, Method &method, Cause cause) {
  if (isCompleting || !knownVirtualCalls.try_emplace({&receiver, &method}, cause).second)
    return;
  virtualCalls[&receiver].push_back(&method);
  for (Class *type : instantiatedSubtypes(receiver))
    addMethod(program.select(*type, method), cause);
}

void Reachability::addSubtype(Class &type, Class &supertype, Cause cause) {
  subtypes[&supertype].push_back(&type);
  if (auto *calls = suspended.find(&supertype); calls != suspended.end())
    llvm::append_range(blocksToWalk, std::exchange(calls->second, {}));
  if (auto calls = virtualCalls.find(&supertype); calls != virtualCalls.end())
    for (Method *called : calls->second)
      addMethod(program.select(type, *called), cause);
}

void Reachability::addInterface(Class &type, Class &interface, Cause cause) {
  assert(type.isTemplate && isInstantiated(type) && !type.isSubtypeOf(interface));
  type.allInterfaces.push_back(&interface);
  ++factCount;
  addObject(heap.mirror(interface), cause);
  addSubtype(type, interface, cause);
}

void Reachability::addInstantiated(Class &type, Cause cause) {
  if (isCompleting) {
    completeInstances(type, cause);
    return;
  }
  if (!instantiated.try_emplace(&type, cause).second)
    return;
  ++factCount;
  addObject(heap.mirror(type), cause);
  for (Class *supertype : type.withSupertypes())
    addSubtype(type, *supertype, cause);
  events.instantiations.add(&type);
}

bool Reachability::addInitialization(Class &type, Cause cause) {
  if (!isCompleting || isWorthInitializing(type)
          ? interpreter.initialize(type)
          : interpreter.stateOf(type) == InitState::Initialized)
    return true;
  if (runTimeClasses.insert(&type)) {
    // The mirror tells the runtime of a class that fails this.
    program.verify(type);
    addObject(heap.mirror(type), cause);
    if (Method *initializer = type.initializer())
      addMethod(*initializer, cause);
    for (Class *first : type.initializedFirst())
      addInitialization(*first, cause);
    events.runTimeClasses.add(&type);
  }
  return false;
}

void Reachability::markRead(Field &field, Cause cause) {
  if (!readFields.try_emplace(&field, cause).second)
    return;
  ++factCount;
  events.announceRead(field);
  if (auto holders = unreadHolders.find(&field); holders != unreadHolders.end())
    llvm::append_range(objectsToRescan, std::exchange(holders->second, {}));
}

void Reachability::addRead(Field &field, Cause cause) {
  markRead(field, cause);
  if (!field.isStatic())
    return;
  Object &statics = heap.statics(*field.owner);
  addObject(statics, cause);
  if (field.kind == Kind::Reference && !field.isReset())
    if (Object *value = statics.get(field).asObject())
      addObject(*value, cause);
}

void Reachability::addOpenField(Field &field) {
  openFields.insert(&field);
  changingFields.insert(&field);
  factCount += writtenFields.insert(&field).second;
  constexpr const char *reason = "a field is used by its offset";
  markRead(field, reason);
  if (openness.isOpen)
    addObject(heap.mirror(*field.owner), reason);
}

void Reachability::addObject(Object &object, Cause cause) {
  if (!objectCauses.try_emplace(&object, cause).second)
    return;
  objectOrder.push_back(&object);
  ++factCount;
}

void Reachability::scan(Object &object, bool isFirstScan) {
  Class &type = *object.type;
  object.isWatched = true;
  if (type.isArray() && !type.component->isPrimitive())
    for (int32_t i = 0; i < object.length(); ++i)
      if (Object *element = object.element(i).asObject())
        addObject(*element, object);
  for (Field *field : object.staticsOf ? object.staticsOf->fields : type.referenceFields) {
    if (field->kind != Kind::Reference || field->isStatic() != (object.staticsOf != nullptr) ||
        field->isReset() || !object.get(*field).asObject())
      continue;
    if (auto reader = readFields.find(field); reader != readFields.end())
      addObject(*object.get(*field).asObject(), isFirstScan ? object : reader->second);
    else if (isExposed(*field))
      addObject(*object.get(*field).asObject(), object);
    else if (unreadHoldings.insert({&object, field}).second)
      unreadHolders[field].push_back(&object);
  }
  for (const Address &address : heap.addressesIn(object))
    if (auto *method = dyn_cast<Method *>(address.target))
      addMethod(*method, rules.lookup_or(method, Cause(object)));
}

void Reachability::runRounds() {
  for (uint64_t facts = ~factCount, version = 0; facts != factCount || version != heap.version();) {
    facts = factCount;
    version = heap.version();
    drain();
    if (isAbandoned)
      return;
    if (isCompleting)
      addInitializedClasses();
    // Fields that are newly read, and initialisers that changed old objects, show new referents.
    std::vector<Object *> stale = std::exchange(objectsToRescan, {});
    llvm::append_range(stale, heap.takeChanged());
    llvm::sort(stale, [](Object *a, Object *b) { return a->id < b->id; });
    stale.erase(llvm::unique(stale), stale.end());
    for (Object *object : stale)
      scan(*object, false);
    for (MethodBlock edge : std::exchange(waiting, {}))
      if (!followEdges(*edge.method, *edge.block))
        waiting.push_back(edge);
    // What one rule has heard may be news to another, so it counts as a fact.
    if (facts == factCount && events.endRound())
      ++factCount;
  }
}

void Reachability::run() {
  runRounds();
  if (isAbandoned)
    return;
  if (openness.isOpen)
    complete();
  events.announceEnd();
  runRounds();
  for (MethodBlock edge : waiting)
    keepOnlySuccessor(*edge.block, *successorSoFar(*edge.block));
  // The receiver can only be null, so the check before such a call always throws.
  for (const auto &[type, calls] : suspended)
    for (MethodBlock call : calls)
      endBefore(*call.method->function, *call.block, call.index);
  for (Method *method : methodOrder)
    ir::cleanUp(function(*method));
  withholdMethods();
}

void Reachability::drain() {
  while (!isAbandoned) {
    if (!blocksToWalk.empty()) {
      MethodBlock next = blocksToWalk.front();
      blocksToWalk.pop_front();
      walk(next);
    } else if (methodsStarted < methodOrder.size()) {
      Method &method = *methodOrder[methodsStarted++];
      Reached &state = *reached.at(&method);
      state.function = ir::build(method, heap, library, target.debugLevel);
      state.entered.resize(state.function->blockCount());
      if (openness.isOpen && !isCompleting)
        findThrowingBlocks(state);
      // Stack traces name the class.
      addObject(heap.mirror(*method.owner), method);
      enter(state, *state.function->blocks.front());
      events.announceMethod(method);
    } else if (objectsScanned < objectOrder.size()) {
      Object &object = *objectOrder[objectsScanned++];
      addInstantiated(*object.type, object);
      // The record of a class refers to these.
      if (Class *type = object.mirrored)
        for (Class *related : llvm::concat<Class *const>(std::array{type->super, type->component},
                                                         type->allInterfaces))
          if (related)
            addObject(heap.mirror(*related), object);
      if (object.mirrored && isCompleting)
        completeClass(*object.mirrored);
      events.announceObject(object);
      scan(object, true);
    } else {
      return;
    }
  }
}

void Reachability::enter(Reached &method, ir::Block &block) {
  if (method.entered[block.id])
    return;
  method.entered[block.id] = true;
  ++factCount;
  if (!isCompleting && !method.throws.empty() && method.throws[block.id])
    putOffThrow(method, block);
  else
    blocksToWalk.push_back({&method, &block});
}

/// The class that a call's receiver is an instance of, or null for any other instruction.
static Class *receiverOf(const ir::Instruction &instruction) {
  if (instruction.op == Op::CallVirtual)
    return instruction.classType;
  bool hasReceiver = instruction.op == Op::Call && !instruction.method->isStatic() &&
                     !instruction.method->isConstructor();
  return hasReceiver ? instruction.method->owner : nullptr;
}

void Reachability::walk(MethodBlock place) {
  Reached &method = *place.method;
  ir::Block &block = *place.block;
  bool canThrow = false;
  // The objects of an application that is open often come from reflection.
  bool mayWait = !openness.isOpen || method.method.owner->origin != Origin::Application;
  for (; place.index < block.instructions.size(); ++place.index) {
    ir::Instruction &instruction = *block.instructions[place.index];
    if (Class *receiver = receiverOf(instruction); receiver && mayWait && isEmpty(*receiver)) {
      // An image object counts as an instance only once something has put it in the image.
      if (Object *constant = instruction.operand(0)->constantObject())
        addObject(*constant, method.method);
      suspended[receiver].push_back(place);
      break;
    }
    if (instruction.op == Op::Initialize)
      addInitialization(*instruction.classType, method.method);
    ir::fold(instruction, heap, interpreter);
    events.announceInstruction(method.method, instruction);
    visit(method.method, instruction);
    canThrow |= instruction.canThrow();
  }
  if (canThrow && block.handler)
    followEdge(method, block, *block.handler);
  if (place.index != block.instructions.size())
    return;
  if (std::optional<size_t> only = ir::constantSuccessor(block))
    keepOnlySuccessor(block, *only);
  if (!followEdges(method, block))
    waiting.push_back({&method, &block});
}

static bool initializesNewObject(const Method &method, const ir::Instruction &store) {
  if (store.field->isStatic() || !method.isConstructor())
    return false;
  const ir::Instruction &object = *store.operand(0);
  return object.op == Op::Parameter && object.value.asInt() == 0;
}

void Reachability::visit(Method &method, ir::Instruction &instruction) {
  // A constant that only a folded load used stays out of the image.
  for (ir::Instruction *operand : instruction.operands)
    if (Object *object = operand->resolved()->constantObject())
      addObject(*object, method);
  if (openness.isOpen)
    addRecordsFor(instruction, method);
  switch (instruction.op) {
  case Op::New:
  case Op::NewArray:
    addInstantiated(*instruction.classType, method);
    break;
  case Op::Cast:
  case Op::InstanceOf:
  case Op::ReceiverCheck:
    if (instruction.op != Op::InstanceOf || instruction.classType->isArray())
      addObject(heap.mirror(*instruction.classType), method);
    break;
  case Op::Load:
    addRead(*instruction.field, method);
    break;
  case Op::Store:
    factCount += writtenFields.insert(instruction.field).second;
    // A debugger reads what the program only writes.
    if (target.debugLevel == DebugLevel::Variables &&
        instruction.field->owner->origin == Origin::Application)
      addRead(*instruction.field, method);
    if (!initializesNewObject(method, instruction))
      changingFields.insert(instruction.field);
    if (instruction.field->isStatic())
      addObject(heap.statics(*instruction.field->owner), method);
    break;
  case Op::Call:
    addMethod(*instruction.method, method);
    break;
  case Op::CallVirtual:
    addVirtualCall(*instruction.classType, *instruction.method, method);
    break;
  default:
    break;
  }
}

std::optional<Value> Reachability::valueSoFar(const ir::Instruction &instruction) const {
  switch (instruction.op) {
  case Op::Constant:
    return instruction.value;
  case Op::InstanceOf:
  case Op::Cast:
    if (isEmpty(*instruction.classType))
      return Value();
    break;
  case Op::Load: {
    Field &field = *instruction.field;
    if (openness.isOpen && field.owner->origin == Origin::Application)
      break;
    if (field.isStatic() && !isWritten(field))
      return ir::valueInImage(instruction, heap);
    if (field.kind == Kind::Reference && isAlwaysNull(field.descriptor))
      return Value();
    break;
  }
  default:
    break;
  }
  return std::nullopt;
}

bool Reachability::isAlwaysNull(StringRef descriptor) const {
  // The verifier lets any object pass as an interface.
  Class *type = program.findLoaded(classNameOf(descriptor));
  return type ? !type->isInterface() && isEmpty(*type) : false;
}

std::optional<size_t> Reachability::successorSoFar(const ir::Block &block) const {
  if (block.successors.size() < 2)
    return std::nullopt;
  SmallVector<Value, 2> operands;
  for (ir::Instruction *operand : block.terminator()->operands) {
    std::optional<Value> value = valueSoFar(*operand->resolved());
    if (!value)
      return std::nullopt;
    operands.push_back(*value);
  }
  return successorFor(block, operands);
}

bool Reachability::followEdges(Reached &method, ir::Block &block) {
  std::optional<size_t> only = successorSoFar(block);
  for (auto [index, successor] : llvm::enumerate(block.successors))
    if (!only || index == only)
      followEdge(method, block, *successor);
  return !only;
}

void Reachability::followEdge(Reached &method, ir::Block &from, ir::Block &to) {
  enter(method, to);
  if (to.phis.empty())
    return;
  size_t edge = llvm::find(to.predecessors, &from) - to.predecessors.begin();
  for (ir::Instruction *phi : to.phis)
    if (Object *object = phi->operand(edge)->constantObject())
      addObject(*object, method.method);
}

Cause Reachability::causeOf(Cause fact) const {
  return fact.method ? reached.at(fact.method)->cause : objectCauses.at(fact.object);
}

} // namespace jaot
