// The half of the IR builder that translates straight-line instructions.

#include "ir/Builder.h"

#include "ir/FlowBuilder.h"
#include "ir/Loans.h"
#include "model/WorkingOn.h"
#include "llvm/Support/SaveAndRestore.h"

namespace jaot::ir {

namespace {

using enum Opcode;

class Builder final : public FlowBuilder {
public:
  using FlowBuilder::FlowBuilder;

private:
  void translate(const Bytecode &instruction) override {
    Opcode opcode = instruction.opcode;
    if (Class *concealed = program.findConcealed(*body.pool, instruction))
      checkExported(*concealed, opcode == Checkcast || opcode == Instanceof);
    if (opcode <= Ldc)
      loadConstant(instruction);
    else if (isBetween(opcode, Iload, Aload))
      push(loadLocal(opcodeKinds[opcode - Iload], instruction.operand));
    else if (isBetween(opcode, Iaload, Saload))
      accessElement(opcodeKinds[opcode - Iaload], false);
    else if (isBetween(opcode, Istore, Astore))
      storeLocal(opcodeKinds[opcode - Istore], instruction.operand);
    else if (isBetween(opcode, Iastore, Sastore))
      accessElement(opcodeKinds[opcode - Iastore], true);
    else if (isBetween(opcode, Pop, Swap))
      shuffleStack(opcode);
    else if (opcode == Iinc)
      increment(instruction);
    else if (isBetween(opcode, Iadd, Dcmpg))
      compute(opcode);
    else if (isBetween(opcode, Getstatic, Putfield))
      accessField(instruction);
    else if (isBetween(opcode, Invokevirtual, Invokedynamic))
      invoke(instruction);
    else
      useObject(instruction);
  }

  /// A type test resolves its class only for an object that is not null.
  void checkExported(Class &type, bool isTypeTest) {
    Method &check = library.exportCheck();
    initialize(*check.owner);
    emit({.op = Op::Call, .method = &check},
         {mirror(*method.owner), mirror(type), isTypeTest ? stack.back() : mirror(type)});
  }

  void loadConstant(const Bytecode &instruction) {
    Opcode opcode = instruction.opcode;
    const ConstantPool &constants = body.pool->constants;
    if (opcode == Nop)
      return;
    if (opcode == AconstNull)
      push(constant(Kind::Reference, {}));
    else if (opcode <= Lconst1)
      push(constant(Kind::Long, static_cast<int64_t>(opcode - Lconst0)));
    else if (opcode <= Fconst2)
      push(constant(Kind::Float, static_cast<float>(opcode - Fconst0)));
    else if (opcode <= Dconst1)
      push(constant(Kind::Double, static_cast<double>(opcode - Dconst0)));
    else if (opcode == Sipush)
      push(constant(Kind::Int, instruction.operand));
    else if (auto [kind, value] = heap.literal(constants, instruction.operand); kind != Kind::Void)
      push(constant(kind, value));
    else if (constants.tag(instruction.operand) != Tag::Class)
      invoke(instruction);
    else if (Class *type = orThrow(program.resolveClass(*body.pool, instruction.operand)))
      push(mirror(*type));
  }

  void shuffleStack(Opcode opcode) {
    bool isPop = opcode <= Pop2;
    unsigned count = opcode == Swap ? 2 : 1 + (isPop ? opcode - Pop : (opcode - Dup) / 3);
    unsigned under = isPop || opcode == Swap ? 0 : (opcode - Dup) % 3;
    if (stack.size() < count + under) {
      fail("Operand stack underflow");
    } else if (isPop) {
      stack.pop_back_n(count);
    } else if (opcode == Swap) {
      std::swap(stack.end()[-1], stack.end()[-2]);
    } else {
      Slots copies(ArrayRef(stack).take_back(count));
      stack.insert(stack.end() - count - under, copies.begin(), copies.end());
    }
  }

  void increment(const Bytecode &instruction) {
    push(emit({.op = Op::Arithmetic, .type = Kind::Int, .arithmetic = Arithmetic::Add},
              {loadLocal(Kind::Int, instruction.operand), constant(Kind::Int, instruction.extra)}));
    storeLocal(Kind::Int, instruction.operand);
  }

