#include "desugar/MethodHandles.h"

#include "desugar/Conversions.h"
#include "desugar/Site.h"
#include "llvm/Support/xxhash.h"

namespace jaot::desugar {

constexpr StringRef handlesClass = "java/lang/invoke/Handles";
constexpr StringRef methodTypeClass = "java/lang/invoke/MethodType";
constexpr StringRef methodTypeDescriptor = "Ljava/lang/invoke/MethodType;";

/// The host is of the JDK, so the initialiser runs at build time.
static Class &holderOf(Program &program, const MethodType &type) {
  Class &host = program.requireClass(methodTypeClass);
  uint64_t number = llvm::xxh3_64bits(type.descriptor);
  if (Class *known = program.findLoaded(hiddenClassName(host, "Constant", number)))
    return *known;
  Program::FieldSpec value{AccStatic | AccFinal, "value", methodTypeDescriptor.str()};
  Class &holder = defineHiddenClass(program, host, "Constant", number, {}, value);
  Assembler code = program.newAssembler();
  pushType(code, *type.result);
  code.pushInt(static_cast<int32_t>(type.parameters.size()));
  code.type(Opcode::Anewarray, "java/lang/Class");
  for (auto [index, parameter] : llvm::enumerate(type.parameters)) {
    pushType(code.op(Opcode::Dup).pushInt(static_cast<int32_t>(index)), *parameter);
    code.op(Opcode::Aastore);
  }
  code.invoke(Opcode::Invokestatic, methodTypeClass, "methodType",
              "(Ljava/lang/Class;[Ljava/lang/Class;)" + methodTypeDescriptor);
  code.field(Opcode::Putstatic, holder.name, "value", methodTypeDescriptor);
  program.defineMethod(holder, AccStatic, "<clinit>", "()V", code.op(Opcode::Return));
  return holder;
}

void pushMethodType(Program &program, Assembler &code, const MethodType &type) {
  code.field(Opcode::Getstatic, holderOf(program, type).name, "value", methodTypeDescriptor);
}

void emitBoxedCall(Program &program, Assembler &code, StringRef method, const MethodType &type,
                   unsigned slot) {
  pushBoxedParameters(code, type.descriptor, slot);
  code.invoke(Opcode::Invokestatic, handlesClass, method,
              program.requireMethod(handlesClass, method).descriptor);
  // A handle may pass any object off as an interface.
  if (!type.result->isPrimitive() && !type.result->isInterface())
    code.type(Opcode::Checkcast, type.result->name);
  returnUnboxed(code, type.result->kind);
}

namespace {

/// Calls a jaot.invoke.WordCode, and returns its result. Goes on if the handle has other code.
class WordCall {
public:
  WordCall(Program &program, const MethodType &type, Assembler &code)
      : program(program), type(type), code(code) {
    for (Class *parameter : type.parameters) {
      bool isFloating = parameter->kind == Kind::Float || parameter->kind == Kind::Double;
      (isFloating ? floats : integers).push_back({parameter->kind, codeSlot});
      if (!parameter->isPrimitive())
        segments.push_back({parameter->kind, codeSlot});
      codeSlot += slotsOf(parameter->kind);
    }
  }

  bool isPossible() const {
    auto fits = [](const Class *each) { return each->isPrimitive() || each->name == segmentClass; };
    return fits(type.result) && llvm::all_of(type.parameters, fits) &&
           integers.size() <= integerPlaces && floats.size() <= floatPlaces &&
           segments.size() <= segmentPlaces;
  }

  void emit() {
    Assembler::Label boxed = code.newLabel();
    pushMethodType(program, code.load(Kind::Reference, 0), type);
    code.invoke(Opcode::Invokestatic, handlesClass, "wordCodeOf",
                program.requireMethod(handlesClass, "wordCodeOf").descriptor);
    code.store(Kind::Reference, codeSlot);
    pushCode().jump(Opcode::Ifnull, boxed);
    if (!type.result->isPrimitive())
      pushCode();
    pushCode();
    pushAll(integers, integerPlaces, Opcode::Lconst0, &WordCall::pushInteger);
    pushAll(floats, floatPlaces, Opcode::Dconst0, &WordCall::pushFloat);
    pushAll(segments, segmentPlaces, Opcode::AconstNull, &WordCall::push);
    std::string segment = ("L" + segmentClass + ";").str();
    invoke("call", "(JJJJJJDDDD" + segment + segment + segment + segment + ")J");
    convertResult();
    code.returnValue(type.result->kind).bind(boxed);
  }

private:
  struct Argument {
    Kind kind;
    unsigned slot;
  };

