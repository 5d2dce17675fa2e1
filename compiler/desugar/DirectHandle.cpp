#include "desugar/DirectHandle.h"

#include "classfile/ByteReader.h"

namespace jaot::desugar {

MethodType::MethodType(Program &program, StringRef descriptor) : descriptor(descriptor) {
  auto load = [&](StringRef type) {
    Resolved<Class> loaded = program.loadDescriptor(type);
    if (!error)
      error = loaded.error;
    return loaded.target;
  };
  Signature signature(descriptor);
  for (StringRef parameter : signature.parameters)
    parameters.push_back(load(parameter));
  result = load(signature.result);
}

static Opcode opcodeOf(ReferenceKind kind) {
  static constexpr Opcode opcodes[] = {
      Opcode::Getfield,      Opcode::Getstatic,     Opcode::Putfield,
      Opcode::Putstatic,     Opcode::Invokevirtual, Opcode::Invokestatic,
      Opcode::Invokespecial, Opcode::Invokespecial, Opcode::Invokeinterface};
  return opcodes[static_cast<size_t>(kind) - static_cast<size_t>(ReferenceKind::GetField)];
}

DirectHandle::DirectHandle(Program &program, Method &caller, uint16_t index) {
  Pool &pool = *caller.body.pool;
  const Constant &handle = pool.constants[index];
  kind = static_cast<ReferenceKind>(handle.first);
  reference = pool.constants.member(handle.second);
  Resolved<Class> owner = program.load(reference.owner);
  named = owner.target;
  error = owner.error;
  if (error)
    return;
  if (kind != ReferenceKind::InvokeStatic && kind != ReferenceKind::NewInvokeSpecial)
    parameters.push_back(kind == ReferenceKind::InvokeSpecial ? caller.owner : named);
  error = isField() ? resolveField(program, caller, handle.second)
                    : resolveMethod(program, caller, handle.second);
}

const LinkError *DirectHandle::resolveField(Program &program, Method &caller, uint16_t index) {
  Resolved<Field> field = program.resolveField(caller, {opcodeOf(kind), 0, index});
  if (!field)
    return field.error;
  member = field.target;
  Resolved<Class> type = program.loadDescriptor(reference.descriptor);
  result = type.target;
  return type.error;
}

const LinkError *DirectHandle::resolveMethod(Program &program, Method &caller, uint16_t index) {
  Resolved<CallTarget> call = program.resolveCall(caller, {opcodeOf(kind), 0, index});
  if (!call)
    return call.error;
  member = call->method;
  MethodType type(program, reference.descriptor);
  parameters.append(type.parameters);
  result = kind == ReferenceKind::NewInvokeSpecial ? named : type.result;
  if (kind == ReferenceKind::NewInvokeSpecial && type.result && type.result->kind != Kind::Void)
    return program.linkError("java/lang/NoSuchMethodError", reference.owner + ".<init>");
  return type.error;
}

void DirectHandle::emitCall(Assembler &code, function_ref<void()> pushArguments) const {
  if (kind == ReferenceKind::NewInvokeSpecial)
    code.type(Opcode::New, named->name).op(Opcode::Dup);
  pushArguments();
  if (isField()) {
    code.field(opcodeOf(kind), named->name, reference.name, reference.descriptor);
    return;
  }
  // What invokespecial finds depends on the calling class, which is no longer the handle's.
  bool isSelected = kind == ReferenceKind::InvokeSpecial && !member->isStatic();
  code.invoke(opcodeOf(kind), isSelected ? member->owner->name : named->name, reference.name,
              reference.descriptor);
}

std::string simpleNameOf(const Class &type) {
  if (type.isArray())
    return simpleNameOf(*type.component) + "[]";
  if (type.isPrimitive())
    return sourceName(type.descriptor());
  if (type.file) {
    const ConstantPool &constants = type.file->constants;
    ByteReader table(findAttribute(type.file->attributes, "InnerClasses").value_or(""));
    for (unsigned count = table.u2(); count != 0; --count) {
      StringRef inner = constants.text(table.u2());
      table.u2(); // The outer class.
      StringRef simpleName = constants.text(table.u2());
      table.u2(); // The flags.
      if (inner == type.name)
        return simpleName.str();
    }
  }
  return type.name.substr(type.name.rfind('/') + 1).str();
}

} // namespace jaot::desugar
