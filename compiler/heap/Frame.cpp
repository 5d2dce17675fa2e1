#include "heap/Frame.h"

#include "heap/Arithmetic.h"

namespace jaot {

using enum Opcode;

Frame::Frame(Interpreter &interpreter, Method &method, Value *locals)
    : interpreter(interpreter), heap(interpreter.heap), program(interpreter.program),
      method(method), code(*method.body.decoded), pool(*method.body.pool), locals(locals),
      top(locals + method.body.maxLocals) {}

Value Frame::run() {
  for (;;) {
    size_t current = next++;
    const Bytecode &instruction = code.instructions[current];
    if (isBetween(instruction.opcode, Ireturn, Return))
      return method.result == Kind::Void ? Value() : popNarrowed(method.result);
    if (interpreter.stepsLeft-- == 0)
      return interpreter.abort("it runs too long");
    execute(instruction);
    if (interpreter.isUnwinding() && !enterHandler(current))
      return {};
  }
}

bool Frame::enterHandler(size_t thrower) {
  if (interpreter.aborted)
    return false;
  for (const Handler &handler : code.handlers) {
    if (thrower < handler.start || thrower >= handler.end)
      continue;
    if (handler.catchType != 0) {
      Resolved<Class> caught = program.resolveClass(pool, handler.catchType);
      if (!caught || !interpreter.exception->type->isSubtypeOf(*caught))
        continue;
    }
    top = locals + method.body.maxLocals;
    push(Kind::Reference, std::exchange(interpreter.exception, nullptr));
    next = handler.target;
    return true;
  }
  return false;
}

/// javac narrows what it stores and returns, but the JVM does not rely on that.
Value Frame::popNarrowed(Kind kind) {
  return kind < Kind::Int ? convert(Kind::Int, kind, pop(kind)) : pop(kind);
}

Object *Frame::popObject() {
  Object *object = pop(Kind::Reference).asObject();
  if (!object)
    interpreter.abort("it dereferences null");
  return object;
}

template <typename T> T *Frame::orAbort(Resolved<T> resolved) {
  if (!resolved)
    interpreter.abort("it throws " + resolved.error->className + ": " + resolved.error->message);
  return resolved.target;
}

void Frame::execute(const Bytecode &instruction) {
  Opcode opcode = instruction.opcode;
  switch (opcode) {
  case Nop:
    return;
  case AconstNull:
    return push(Kind::Reference, {});
  case Lconst0:
  case Lconst1:
    return push(Kind::Long, static_cast<int64_t>(opcode - Lconst0));
  case Fconst0:
  case Fconst1:
  case Fconst2:
    return push(Kind::Float, static_cast<float>(opcode - Fconst0));
  case Dconst0:
  case Dconst1:
    return push(Kind::Double, static_cast<double>(opcode - Dconst0));
  case Sipush:
    return push(Kind::Int, instruction.operand);
  case Ldc:
    return loadConstant(instruction);
  case Iload:
  case Lload:
  case Fload:
  case Dload:
  case Aload:
    return push(opcodeKinds[opcode - Iload], locals[instruction.operand]);
  case Istore:
  case Lstore:
  case Fstore:
  case Dstore:
  case Astore:
    locals[instruction.operand] = pop(opcodeKinds[opcode - Istore]);
    return;
  case Iinc:
    locals[instruction.operand] =
        evaluate(Arithmetic::Add, Kind::Int, locals[instruction.operand], instruction.extra);
    return;
  case Pop:
  case Pop2:
    top -= 1 + (opcode - Pop);
    return;
  case Swap:
    return std::swap(top[-1], top[-2]);
  case Getstatic:
  case Putstatic:
  case Getfield:
  case Putfield:
    return accessField(instruction);
  case Invokevirtual:
  case Invokespecial:
  case Invokestatic:
  case Invokeinterface:
  case Invokedynamic:
    return invoke(instruction);
  case New:
  case Anewarray:
  case Multianewarray:
  case Checkcast:
  case Instanceof:
    return useClass(instruction);
  case Newarray: {
    Class &type = program.arrayOf(program.primitive(static_cast<Kind>(instruction.operand)));
    return push(Kind::Reference, newArray(type, pop(Kind::Int)));
  }
  case Arraylength:
    if (Object *array = popObject())
      push(Kind::Int,
           array->type->isArray() ? array->length() : interpreter.abort("it expects an array"));
    return;
  case Athrow:
    if (interpreter.watcher())
      interpreter.abort("it throws");
    else
      interpreter.exception = popObject();
    return;
  case Monitorenter:
  case Monitorexit:
    // The build runs Java code on one thread, so a lock is always free.
    popObject();
    return;
  default:
    break;
  }
  if (isBetween(opcode, Iaload, Saload))
    accessElement(opcodeKinds[opcode - Iaload], false);
  else if (isBetween(opcode, Iastore, Sastore))
    accessElement(opcodeKinds[opcode - Iastore], true);
  else if (isBetween(opcode, Dup, Dup2X2))
    duplicate(1 + (opcode - Dup) / 3, (opcode - Dup) % 3);
  else if (isBetween(opcode, Iadd, Dcmpg))
    compute(opcode);
  else
    branch(instruction);
}

void Frame::duplicate(unsigned count, unsigned under) {
  std::copy_backward(top - count - under, top, top + count);
  std::copy_n(top, count, top - count - under);
  top += count;
}

void Frame::compute(Opcode opcode) {
  if (isBetween(opcode, Ineg, Dneg)) {
    Kind kind = opcodeKinds[opcode - Ineg];
    push(kind, negate(kind, pop(kind)));
  } else if (isBetween(opcode, I2l, I2s)) {
    auto [from, to] = conversionOf(opcode);
    push(to, convert(from, to, pop(from)));
  } else if (opcode >= Lcmp) {
    Kind kind = opcodeKinds[1 + (opcode - Lcmp + 1) / 2];
    Value right = pop(kind);
    push(Kind::Int, compare(kind, pop(kind), right, opcode == Fcmpl || opcode == Dcmpl ? -1 : 1));
  } else {
    auto [arithmetic, kind] = arithmeticOf(opcode);
    Value right = pop(isBetween(opcode, Ishl, Lushr) ? Kind::Int : kind);
    bool divides = arithmetic == Arithmetic::Div || arithmetic == Arithmetic::Rem;
    if (divides && kind <= Kind::Long && right.bits == 0)
      interpreter.abort("it divides by zero");
    else
      push(kind, evaluate(arithmetic, kind, pop(kind), right));
  }
}

void Frame::branch(const Bytecode &instruction) {
  Opcode opcode = instruction.opcode;
  auto jumpIf = [&](unsigned condition, Value right) {
    if (holds(static_cast<Condition>(condition), pop(Kind::Int), right))
      next = instruction.operand;
  };
  if (isBetween(opcode, Ifeq, Ifle)) {
    jumpIf(opcode - Ifeq, {});
  } else if (isBetween(opcode, IfIcmpeq, IfAcmpne)) {
    jumpIf((opcode - IfIcmpeq) % 6, pop(Kind::Int));
  } else if (isBetween(opcode, Ifnull, Ifnonnull)) {
    jumpIf(opcode - Ifnull, {});
  } else if (opcode == Ret) {
    next = locals[instruction.operand].asInt();
  } else if (opcode == Lookupswitch) {
    int32_t key = pop(Kind::Int).asInt();
    const std::vector<SwitchCase> &cases = code.switches[instruction.extra];
    auto found = llvm::partition_point(cases, [&](SwitchCase each) { return each.key < key; });
    next = found != cases.end() && found->key == key ? found->target : instruction.operand;
  } else {
    if (opcode == Jsr)
      push(Kind::Int, static_cast<int32_t>(next));
    next = instruction.operand;
  }
}

void Frame::loadConstant(const Bytecode &instruction) {
  if (auto [kind, value] = heap.literal(pool.constants, instruction.operand); kind != Kind::Void)
    push(kind, value);
  else if (pool.constants.tag(instruction.operand) != Tag::Class)
    invoke(instruction);
  else if (Class *type = orAbort(program.resolveClass(pool, instruction.operand)))
    push(Kind::Reference, &heap.mirror(*type));
}

void Frame::accessElement(Kind kind, bool isStore) {
  Value value = isStore ? pop(kind) : Value();
  int32_t index = pop(Kind::Int).asInt();
  Object *array = popObject();
  Purity *watcher = interpreter.watcher();
  if (!array || (watcher && !interpreter.passes(watcher->checkElement(*array, kind, isStore))))
    return;
  if (index < 0 || index >= array->length())
    interpreter.abort("it indexes outside an array");
  else if (!isStore)
    push(kind, array->element(index));
  else if (kind == Kind::Reference && value.asObject() &&
           !value.asObject()->type->isSubtypeOf(*array->type->component))
    interpreter.abort("it stores the wrong type in an array");
  else
    heap.setElement(*array, index, value);
}

void Frame::accessField(const Bytecode &instruction) {
  Field *field = orAbort(program.resolveField(method, instruction));
  if (!field)
    return;
  bool isStore = instruction.opcode == Putstatic || instruction.opcode == Putfield;
  Class &owner = *field->owner;
  if ((field->imageValue == ImageValue::RunTimeOnly && !isStore && !interpreter.isBooting) ||
      (owner.origin == Origin::Application && field->info && !interpreter.purity)) {
    interpreter.abort("it uses " + field->fullName());
    return;
  }
  if (field->isStatic()) {
    if (!interpreter.initialize(owner) || (!isStore && !interpreter.isAssignedInTime(*field)))
      return;
    if (isStore)
      interpreter.assignedStatics.insert(field);
  }
  Value value = isStore ? popNarrowed(field->kind) : Value();
  Object *object = field->isStatic() ? &heap.statics(owner) : popObject();
  if (!object)
    return;
  if (Purity *watcher = interpreter.watcher();
      watcher && !interpreter.passes(isStore ? watcher->checkStore(*field, *object, value)
                                             : watcher->checkLoad(*field, *object)))
    return;
  if (isStore)
    heap.set(*object, *field, value);
  else
    push(field->kind, object->get(*field));
}

void Frame::invoke(const Bytecode &instruction) {
  CallTarget *call = orAbort(program.resolveCall(method, instruction));
  if (!call)
    return;
  Method *target = call->method;
  if (target->isStatic() && !interpreter.initialize(*target->owner))
    return;
  top -= target->parameterSlots;
  if (!target->isStatic()) {
    Object *receiver = top->asObject();
    if (!receiver) {
      interpreter.abort("it calls " + target->name + " on null");
      return;
    }
    if (interpreter.watcher() &&
        !receiver->type->isSubtypeOf(call->receiver ? *call->receiver : *target->owner)) {
      interpreter.abort("it calls " + target->name + " on a " + receiver->type->name);
      return;
    }
    if (call->receiver)
      target = &program.select(*receiver->type, *target);
  }
  push(target->result, interpreter.invoke(*target, top));
}

void Frame::useClass(const Bytecode &instruction) {
  Class *type = orAbort(program.resolveClass(pool, instruction.operand));
  if (!type)
    return;
  switch (instruction.opcode) {
  case New:
    if (type->is(AccAbstract) || type->isInterface() || type->isArray())
      interpreter.abort("it instantiates " + type->name);
    else if (interpreter.initialize(*type) && interpreter.mayAllocate(*type, type->instanceSize))
      push(Kind::Reference, &heap.newInstance(*type));
    return;
  case Anewarray:
    return push(Kind::Reference, newArray(program.arrayOf(*type), pop(Kind::Int)));
  case Multianewarray:
    top -= instruction.extra;
    return push(Kind::Reference, newArray(*type, ArrayRef(top, top + instruction.extra)));
  case Checkcast:
    if (Object *object = top[-1].asObject(); object && !object->type->isSubtypeOf(*type))
      interpreter.abort("it casts " + object->type->name + " to " + type->name);
    return;
  default: {
    Object *object = pop(Kind::Reference).asObject();
    return push(Kind::Int, object && object->type->isSubtypeOf(*type));
  }
  }
}

Object *Frame::newArray(Class &type, ArrayRef<Value> lengths) {
  // A negative length throws even if an earlier one is zero.
  if (llvm::any_of(lengths, [](Value each) { return each.asInt() < 0; }))
    return interpreter.abort("it makes an array of negative length").asObject();
  int32_t length = lengths.front().asInt();
  Object *array = interpreter.newArray(type, length);
  for (int32_t i = 0; lengths.size() > 1 && i < length && !interpreter.aborted; ++i)
    heap.setElement(*array, i, newArray(*type.component, lengths.drop_front()));
  return array;
}

Value Interpreter::runBytecode(Method &method, Value *slots) {
  return Frame(*this, method, slots).run();
}

} // namespace jaot
