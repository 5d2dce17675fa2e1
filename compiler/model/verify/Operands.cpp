#include "model/verify/MethodCheck.h"

namespace jaot::verify {

using enum Opcode;

constexpr StringRef wrongConstant = "Illegal type in constant pool";

static bool allowsSpecialCall(MethodCheck &check, StringRef owner, Tag tag) {
  const ClassFile &file = check.file;
  if (owner == file.name || check.superclassNamed(owner))
    return true;
  return !check.types.infers &&
         (llvm::is_contained(file.interfaceNames, owner) ||
          (check.types.isAssignable(check.ownType(), check.types.named(owner)) &&
           tag == Tag::Method));
}

static void checkCall(MethodCheck &check, const Bytecode &call) {
  constexpr uint16_t firstWithInterfaceCode = 52;
  MemberRef callee = check.file.constants.member(call.operand);
  Tag tag = check.file.constants.tag(call.operand);
  bool constructs = check.callsConstructor(check.number);
  check.require(constructs || !callee.name.starts_with("<"), "Illegal call to internal method");
  check.require(call.opcode == Invokeinterface || tag != Tag::InterfaceMethod ||
                    check.file.majorVersion >= firstWithInterfaceCode,
                wrongConstant);
  check.require(call.opcode != Invokespecial || constructs ||
                    allowsSpecialCall(check, callee.owner, tag),
                "Bad invokespecial instruction");
  int32_t slots = 0;
  if (call.opcode == Invokeinterface) {
    slots = 1;
    for (StringRef parameter : Signature(callee.descriptor).parameters)
      slots += static_cast<int32_t>(slotsOf(kindOf(parameter)));
  }
  check.require(call.extra == slots << 8, "Inconsistent operand bytes of a call");
}

void checkOperands(MethodCheck &check) {
  constexpr uint16_t firstWithClassLiterals = 49;
  const Bytecode &instruction = check.code.instructions[check.number];
  const ConstantPool &constants = check.file.constants;
  if (isBetween(instruction.opcode, Invokevirtual, Invokedynamic))
    checkCall(check, instruction);
  else if (instruction.opcode == Ldc && constants.tag(instruction.operand) == Tag::Class)
    check.require(check.file.majorVersion >= firstWithClassLiterals, wrongConstant);
  else if (instruction.opcode == New)
    check.require(!constants.text(instruction.operand).starts_with("["), "Illegal new instruction");
  else if (instruction.opcode == Anewarray)
    check.require(isFieldDescriptor("[" + descriptorOfClass(constants.text(instruction.operand))),
                  "Array with too many dimensions");
}

} // namespace jaot::verify
