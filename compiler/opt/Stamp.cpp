#include "opt/Stamp.h"

namespace jaot::opt {

using ir::Op;

/// The verifier lets any object pass as an interface, so only a declared class is a promise.
static Class *promisedBy(Class *declared) {
  const Class *element = declared;
  while (element && element->isArray())
    element = element->component;
  return element && !element->isInterface() ? declared : nullptr;
}

static Class *promisedBy(StringRef descriptor, const Program &program) {
  return promisedBy(program.findLoaded(classNameOf(descriptor)));
}

static Stamp stampOfParameter(const Method &method, int32_t position, const Program &program) {
  if (!method.isStatic() && position-- == 0)
    return {.type = method.owner, .isNonNull = true};
  return {promisedBy(Signature(method.descriptor).parameters[position], program)};
}

Stamp stampOf(const ir::Instruction &value, const ir::Function &function, const Program &program) {
  switch (value.op) {
  case Op::Constant:
    return value.isNull() ? Stamp() : Stamp{value.constantObject()->type, true, true};
  case Op::New:
  case Op::NewArray:
    return {value.classType, true, true};
  case Op::Caught:
  case Op::GetClass:
    return {.isNonNull = true};
  case Op::Parameter:
    return stampOfParameter(function.method, value.value.asInt(), program);
  case Op::Load:
    return {promisedBy(value.field->descriptor, program)};
  case Op::LoadElement: {
    const ir::Instruction &array = *value.operand(0);
    Class *type = array.op == Op::LoadElement ? nullptr : stampOf(array, function, program).type;
    return {type ? type->component : nullptr};
  }
  case Op::Call:
  case Op::CallVirtual:
    return {promisedBy(Signature(value.method->descriptor).result, program)};
  case Op::Cast:
  case Op::Refine: {
    Stamp stamp = stampOf(*withoutCasts(value.operand(0)), function, program);
    return stamp.isWithin(*value.classType) ? stamp
                                            : Stamp{value.classType, false, stamp.isNonNull};
  }
  default:
    return {};
  }
}

ir::Instruction *withoutCasts(ir::Instruction *value) {
  while (value->op == Op::Cast || value->op == Op::Refine)
    value = value->operand(0);
  return value;
}

} // namespace jaot::opt
