#include "opt/TypeFlow.h"

namespace jaot::opt {

using ir::Instruction;
using ir::Op;

TypeFlow::TypeFlow(ArrayRef<Method *> roots, Heap &heap, const Reachability &reachability)
    : heap(heap), program(heap.program()), reachability(reachability) {
  entries.assign(roots.begin(), roots.end());
  seedImage();
  for (Method *entry : entries)
    callFromOutside(*entry);
  drain();
  for (Method *method :
       reachability.openness.isOpen ? reachability.methods() : ArrayRef<Method *>())
    if (reachability.isPredicted(*method) && !isCalled(*method)) {
      likelyEntries.push_back(method);
      callFromOutside(*method);
      drain();
    }
  isOver = true;
  visited = nullptr;
  for (auto &[key, dispatch] : dispatches)
    llvm::erase_if(dispatch->targets, [&](Target &each) { return !isCalled(*each.method); });
}

void TypeFlow::drain() {
  for (; !queue.empty(); queue.pop_front())
    visit(*queue.front());
}

void TypeFlow::seedImage() {
  for (Object *object : reachability.objects()) {
    for (const Address &address : heap.addressesIn(*object))
      if (auto *method = dyn_cast<Method *>(address.target);
          method && reachability.isReachable(*method))
        entries.push_back(method);
    Class *owner = object->staticsOf;
    for (Field *field : owner ? owner->fields : object->type->referenceFields)
      if (field->kind == Kind::Reference && field->isStatic() == (owner != nullptr) &&
          !field->isReset() && reachability.isRead(*field))
        if (Object *value = object->get(*field).asObject())
          grow(nodeFor(*field), Stamp::exactly(*value->type));
  }
}

void TypeFlow::callFromOutside(Method &method) {
  SmallVector<Stamp, 8> arguments;
  for (Node &parameter : calleeFor(method).parameters)
    arguments.push_back(promisedBy(parameter.hint));
  call(method, arguments);
}

Class *declaredClass(const Program &program, StringRef descriptor) {
  return kindOf(descriptor) == Kind::Reference ? program.findLoaded(classNameOf(descriptor))
                                               : nullptr;
}

/// The verifier lets any object pass as an interface, so only a declared class is a promise.
static bool isPromise(const Class *declaredType) {
  while (declaredType && declaredType->isArray())
    declaredType = declaredType->component;
  return declaredType && !declaredType->isInterface();
}

Stamp StampSource::promisedBy(Class *declaredType) const {
  return (isPromise(declaredType) ? ofInstances(*declaredType) : Stamp::within(nullptr)).orNull();
}

Stamp anyInstanceOf(Class &type) {
  const Class &element = type.element();
  return element.isPrimitive() || element.is(AccFinal) ? Stamp::exactly(type)
                                                       : Stamp::within(&type);
}

Stamp TypeFlow::ofInstances(Class &type) const {
  if (type.isArray())
    return anyInstanceOf(type);
  ArrayRef<Class *> subtypes = reachability.instantiatedSubtypes(type);
  if (subtypes.empty())
    return {};
  return subtypes.size() == 1 && subtypes[0] == &type ? Stamp::exactly(type) : Stamp::within(&type);
}

TypeFlow::Callee &TypeFlow::calleeFor(Method &method) {
  std::unique_ptr<Callee> &callee = callees[&method];
  if (!callee) {
    callee = std::make_unique<Callee>(Callee{method});
    Signature signature(method.descriptor);
    if (!method.isStatic())
      callee->parameters.push_back({.hint = method.owner});
    for (StringRef descriptor : signature.parameters)
      callee->parameters.push_back({.hint = declared(descriptor)});
    callee->result.hint = declared(signature.result);
  }
  return *callee;
}

TypeFlow::Node TypeFlow::firstNodeOf(Field &field) const {
  Class *type = declared(field.descriptor);
  return {reachability.isOpen(field) ? promisedBy(type) : Stamp::null(), type};
}

TypeFlow::Node &TypeFlow::nodeFor(Field &field) {
  std::unique_ptr<Node> &node = fields[&field];
  if (!node)
    node = std::make_unique<Node>(firstNodeOf(field));
  return *node;
}

std::vector<TypeFlow::Target> TypeFlow::select(ArrayRef<Class *> receivers, Method &method) {
  llvm::MapVector<Method *, SmallVector<Class *, 1>> groups;
  for (Class *receiver : receivers)
    if (Method *selected =
            isOver ? program.peekSelection(*receiver, method) : &program.select(*receiver, method))
      groups[selected].push_back(receiver);
  std::vector<Target> targets;
  // A call whose own method was found to be dead may name a bound that no live call has.
  for (auto &[selected, classes] : groups)
    if (visited ? reachability.isReachable(*selected) : isCalled(*selected))
      targets.push_back({selected, std::move(classes)});
  return targets;
}

Stamp TypeFlow::resultOf(const Method &method) const {
  auto found = callees.find(&method);
  return found == callees.end() ? Stamp() : found->second->result.stamp;
}

TypeFlow::Dispatch &TypeFlow::lateDispatchFor(Class &bound, Method &method) {
  if (auto found = dispatches.find({&bound, &method}); found != dispatches.end())
    return *found->second;
  std::lock_guard lock(lateMutex);
  std::unique_ptr<Dispatch> &late = lateDispatches[{&bound, &method}];
  if (!late) {
    late = std::make_unique<Dispatch>();
    late->targets = select(reachability.instantiatedSubtypes(bound), method);
    late->result.hint = declared(Signature(method.descriptor).result);
    for (const Target &target : late->targets)
      grow(late->result, resultOf(*target.method));
  }
  return *late;
}

TypeFlow::Dispatch &TypeFlow::dispatchFor(Class &bound, Method &method) {
  if (isOver)
    return lateDispatchFor(bound, method);
  std::unique_ptr<Dispatch> &slot = dispatches[{&bound, &method}];
  if (slot)
    return *slot;
  slot = std::make_unique<Dispatch>();
  Dispatch &dispatch = *slot;
  dispatch.targets = select(reachability.instantiatedSubtypes(bound), method);
  for (const Node &parameter : calleeFor(method).parameters)
    dispatch.arguments.push_back({.hint = parameter.hint});
  dispatch.result.hint = calleeFor(method).result.hint;
  for (const Target &target : dispatch.targets) {
    Callee &callee = calleeFor(*target.method);
    callee.dispatches.push_back(&dispatch);
    grow(dispatch.result, callee.result.stamp);
  }
  return dispatch;
}

Class &TypeFlow::boundOf(const Instruction &virtualCall, const Stamp &receiver) {
  Class *bound = receiver.bound();
  // Array classes are not tracked one by one.
  bool isNarrower = bound && !bound->isArray() && bound->isSubtypeOf(*virtualCall.classType);
  return isNarrower ? *bound : *virtualCall.classType;
}

ArrayRef<TypeFlow::Target> TypeFlow::targetsOf(const Instruction &virtualCall,
                                               const Stamp &receiver) {
  if (!receiver.isListed())
    return dispatchFor(boundOf(virtualCall, receiver), *virtualCall.method).targets;
  Stamp passing = receiver.narrowed(*virtualCall.classType, {});
  static thread_local std::vector<Target> listedTargets;
  return listedTargets = select(passing.classes(), *virtualCall.method);
}

bool TypeFlow::isCalled(const Method &method) const {
  auto found = callees.find(&method);
  return found != callees.end() && found->second->isCalled;
}

const Stamp &TypeFlow::read(Node &node) {
  if (visited && (node.readers.empty() || node.readers.back() != visited))
    node.readers.push_back(visited);
  return node.stamp;
}

bool TypeFlow::grow(Node &node, const Stamp &stamp) {
  bool needsNarrowing = isPromise(node.hint) && !stamp.isWithin(*node.hint);
  if (!node.stamp.join(needsNarrowing ? stamp.narrowed(*node.hint, ofInstances(*node.hint)) : stamp,
                       node.hint))
    return false;
  for (Callee *reader : std::exchange(node.readers, {}))
    enqueue(*reader);
  return true;
}

void TypeFlow::enqueue(Callee &callee) {
  if (!std::exchange(callee.isQueued, true))
    queue.push_back(&callee);
}

Stamp TypeFlow::ofField(Field &field) {
  if (!isOver)
    return read(nodeFor(field));
  auto found = fields.find(&field);
  return found == fields.end() ? firstNodeOf(field).stamp : found->second->stamp;
}

Stamp TypeFlow::ofParameter(Method &method, size_t position) {
  auto found = callees.find(&method);
  Stamp stamp = found == callees.end() ? Stamp() : found->second->parameters[position].stamp;
  return position == 0 && !method.isStatic() ? stamp.orNull(false) : stamp;
}

Stamp TypeFlow::ofResult(Method &method) {
  Stamp stamp = isOver ? resultOf(method) : read(calleeFor(method).result);
  return method.boxedField ? stamp.orNull(false) : stamp;
}

Stamp TypeFlow::ofResult(const Instruction &virtualCall, const Stamp &receiver) {
  if (!receiver.isListed())
    return read(dispatchFor(boundOf(virtualCall, receiver), *virtualCall.method).result);
  Stamp result;
  StringRef descriptor = virtualCall.method->descriptor;
  Class *hint =
      isOver ? declared(Signature(descriptor).result) : calleeFor(*virtualCall.method).result.hint;
  for (const Target &target : targetsOf(virtualCall, receiver))
    result.join(ofResult(*target.method), hint);
  return result;
}

void TypeFlow::call(Method &method, ArrayRef<Stamp> arguments) {
  if (!reachability.isReachable(method))
    return;
  Callee &callee = calleeFor(method);
  bool changed = !std::exchange(callee.isCalled, true);
  for (auto [parameter, argument] : llvm::zip(callee.parameters, arguments))
    changed |= grow(parameter, argument);
  if (changed)
    enqueue(callee);
}

void TypeFlow::callVirtual(const Instruction &instruction, llvm::MutableArrayRef<Stamp> arguments) {
  Stamp receiver = arguments[0];
  if (receiver.isListed()) {
    for (const Target &target : targetsOf(instruction, receiver))
      for (Class *type : target.receivers) {
        arguments[0] = Stamp::exactly(*type);
        call(*target.method, arguments);
      }
    return;
  }
  Class &bound = boundOf(instruction, receiver);
  Dispatch &dispatch = dispatchFor(bound, *instruction.method);
  bool changed = !std::exchange(dispatch.isCalled, true);
  for (size_t i = 1; i < arguments.size(); ++i) {
    changed |= grow(dispatch.arguments[i], arguments[i]);
    arguments[i] = dispatch.arguments[i].stamp;
  }
  if (!changed)
    return;
  for (const Target &target : dispatch.targets) {
    Class &owner = *target.method->owner;
    arguments[0] = ofInstances(bound.isSubtypeOf(owner) ? bound : owner);
    call(*target.method, arguments);
  }
}

void TypeFlow::visit(Callee &callee) {
  visited = &callee;
  callee.isQueued = false;
  const ir::Function &function = reachability.function(callee.method);
  Stamps stamps(function, *this);
  for (ir::Block *block : function.blocks)
    for (Instruction *instruction : block->instructions) {
      if (instruction->op == Op::Store && instruction->kind == Kind::Reference) {
        grow(nodeFor(*instruction->field), stamps[instruction->operands.back()]);
      } else if (instruction->op == Op::Return && callee.method.result == Kind::Reference) {
        if (grow(callee.result, stamps[instruction->operand(0)]))
          for (Dispatch *dispatch : callee.dispatches)
            grow(dispatch->result, callee.result.stamp);
      } else if (instruction->op == Op::Call || instruction->op == Op::CallVirtual) {
        SmallVector<Stamp, 8> arguments;
        for (Instruction *operand : instruction->operands)
          arguments.push_back(stamps[operand]);
        if (instruction->op == Op::Call)
          call(*instruction->method, arguments);
        else
          callVirtual(*instruction, arguments);
      }
    }
}

Stamps::Stamps(const ir::Function &function, StampSource &flow)
    : function(function), flow(flow), stamps(function.instructionCount()) {
  auto joinInputs = [&](Instruction *phi) {
    bool changed = false;
    if (phi->type == Kind::Reference)
      for (Instruction *operand : phi->operands)
        changed |= stamps[phi->id].join(stamps[operand->resolved()->id]);
    return changed;
  };
  for (bool changed = true; std::exchange(changed, false);) {
    for (ir::Block *block : function.blocks) {
      llvm::for_each(block->phis, joinInputs);
      for (Instruction *instruction : block->instructions)
        refresh(*instruction);
    }
    for (ir::Block *block : function.blocks)
      for (Instruction *phi : block->phis)
        changed |= joinInputs(phi);
  }
}

void Stamps::refresh(const Instruction &value) {
  if (value.type == Kind::Reference)
    stamps[value.id] = compute(value);
}

Stamp Stamps::compute(const Instruction &value) {
  auto operand = [&] { return stamps[value.operand(0)->id]; };
  switch (value.op) {
  case Op::Constant:
    return value.isNull() ? Stamp::null() : Stamp::exactly(*value.constantObject()->type);
  case Op::New:
  case Op::NewArray:
    return Stamp::exactly(*value.classType);
  case Op::Caught:
  case Op::GetClass:
    return Stamp::within(nullptr);
  case Op::Parameter:
    return flow.ofParameter(function.method, value.value.asInt());
  case Op::Load:
    return flow.ofField(*value.field);
  case Op::LoadElement: {
    if (operand().hasNoObjects())
      return {};
    Class *array = operand().bound();
    return (array && array->isArray() && !array->component->isPrimitive()
                ? flow.ofInstances(*array->component)
                : Stamp::within(nullptr))
        .orNull();
  }
  case Op::Call:
    return flow.ofResult(*value.method);
  case Op::CallVirtual:
    return flow.ofResult(value, operand());
  case Op::Cast:
  case Op::Refine:
    return value.isExact ? Stamp::exactly(*value.classType)
                         : operand().narrowed(*value.classType, flow.ofInstances(*value.classType));
  default:
    return Stamp::within(nullptr).orNull();
  }
}

Instruction *withoutCasts(Instruction *value) {
  while (value->op == Op::Cast || value->op == Op::Refine)
    value = value->operand(0);
  return value;
}

} // namespace jaot::opt
