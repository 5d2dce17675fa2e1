#include "reach/Events.h"

#include "llvm/ADT/SetVector.h"

namespace jaot {

void Events::subscribe(Named subscription) {
  assert(namedByOwner.empty() && "the analysis has started");
  assert(!subscription.name.owner.ends_with("*") && "a subscription names one class");
  namedByOwnerName[subscription.name.owner].push_back(std::move(subscription));
}

void Events::onMethod(NamePattern name, MethodHandler handler) {
  subscribe({name, std::move(handler), nullptr});
}

void Events::onFirstMethod(NamePattern name, Action action) {
  onMethod(name, [action = std::move(action), isFirst = true](Method &) mutable {
    if (std::exchange(isFirst, false))
      action();
  });
}

void Events::onCall(NamePattern callee, CodeHandler handler) {
  subscribe({callee, nullptr, std::move(handler)});
}

void Events::onInstantiated(ClassHandler handler) {
  instantiations.subscribe([handler = std::move(handler)](Class *type) { handler(*type); });
}

void Events::onInstantiated(StringRef base, ClassHandler handler) {
  onInstantiated([this, base, handler = std::move(handler)](Class &type) {
    // A class is loaded before its subtypes.
    if (Class *loaded = program.findLoaded(base); loaded && type.isSubtypeOf(*loaded))
      handler(type);
  });
}

void Events::onObject(StringRef className, std::function<void(Object &)> handler) {
  objects.subscribe([className, handler = std::move(handler)](Object *object) {
    if (object->type->name == className)
      handler(*object);
  });
}

void Events::onMirror(ClassHandler handler) {
  mirrors.subscribe([handler = std::move(handler)](Class *type) { handler(*type); });
}

void Events::onRunTimeInitialization(ClassHandler handler) {
  runTimeClasses.subscribe([handler = std::move(handler)](Class *type) { handler(*type); });
}

void Events::onRead(const Field &field, Action action) {
  if (readFields.contains(&field))
    later(std::move(action));
  else
    awaitingRead[&field].push_back(std::move(action));
}

void Events::onArgument(Method &method, size_t parameter, ArgumentHandler handler) {
  watch(method, parameter, argumentHandlers.emplace_back(std::move(handler)));
}

static bool canReach(const ir::Instruction &call, const Method &method) {
  if (call.op != ir::Op::CallVirtual)
    return call.op == ir::Op::Call && call.method == &method;
  if (method.isStatic() || call.method->descriptor != method.descriptor)
    return false;
  // A subclass can inherit the method and implement an interface with it.
  const Class &receiver = *call.classType;
  return receiver.isInterface() || method.owner->isInterface() ||
         method.owner->isSubtypeOf(receiver) || receiver.isSubtypeOf(*method.owner);
}

void Events::watch(Method &method, size_t parameter, const ArgumentHandler &handler) {
  if (!watches.insert({&method, parameter, &handler}).second)
    return;
  Feed<Call> &feed = calls[method.name];
  feed.subscribe([this, &method, parameter, &handler](Call call) {
    if (canReach(*call.instruction, method))
      trace(*call.caller, *call.instruction->operand(parameter), handler);
  });
  if (!llvm::is_contained(watchedCalls, &feed))
    watchedCalls.push_back(&feed);
}

void Events::trace(Method &caller, ir::Instruction &argument, const ArgumentHandler &handler) {
  llvm::SmallSetVector<ir::Instruction *, 4> values;
  values.insert(&argument);
  for (size_t i = 0; i < values.size(); ++i) {
    ir::Instruction &value = *values[i];
    if (value.op == ir::Op::Phi) {
      for (ir::Instruction *operand : value.operands)
        values.insert(operand->resolved());
    } else if (value.op == ir::Op::Parameter) {
      watch(caller, value.value.asInt(), handler);
    } else if (!value.isNull()) {
      handler(value.isConstant() ? std::optional(value.value) : std::nullopt, caller);
    }
  }
}

/// Names are resolved when their class first comes up, since a trimmed JDK may lack its module.
ArrayRef<Events::Named> Events::subscriptionsTo(const Class &owner) {
  auto [entry, isNew] = namedByOwner.try_emplace(&owner);
  if (!isNew)
    return entry->second;
  if (auto found = namedByOwnerName.find(owner.name); found != namedByOwnerName.end())
    entry->second = found->second;
  for (const Named &each : entry->second) {
    if (each.name.resolvesIn(owner))
      continue;
    std::string warning = ("this JDK has no " + each.name.text +
                           ", which a rule of jaot's names, so the executable may lack code that "
                           "the JDK needs")
                              .str();
    if (!llvm::is_contained(unresolved, warning))
      unresolved.push_back(std::move(warning));
  }
  return entry->second;
}

void Events::announceMethod(Method &method) {
  for (const MethodHandler &handler : everyMethod)
    handler(method);
  if (!predicts)
    return;
  for (const Named &each : subscriptionsTo(*method.owner))
    if (each.onMethod && each.name.matches(method))
      each.onMethod(method);
}

void Events::announceInstruction(Method &method, ir::Instruction &instruction) {
  if (!predicts)
    return;
  for (Method *callee = nullptr; calleeOf(instruction) && calleeOf(instruction) != callee;) {
    callee = instruction.method;
    for (const Named &each : subscriptionsTo(*callee->owner))
      if (each.onCall && calleeOf(instruction) == callee && each.name.matches(*callee))
        each.onCall(method, instruction);
  }
  for (const CodeHandler &handler : everyInstruction)
    handler(method, instruction);
  if (Method *callee = calleeOf(instruction))
    calls[callee->name].add({&method, &instruction});
}

void Events::announceObject(Object &object) {
  objects.add(&object);
  if (object.mirrored)
    mirrors.add(object.mirrored);
}

void Events::announceRead(const Field &field) {
  readFields.insert(&field);
  if (auto found = awaitingRead.find(&field); found != awaitingRead.end())
    for (Action &action : std::exchange(found->second, {}))
      later(std::move(action));
}

bool Events::deliver() {
  bool gaveAny = !tasks.empty();
  for (; !tasks.empty(); tasks.pop_front())
    tasks.front()();
  for (Feed<Class *> *feed : {&instantiations, &mirrors, &runTimeClasses})
    gaveAny |= feed->deliver();
  gaveAny |= objects.deliver();
  // Tracing an argument watches more calls.
  for (size_t i = 0; i < watchedCalls.size(); ++i) // NOLINT(modernize-loop-convert)
    gaveAny |= watchedCalls[i]->deliver();
  return gaveAny;
}

bool Events::endRound() {
  bool gaveAny = false;
  auto deliverAll = [&] {
    while (deliver())
      gaveAny = true;
  };
  deliverAll();
  for (const Action &action : roundActions) {
    action();
    deliverAll();
  }
  return gaveAny;
}

void Events::announceCompletion() {
  predicts = false;
  for (const Action &action : completionActions)
    action();
}

void Events::announceEnd() {
  for (const Action &action : endActions)
    action();
}

} // namespace jaot
