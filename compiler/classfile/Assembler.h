// Writes the bodies of synthetic methods, directly in decoded form.

#ifndef JAOT_CLASSFILE_ASSEMBLER_H
#define JAOT_CLASSFILE_ASSEMBLER_H

#include "classfile/Bytecode.h"
#include "llvm/Support/StringSaver.h"

namespace jaot {

/// Each body has a constant pool of its own. Nothing checks access, so it may use private members.
class Assembler {
public:
  using Label = uint32_t;

  /// `strings` keeps copies of all text, and must outlive the body.
  explicit Assembler(llvm::UniqueStringSaver &strings) : strings(strings) {}

  /// An instruction with no operand.
  Assembler &op(Opcode opcode);
  Assembler &load(Kind kind, unsigned slot);
  Assembler &store(Kind kind, unsigned slot);
  /// Loads the parameters of a method descriptor, the first of them from `slot`.
  Assembler &loadParameters(StringRef descriptor, unsigned slot = 0);
  Assembler &returnValue(Kind kind);

  Assembler &pushInt(int32_t value);
  /// In modified UTF-8.
  Assembler &pushString(const Twine &text);
  Assembler &pushClass(const Twine &name);

  /// New, Anewarray, Checkcast or Instanceof.
  Assembler &type(Opcode opcode, const Twine &className);
  Assembler &newArray(Kind element);
  Assembler &field(Opcode opcode, const Twine &owner, const Twine &name, const Twine &descriptor);
  /// Whether the owner is an interface makes no difference here, except to Invokeinterface.
  Assembler &invoke(Opcode opcode, const Twine &owner, const Twine &name, const Twine &descriptor);
  /// Throws a new exception made from a message.
  Assembler &throwNew(const Twine &className, const Twine &message);

  Label newLabel();
  Assembler &bind(Label label);
  Assembler &jump(Opcode opcode, Label target);
  /// The targets are labels.
  Assembler &switchOn(std::vector<SwitchCase> cases, Label otherwise);
  /// An empty name catches everything.
  Assembler &handler(Label start, Label end, Label target, StringRef className);

  struct Result {
    ConstantPool constants;
    DecodedCode code;
    unsigned maxLocals = 0;
  };
  Result finish();

private:
  Assembler &emit(Opcode opcode, int32_t operand = 0, int32_t extra = 0);
  Assembler &accessLocal(Opcode first, Kind kind, unsigned slot);
  uint16_t add(const Constant &constant);
  uint16_t addText(const Twine &text);
  uint16_t addClass(const Twine &name);
  uint16_t addMember(Tag tag, const Twine &owner, const Twine &name, const Twine &descriptor);

  llvm::UniqueStringSaver &strings;
  Result result;
  std::vector<uint16_t> labels;
};

} // namespace jaot

#endif