  static constexpr StringRef segmentClass = "java/lang/foreign/MemorySegment";
  static constexpr size_t integerPlaces = 6, floatPlaces = 4, segmentPlaces = 4;

  Assembler &pushCode() { return code.load(Kind::Reference, codeSlot); }

  void invoke(StringRef method, const Twine &descriptor) {
    code.invoke(Opcode::Invokeinterface, "jaot/invoke/WordCode", method, descriptor);
  }

  void pushAll(ArrayRef<Argument> arguments, size_t places, Opcode zero,
               void (WordCall::*pushOne)(Argument)) {
    for (Argument argument : arguments)
      (this->*pushOne)(argument);
    for (size_t place = arguments.size(); place < places; ++place)
      code.op(zero);
  }

  void push(Argument argument) { code.load(argument.kind, argument.slot); }

  void pushInteger(Argument argument) {
    if (argument.kind == Kind::Reference)
      pushCode();
    push(argument);
    if (argument.kind == Kind::Reference)
      invoke("addressOf", "(L" + segmentClass + ";)J");
    else if (argument.kind != Kind::Long)
      code.op(Opcode::I2l);
  }

  void pushFloat(Argument argument) {
    push(argument);
    if (argument.kind == Kind::Float)
      code.invoke(Opcode::Invokestatic, "java/lang/Float", "floatToRawIntBits", "(F)I")
          .op(Opcode::I2l)
          .invoke(Opcode::Invokestatic, "java/lang/Double", "longBitsToDouble", "(J)D");
  }

  /// The bits above the result's size mean nothing.
  void convertResult() {
    switch (type.result->kind) {
    case Kind::Void:
      code.op(Opcode::Pop2);
      break;
    case Kind::Reference:
      invoke("segmentAt", "(J)L" + segmentClass + ";");
      break;
    case Kind::Long:
      break;
    case Kind::Double:
      code.invoke(Opcode::Invokestatic, "java/lang/Double", "longBitsToDouble", "(J)D");
      break;
    case Kind::Float:
      code.op(Opcode::L2i)
          .invoke(Opcode::Invokestatic, "java/lang/Float", "intBitsToFloat", "(I)F");
      break;
    case Kind::Boolean:
      code.op(Opcode::L2i).pushInt(UINT8_MAX).op(Opcode::Iand);
      code.invoke(Opcode::Invokestatic, "java/lang/Integer", "signum", "(I)I");
      break;
    case Kind::Byte:
      code.op(Opcode::L2i).op(Opcode::I2b);
      break;
    case Kind::Char:
      code.op(Opcode::L2i).op(Opcode::I2c);
      break;
    case Kind::Short:
      code.op(Opcode::L2i).op(Opcode::I2s);
      break;
    case Kind::Int:
      code.op(Opcode::L2i);
      break;
    }
  }

  Program &program;
  const MethodType &type;
  Assembler &code;
  SmallVector<Argument> integers, floats, segments;
  /// After the handle and the arguments.
  unsigned codeSlot = 1;
};

} // namespace

const LinkError *emitHandleCall(Program &program, const Method &declared, StringRef descriptor,
                                Assembler &code) {
  if (!declared.is(AccPublic))
    return program.linkError("java/lang/IllegalAccessError",
                             "MethodHandle." + declared.name +
                                 " serves lambda forms, and jaot's method handles have none");
  MethodType type(program, descriptor);
  if (type.error)
    return type.error;
  if (WordCall unboxed(program, type, code); unboxed.isPossible())
    unboxed.emit();
  pushMethodType(program, code.load(Kind::Reference, 0), type);
  emitBoxedCall(program, code, declared.name, type, 1);
  return nullptr;
}

} // namespace jaot::desugar
