#include "reach/Chains.h"

#include "ir/Printer.h"

namespace jaot {

Chains::Chains(const Reachability &reachability, Heap &heap, const Method *start)
    : reachability(reachability), heap(heap) {
  if (start && reachability.isReachable(*start)) {
    add("the program starts", std::nullopt);
    indices[start] = 0;
    expand(*start);
    expandAll();
  }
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

void Chains::add(Cause fact, std::optional<uint32_t> previous) {
  if (indices.try_emplace(keyOf(fact), found.size()).second)
    found.push_back({fact, previous});
}

void Chains::addThroughCauses(Cause fact) {
  SmallVector<Cause> missing;
  for (; !fact.root && !indices.contains(keyOf(fact)); fact = reachability.causeOf(fact))
    missing.push_back(fact);
  add(fact, std::nullopt);
  for (Cause next : llvm::reverse(missing))
    add(next, findStep(std::exchange(fact, next)));
  expandAll();
}

void Chains::expandAll() {
  for (; current < found.size(); ++current) {
    Cause fact = found[current].fact;
    if (fact.method)
      expand(*fact.method);
    else if (fact.object)
      expand(*fact.object);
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
  if (!initialized.insert(&type).second)
    return;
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
    if (virtualCalls.insert({instruction.classType, instruction.method}).second)
      for (Class *receiver : reachability.instantiatedSubtypes(*instruction.classType))
        follow(&heap.program().select(*receiver, *instruction.method));
  } else if (instruction.op == Op::Initialize) {
    followInitializers(*instruction.classType);
  } else if (instruction.op == Op::New || instruction.op == Op::NewArray) {
    instances.try_emplace(instruction.classType, current);
    follow(heap.findMirror(*instruction.classType));
  } else if (instruction.field && instruction.field->isStatic()) {
    follow(heap.findStatics(*instruction.field->owner));
  }
}

void Chains::expand(const Object &object) {
  const Class &type = *object.type;
  instances.try_emplace(&type, current);
  if (type.isArray() && !type.component->isPrimitive())
    for (int32_t i = 0; i < object.length(); ++i)
      follow(object.element(i).asObject());
  for (Field *field : object.staticsOf ? object.staticsOf->fields : type.referenceFields)
    if (field->kind == Kind::Reference && field->isStatic() == (object.staticsOf != nullptr) &&
        !field->isReset() && reachability.isRead(*field))
      follow(object.get(*field).asObject());
  // A mirror has the address of its initialiser, which only a use of the class runs.
  if (!object.mirrored)
    for (const Address &address : heap.addressesIn(object))
      follow(dyn_cast<Method *>(address.target));
}

std::optional<uint32_t> Chains::firstInstanceOf(const Class &type) const {
  auto first = instances.find(&type);
  return first == instances.end() ? std::nullopt : std::optional(first->second);
}

std::string Chains::describe(uint32_t step) const {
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
