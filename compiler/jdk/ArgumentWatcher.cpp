#include "jdk/ArgumentWatcher.h"

namespace jaot::jdk {

void ArgumentWatcher::watch(Method &method, size_t parameter, Listener listener) {
  add({&method, parameter, listeners.size()});
  listeners.push_back(std::move(listener));
}

void ArgumentWatcher::add(const Watch &watch) {
  if (llvm::none_of(watches, [&](const Watch &other) {
        return other.method == watch.method && other.parameter == watch.parameter &&
               other.listener == watch.listener;
      }))
    watches.push_back(watch);
}

void ArgumentWatcher::onInstruction(Method &method, ir::Instruction &instruction) {
  if (instruction.op == ir::Op::Call || instruction.op == ir::Op::CallVirtual)
    callsByName[instruction.method->name].push_back({&method, &instruction});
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

void ArgumentWatcher::afterRound() {
  // Tracing adds watches.
  for (size_t i = 0; i < watches.size(); ++i) { // NOLINT(modernize-loop-convert)
    Watch watch = watches[i];
    ArrayRef<Call> calls = callsByName[watch.method->name];
    watches[i].callsSeen = calls.size();
    for (const Call &call : calls.drop_front(watch.callsSeen))
      if (canReach(*call.instruction, *watch.method))
        trace(*call.caller, *call.instruction->operand(watch.parameter), watch.listener);
  }
}

void ArgumentWatcher::trace(Method &caller, ir::Instruction &argument, size_t listener) {
  llvm::SmallSetVector<ir::Instruction *, 4> values;
  values.insert(&argument);
  for (size_t i = 0; i < values.size(); ++i) {
    ir::Instruction &value = *values[i];
    if (value.op == ir::Op::Phi) {
      for (ir::Instruction *operand : value.operands)
        values.insert(operand->resolved());
    } else if (value.op == ir::Op::Parameter) {
      add({&caller, static_cast<size_t>(value.value.asInt()), listener});
    } else if (!value.isNull()) {
      listeners[listener](value.isConstant() ? std::optional(value.value) : std::nullopt, caller);
    }
  }
}

} // namespace jaot::jdk
