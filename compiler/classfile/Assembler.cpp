#include "classfile/Assembler.h"

#include "llvm/ADT/STLExtras.h"

namespace jaot {

/// The member of a family such as Iload to Aload that handles `kind`.
static Opcode typed(Opcode first, Kind kind) {
  return kind < Kind::Int ? first : first + (llvm::find(opcodeKinds, kind) - opcodeKinds);
}

Assembler &Assembler::emit(Opcode opcode, int32_t operand, int32_t extra) {
  std::vector<Bytecode> &instructions = result.code.instructions;
  instructions.push_back({opcode, static_cast<uint16_t>(instructions.size()), operand, extra});
  return *this;
}

uint16_t Assembler::add(const Constant &constant) {
  std::vector<Constant> &entries = result.constants.entries;
  assert(entries.size() <= UINT16_MAX && "a synthetic method has too many constants");
  entries.push_back(constant);
  return static_cast<uint16_t>(entries.size() - 1);
}

uint16_t Assembler::addText(const Twine &text) {
  return add({.tag = Tag::Utf8, .text = strings.save(text)});
}

uint16_t Assembler::addClass(const Twine &name) { return add({Tag::Class, addText(name)}); }

uint16_t Assembler::addMember(Tag tag, const Twine &owner, const Twine &name,
                              const Twine &descriptor) {
  return add({tag, addClass(owner), add({Tag::NameAndType, addText(name), addText(descriptor)})});
}

Assembler &Assembler::op(Opcode opcode) { return emit(opcode); }

Assembler &Assembler::accessLocal(Opcode first, Kind kind, unsigned slot) {
  result.maxLocals = std::max(result.maxLocals, slot + slotsOf(kind));
  return emit(typed(first, kind), static_cast<int32_t>(slot));
}

Assembler &Assembler::load(Kind kind, unsigned slot) {
  return accessLocal(Opcode::Iload, kind, slot);
}

Assembler &Assembler::store(Kind kind, unsigned slot) {
  return accessLocal(Opcode::Istore, kind, slot);
}

Assembler &Assembler::loadParameters(StringRef descriptor, unsigned slot) {
  for (StringRef parameter : Signature(descriptor).parameters) {
    load(kindOf(parameter), slot);
    slot += slotsOf(kindOf(parameter));
  }
  return *this;
}

Assembler &Assembler::returnValue(Kind kind) {
  return emit(kind == Kind::Void ? Opcode::Return : typed(Opcode::Ireturn, kind));
}

Assembler &Assembler::pushInt(int32_t value) { return emit(Opcode::Sipush, value); }

Assembler &Assembler::pushString(const Twine &text) {
  return emit(Opcode::Ldc, add({Tag::String, addText(text)}));
}

Assembler &Assembler::pushClass(const Twine &name) { return emit(Opcode::Ldc, addClass(name)); }

Assembler &Assembler::type(Opcode opcode, const Twine &className) {
  return emit(opcode, addClass(className));
}

Assembler &Assembler::newArray(Kind element) {
  return emit(Opcode::Newarray, static_cast<int32_t>(element));
}

Assembler &Assembler::field(Opcode opcode, const Twine &owner, const Twine &name,
                            const Twine &descriptor) {
  return emit(opcode, addMember(Tag::Field, owner, name, descriptor));
}

Assembler &Assembler::invoke(Opcode opcode, const Twine &owner, const Twine &name,
                             const Twine &descriptor) {
  Tag tag = opcode == Opcode::Invokeinterface ? Tag::InterfaceMethod : Tag::Method;
  return emit(opcode, addMember(tag, owner, name, descriptor));
}

Assembler &Assembler::throwNew(const Twine &className, const Twine &message) {
  return type(Opcode::New, className)
      .op(Opcode::Dup)
      .pushString(message)
      .invoke(Opcode::Invokespecial, className, "<init>", "(Ljava/lang/String;)V")
      .op(Opcode::Athrow);
}

Assembler::Label Assembler::newLabel() {
  labels.push_back(0);
  return labels.size() - 1;
}

Assembler &Assembler::bind(Label label) {
  labels[label] = static_cast<uint16_t>(result.code.instructions.size());
  return *this;
}

Assembler &Assembler::jump(Opcode opcode, Label target) {
  return emit(opcode, static_cast<int32_t>(target));
}

Assembler &Assembler::switchOn(std::vector<SwitchCase> cases, Label otherwise) {
  llvm::sort(cases, [](SwitchCase a, SwitchCase b) { return a.key < b.key; });
  result.code.switches.push_back(std::move(cases));
  return emit(Opcode::Lookupswitch, static_cast<int32_t>(otherwise),
              static_cast<int32_t>(result.code.switches.size() - 1));
}

Assembler &Assembler::handler(Label start, Label end, Label target, StringRef className) {
  result.code.handlers.push_back({static_cast<uint16_t>(start), static_cast<uint16_t>(end),
                                  static_cast<uint16_t>(target),
                                  className.empty() ? uint16_t{0} : addClass(className)});
  return *this;
}

Assembler::Result Assembler::finish() {
  for (Bytecode &instruction : result.code.instructions)
    if (instruction.isJump())
      instruction.operand = labels[instruction.operand];
  for (std::vector<SwitchCase> &cases : result.code.switches)
    for (SwitchCase &each : cases)
      each.target = labels[each.target];
  for (Handler &each : result.code.handlers)
    each = {labels[each.start], labels[each.end], labels[each.target], each.catchType};
  return std::move(result);
}

} // namespace jaot