  void compute(Opcode opcode) {
    if (isBetween(opcode, Ineg, Dneg)) {
      Kind kind = opcodeKinds[opcode - Ineg];
      push(emit({.op = Op::Negate, .type = kind}, pop(kind)));
    } else if (isBetween(opcode, I2l, I2s)) {
      auto [from, to] = conversionOf(opcode);
      push(emit({.op = Op::Convert, .type = stackType(to), .kind = to}, pop(from)));
    } else if (opcode >= Lcmp) {
      Kind kind = opcodeKinds[1 + (opcode - Lcmp + 1) / 2];
      Instruction *right = pop(kind);
      int32_t ifUnordered = opcode == Fcmpl || opcode == Dcmpl ? -1 : 1;
      push(emit({.op = Op::Compare, .type = Kind::Int, .value = ifUnordered}, {pop(kind), right}));
    } else {
      auto [arithmetic, kind] = arithmeticOf(opcode);
      Instruction *right = pop(isBetween(opcode, Ishl, Lushr) ? Kind::Int : kind);
      if (kind <= Kind::Long && (arithmetic == Arithmetic::Div || arithmetic == Arithmetic::Rem))
        emit({.op = Op::ZeroCheck}, right);
      push(
          emit({.op = Op::Arithmetic, .type = kind, .arithmetic = arithmetic}, {pop(kind), right}));
    }
  }

  Instruction *mirror(Class &type) { return constant(Kind::Reference, &heap.mirror(type)); }

  Instruction *checked(Instruction *object) {
    emit({.op = Op::NullCheck}, object);
    return object;
  }

  Instruction *lengthOf(Instruction *array) {
    return emit({.op = Op::Length, .type = Kind::Int}, checked(array));
  }

  /// Static code and constructors run only once their class has begun to initialise.
  void initialize(Class &type) {
    bool hasBegun = &type == method.owner && (method.isStatic() || method.isConstructor());
    if (!hasBegun)
      emit({.op = Op::Initialize, .classType = &type});
  }

  Instruction *newInstance(Class &type) {
    initialize(type);
    return emit({.op = Op::New, .type = Kind::Reference, .classType = &type});
  }

  Instruction *newArray(Class &component, Instruction *length) {
    return emit(
        {.op = Op::NewArray, .type = Kind::Reference, .classType = &program.arrayOf(component)},
        length);
  }

  void throwError(const LinkError &error) {
    Instruction *message = constant(Kind::Reference, &heap.intern(error.message));
    if (error.className == "java/lang/NoClassDefFoundError") {
      callHelper(Helper::ThrowNoClassDef, message);
      terminate({.op = Op::Unreachable});
      return;
    }
    Method &constructor = program.requireMethod(error.className, "<init>", "(Ljava/lang/String;)V");
    Instruction *thrown = newInstance(*constructor.owner);
    emit({.op = Op::Call, .method = &constructor}, {thrown, message});
    terminate({.op = Op::Throw}, thrown);
  }

  template <typename T> T *orThrow(Resolved<T> resolved) {
    if (!resolved)
      throwError(*resolved.error);
    return resolved.target;
  }

  void accessElement(Kind kind, bool isStore) {
    Instruction *value = isStore ? pop(kind) : nullptr;
    Instruction *index = pop(Kind::Int);
    Instruction *array = pop(Kind::Reference);
    emit({.op = Op::BoundsCheck}, {index, lengthOf(array)});
    if (!isStore) {
      push(emit({.op = Op::LoadElement, .type = stackType(kind), .kind = kind}, {array, index}));
      return;
    }
    if (kind == Kind::Reference)
      emit({.op = Op::StoreCheck}, {array, value});
    emit({.op = Op::StoreElement, .kind = kind}, {array, index, value});
  }

  void accessField(const Bytecode &instruction) {
    Field *field = orThrow(program.resolveField(method, instruction));
    if (!field)
      return;
    bool isStore = instruction.opcode == Putstatic || instruction.opcode == Putfield;
    Slots operands;
    if (isStore)
      operands.push_back(pop(field->kind));
    if (isStore && field->kind == Kind::Boolean)
      operands[0] = emit({.op = Op::Convert, .type = Kind::Int, .kind = field->kind}, operands[0]);
    if (field->isStatic())
      initialize(*field->owner);
    else
      operands.insert(operands.begin(), checked(pop(Kind::Reference)));
    Instruction *access =
        emit({.op = isStore ? Op::Store : Op::Load,
              .type = isStore ? Kind::Void : stackType(field->kind),
              .kind = field->kind,
              .ordering = field->is(AccVolatile) ? Ordering::Volatile : Ordering::Plain,
              .field = field},
             operands);
    if (!isStore)
      push(access);
  }

