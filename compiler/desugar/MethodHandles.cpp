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
