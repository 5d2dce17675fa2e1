#include "desugar/MethodHandles.h"

#include "desugar/Conversions.h"
#include "desugar/Site.h"
#include "llvm/Support/xxhash.h"

namespace jaot::desugar {

constexpr StringRef methodTypeClass = "java/lang/invoke/MethodType";
constexpr StringRef methodTypeDescriptor = "Ljava/lang/invoke/MethodType;";

/// Pushes an array of `count` elements. `pushElement` takes an index.
static void pushArray(Assembler &code, StringRef element, size_t count,
                      function_ref<void(size_t)> pushElement) {
  code.pushInt(static_cast<int32_t>(count)).type(Opcode::Anewarray, element);
  for (size_t index = 0; index < count; ++index) {
    code.op(Opcode::Dup).pushInt(static_cast<int32_t>(index));
    pushElement(index);
    code.op(Opcode::Aastore);
  }
}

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
  pushArray(code, "java/lang/Class", type.parameters.size(),
            [&](size_t index) { pushType(code, *type.parameters[index]); });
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
  pushArray(code, "java/lang/Object", type.parameters.size(), [&](size_t index) {
    Kind kind = type.parameters[index]->kind;
    box(code.load(kind, slot), kind);
    slot += slotsOf(kind);
  });
  code.invoke(Opcode::Invokestatic, handlesClass, method,
              program.requireMethod(handlesClass, method).descriptor);
  const Class &result = *type.result;
  // A handle may pass any object off as an interface.
  if (result.kind == Kind::Void)
    code.op(Opcode::Pop);
  else if (result.isPrimitive())
    unbox(code, result.kind);
  else if (!result.isInterface())
    code.type(Opcode::Checkcast, result.name);
  code.returnValue(result.kind);
}

const LinkError *emitHandleCall(Program &program, const Method &declared, StringRef descriptor,
                                Assembler &code) {
  if (!declared.is(AccPublic))
    return program.linkError("java/lang/IllegalAccessError",
                             "MethodHandle." + declared.name +
                                 " serves lambda forms, and jaot's method handles have none");
  MethodType type(program, descriptor);
  if (type.error)
    return type.error;
  pushMethodType(program, code.load(Kind::Reference, 0), type);
  emitBoxedCall(program, code, declared.name, type, 1);
  return nullptr;
}

} // namespace jaot::desugar