  void invoke(const Bytecode &instruction) {
    CallTarget *call = orThrow(program.resolveCall(method, instruction));
    if (!call)
      return;
    Method &target = *call->method;
    Slots arguments(target.parameters.size());
    for (size_t i = arguments.size(); i-- != 0;)
      arguments[i] = pop(target.parameters[i]);
    // The call of a handle has become a static one, but its null check belongs to this frame.
    bool callsHandle = instruction.opcode == Invokevirtual && target.owner->host;
    if (target.isStatic() ? callsHandle : !target.isConstructor())
      checked(arguments[0]);
    if (target.isStatic())
      initialize(*target.owner);
    if (call->receiver && call->receiver->isInterface())
      emit({.op = Op::ReceiverCheck, .classType = call->receiver}, arguments[0]);

    Details details{.op = Op::Call, .type = stackType(target.result), .method = &target};
    if (!target.cFunction.empty()) {
      details.op = Op::CallC;
    } else if (call->receiver) {
      details.op = Op::CallVirtual;
      details.classType = call->receiver;
    }
    const Intrinsic *intrinsic = call->receiver ? nullptr : library.findIntrinsic(target);
    Instruction *result = intrinsic ? (*intrinsic)(*this, arguments) : emit(details, arguments);
    if (target.result != Kind::Void)
      push(result);
  }

  void useObject(const Bytecode &instruction) {
    switch (instruction.opcode) {
    case Newarray:
      push(newArray(program.primitive(static_cast<Kind>(instruction.operand)), pop(Kind::Int)));
      break;
    case Arraylength:
      push(lengthOf(pop(Kind::Reference)));
      break;
    case Athrow:
      terminate({.op = Op::Throw}, checked(pop(Kind::Reference)));
      break;
    case Monitorenter:
      callHelper(Helper::MonitorEnter, checked(pop(Kind::Reference)));
      break;
    case Monitorexit:
      callHelper(Helper::MonitorExit, checked(pop(Kind::Reference)));
      break;
    case Checkcast:
    case Instanceof:
      testType(instruction);
      break;
    default:
      if (Class *type = orThrow(program.resolveClass(*body.pool, instruction.operand)))
        allocate(instruction, *type);
    }
  }

  void testType(const Bytecode &instruction) {
    bool isCast = instruction.opcode == Checkcast;
    Instruction *object = pop(Kind::Reference);
    Resolved<Class> type = program.resolveClass(*body.pool, instruction.operand);
    if (type) {
      push(emit({.op = isCast ? Op::Cast : Op::InstanceOf,
                 .type = isCast ? Kind::Reference : Kind::Int,
                 .classType = type.target},
                object));
      return;
    }
    // The JVM resolves the class only for an object that is not null.
    unlessNull(object, [&] { throwError(*type.error); });
    push(constant(isCast ? Kind::Reference : Kind::Int, {}));
  }

  void allocate(const Bytecode &instruction, Class &type) {
    if (instruction.opcode == Anewarray) {
      push(newArray(type, pop(Kind::Int)));
    } else if (instruction.opcode == Multianewarray) {
      Instruction *lengths =
          newArray(program.primitive(Kind::Int), constant(Kind::Int, instruction.extra));
      for (int32_t i = instruction.extra; i-- != 0;)
        emit({.op = Op::StoreElement, .kind = Kind::Int},
             {lengths, constant(Kind::Int, i), pop(Kind::Int)});
      push(callHelper(Helper::NewMultiArray, {mirror(type), lengths}));
    } else if (type.is(AccAbstract) || type.isInterface()) {
      throwError(*program.linkError("java/lang/InstantiationError", binaryName(type.name)));
    } else {
      push(newInstance(type));
    }
  }
};

} // namespace

/// An intrinsic needs a body for calls through a table, by reflection or from the interpreter.
static void giveBodyThatCallsItself(Method &method, Program &program) {
  Assembler code = program.newAssembler();
  if (!method.isStatic())
    code.load(Kind::Reference, 0);
  code.loadParameters(method.descriptor, method.isStatic() ? 0 : 1)
      .invoke(method.isStatic() ? Invokestatic : Invokespecial, method.owner->name, method.name,
              method.descriptor)
      .returnValue(method.result);
  program.setBody(method, code);
}

std::unique_ptr<Function> build(Method &method, Heap &heap, Library &library,
                                DebugLevel debugLevel) {
  WorkingOn note("translating", method);
  Program &program = heap.program();
  if (!method.body.pool && (library.findIntrinsic(method) || !method.cFunction.empty()))
    giveBodyThatCallsItself(method, program);
  // The build-time interpreter still needs the body that an intrinsic has in Java.
  if (method.body.code && library.findIntrinsic(method)) {
    llvm::SaveAndRestore inJava(method.body);
    giveBodyThatCallsItself(method, program);
    return Builder(method, heap, library, debugLevel).run();
  }
  Builder builder(method, heap, library, debugLevel);
  if (std::unique_ptr<Function> function = builder.run()) {
    if (endLoans(*function))
      return function;
    builder.problem = "An address outlives its loan";
  }
  program.makeThrow(method, *program.linkError("java/lang/VerifyError",
                                               builder.problem + " in " + method.fullName()));
  return Builder(method, heap, library, debugLevel).run();
}

} // namespace jaot::ir
