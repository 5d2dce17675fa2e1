#include "reach/Chains.h"

#include "ir/Printer.h"

namespace jaot {

Chains::Chains(const Reachability &reachability, Heap &heap, const Method *start)
    : reachability(reachability), heap(heap) {
  collectEffects();
  if (start && reachability.isReachable(*start)) {
    indices[start] = addRoot("the program starts");
    expand(*start);
    expandAll();
  }
  addOtherRoots();
  addRulesOfFoundSteps();
  for (Method *method : reachability.methods())
    addThroughCauses(*method);
  for (Object *object : reachability.objects())
    addThroughCauses(*object);
}

const void *Chains::keyOf(Cause fact) {
  if (fact.method)
    return fact.method;
  return fact.object ? static_cast<const void *>(fact.object) : fact.root;
}

void Chains::collectEffects() {
  auto effectsOf = [&](Cause cause) -> Effects & {
    if (cause.root)
      rootsWithEffects.insert(cause.root);
    return effects[keyOf(cause)];
  };
  for (Class &type : heap.program().classes())
    if (reachability.isInstantiated(type))
      effectsOf(reachability.causeOfInstances(type)).instances.push_back(&type);
  for (const auto &[call, cause] : reachability.causesOfVirtualCalls())
    effectsOf(cause).calls.push_back(call);
}

/// What main leads to gets its link from such a root too, since it would stay without main.
void Chains::addOtherRoots() {
  for (const char *reason : rootsWithEffects)
    addRoot(reason);
  expandAll();
  auto addIfRooted = [&](Cause fact) {
    if (const char *reason = reachability.causeOf(fact).root)
      add(fact, addRoot(reason));
  };
  // The cause of a virtual call's target is only one of the two things that it needs.
  for (Method *method : reachability.methods())
    if (!virtualTargets.contains(method))
      addIfRooted(*method);
  for (Object *object : reachability.objects())
    addIfRooted(*object);
  expandAll();
}

/// Follows the rules that can lead to a virtual call or an instance, so that few targets of such
/// calls are left to hang from their causes alone.
void Chains::addRulesOfFoundSteps() {
  std::vector<Cause> pending;
  for (Method *method : reachability.methods())
    if (!method->isOverridable())
      pending.emplace_back(*method);
  for (Object *object : reachability.objects())
    if (reachability.isInstantiated(*object->type) &&
        reachability.causeOfInstances(*object->type).object == object)
      pending.emplace_back(*object);
  for (size_t before = 0; std::exchange(before, pending.size()) != pending.size();) {
    for (Cause fact : pending)
      if (!findStep(fact) && findStep(reachability.causeOf(fact)))
        addThroughCauses(fact);
    llvm::erase_if(pending, [&](Cause fact) { return findStep(fact).has_value(); });
  }
}

void Chains::addThroughCauses(Cause fact) {
  SmallVector<Cause> missing;
  for (; !fact.root && !indices.contains(keyOf(fact)); fact = reachability.causeOf(fact))
    missing.push_back(fact);
  uint32_t from = fact.root ? addRoot(fact.root) : indices.at(keyOf(fact));
  for (Cause next : llvm::reverse(missing))
    from = add(next, from);
  expandAll();
}

uint32_t Chains::addRoot(const char *reason) {
  auto [index, isNew] = indices.try_emplace(reason, found.size());
  if (isNew)
    found.push_back({.fact = reason});
  return index->second;
}

uint32_t Chains::add(Cause fact, uint32_t from) {
  auto [index, isNew] = indices.try_emplace(keyOf(fact), found.size());
  if (isNew)
    found.push_back({.fact = fact, .previous = from});
  allLinks.push_back({from, from, index->second});
  return index->second;
}

void Chains::addInstances(Class &type) {
  auto [index, isNew] = instanceSteps.try_emplace(&type, found.size());
  uint32_t step = index->second;
  allLinks.push_back({current, current, step});
  if (!isNew)
    return;
  found.push_back({.instancesOf = &type, .previous = current});
  if (!reachability.isInstantiated(type))
    return;
  for (Class *supertype : type.withSupertypes())
    for (Method *called : callsByReceiver[supertype])
      addTarget(type, *called, step, callSteps.at({supertype, called}));
}

void Chains::addCall(VirtualCall call) {
  auto [index, isNew] = callSteps.try_emplace(call, found.size());
  uint32_t step = index->second;
  allLinks.push_back({current, current, step});
  if (!isNew)
    return;
  found.push_back({.previous = current});
  auto [type, called] = call;
  callsByReceiver[type].push_back(called);
  for (Class *receiver : reachability.instantiatedSubtypes(*type))
    if (auto instances = instanceSteps.find(receiver); instances != instanceSteps.end())
      addTarget(*receiver, *called, instances->second, step);
}

void Chains::addTarget(Class &receiver, Method &called, uint32_t instances, uint32_t call) {
  const Method &target = heap.program().select(receiver, called);
  if (!reachability.isReachable(target))
    return;
  virtualTargets.insert(&target);
  auto [index, isNew] = indices.try_emplace(&target, found.size());
  allLinks.push_back({instances, call, index->second});
  if (!isNew)
    return;
  std::optional<uint32_t> caller = found[call].previous;
  if (call > instances)
    found.push_back({.fact = target, .previous = caller, .partner = instances});
  else
    found.push_back({.fact = target, .previous = instances, .partner = caller});
}

void Chains::expandAll() {
  for (; current < found.size(); ++current) {
    Cause fact = found[current].fact;
    if (fact.method)
      expand(*fact.method);
    else if (fact.object)
      expand(*fact.object);
    if (auto caused = effects.find(keyOf(fact)); caused != effects.end()) {
      for (Class *type : caused->second.instances)
        addInstances(*type);
      for (VirtualCall call : caused->second.calls)
        addCall(call);
    }
  }
}

void Chains::follow(const Method *method) {
  if (method && reachability.isReachable(*method))
    add(*method, current);
}

void Chains::follow(const Object *object) {
  if (object && reachability.isInImage(*object))
    add(*object, current);
}

void Chains::followInitializers(const Class &type) {
  follow(type.initializer());
  for (Class *first : type.initializedFirst())
    followInitializers(*first);
}

void Chains::expand(const Method &method) {
  for (ir::Block *block : reachability.function(method).blocks)
    for (ir::Instruction *instruction :
         llvm::concat<ir::Instruction *>(block->phis, block->instructions))
      expand(*instruction);
}

void Chains::expand(const ir::Instruction &instruction) {
  using ir::Op;
  for (ir::Instruction *operand : instruction.operands)
    follow(operand->resolved()->constantObject());
  if (instruction.op == Op::Call) {
    follow(instruction.method);
  } else if (instruction.op == Op::CallVirtual) {
    addCall({instruction.classType, instruction.method});
  } else if (instruction.op == Op::Initialize) {
    followInitializers(*instruction.classType);
  } else if (instruction.op == Op::New || instruction.op == Op::NewArray) {
    addInstances(*instruction.classType);
    follow(heap.findMirror(*instruction.classType));
  } else if (instruction.field && instruction.field->isStatic()) {
    follow(heap.findStatics(*instruction.field->owner));
  }
}

/// The addresses of code in an object are left to the causes. A rule has put them there, and a
/// chain through its tables would hide the rule.
void Chains::expand(const Object &object) {
  Class &type = *object.type;
  addInstances(type);
  if (type.isArray() && !type.component->isPrimitive())
    for (int32_t i = 0; i < object.length(); ++i)
      follow(object.element(i).asObject());
  for (Field *field : object.staticsOf ? object.staticsOf->fields : type.referenceFields)
    if (field->kind == Kind::Reference && field->isStatic() == (object.staticsOf != nullptr) &&
        !field->isReset() && reachability.isRead(*field))
      follow(object.get(*field).asObject());
}

std::optional<uint32_t> Chains::firstInstanceOf(const Class &type) const {
  auto instances = instanceSteps.find(&type);
  return instances == instanceSteps.end() ? std::nullopt : found[instances->second].previous;
}

const Class *Chains::classOf(uint32_t step) const {
  Cause fact = found[step].fact;
  if (fact.method)
    return fact.method->owner;
  if (fact.object)
    return fact.object->mirrored ? fact.object->mirrored : fact.object->staticsOf;
  return found[step].instancesOf;
}

/// Empty if the chain of the step shows that already.
std::string Chains::describePartner(uint32_t step, uint32_t partner) const {
  bool isInstance = found[partner].instancesOf;
  uint32_t source = isInstance ? found[partner].previous.value_or(partner) : partner;
  for (std::optional<uint32_t> above = step; above; above = found[*above].previous)
    if (above == source)
      return "";
  Cause fact = found[source].fact;
  std::string origin = fact.method
                           ? toUtf8((fact.method->owner->name + "." + fact.method->name).str())
                           : describeAlone(source);
  if (!isInstance)
    return fact.root ? origin : "called by " + origin;
  std::string receiver = "on " + describeAlone(partner);
  if (fact.method)
    return receiver + " from " + origin;
  return receiver + (fact.root ? ": " + origin : " in the image");
}

std::string Chains::describe(uint32_t step) const {
  std::optional<uint32_t> partner = found[step].partner;
  std::string note = partner ? describePartner(step, *partner) : "";
  return describeAlone(step) + (note.empty() ? "" : "  (" + note + ")");
}

std::string Chains::describeAlone(uint32_t step) const {
  if (const Class *type = found[step].instancesOf)
    return "an instance of " + toUtf8(type->name);
  Cause fact = found[step].fact;
  if (fact.root)
    return fact.root;
  // A step may quote a string of any length.
  constexpr size_t longestLine = 300;
  std::string line =
      fact.method ? "method " + fact.method->fullName() : ir::describe(fact.object, heap);
  return toUtf8(fact.method || line.size() <= longestLine ? line
                                                          : line.substr(0, longestLine) + "...");
}

void Chains::print(uint32_t last, llvm::raw_ostream &out) const {
  SmallVector<uint32_t> chain;
  for (std::optional<uint32_t> step = last; step; step = found[*step].previous)
    chain.push_back(*step);
  for (uint32_t step : llvm::reverse(chain))
    out << "  " << describe(step) << '\n';
}

} // namespace jaot
