#include "classfile/Bytecode.h"

#include "classfile/ByteReader.h"
#include "llvm/ADT/StringExtras.h"

namespace jaot {

namespace {

class Decoder {
public:
  Decoder(const Code &code, const ConstantPool &constants)
      : code(code), constants(constants), in(llvm::toStringRef(code.bytes)),
        numberAt(code.bytes.size() + 1, -1) {}

  llvm::Expected<DecodedCode> run() {
    while (!in.remaining().empty()) {
      numberAt[offset()] = static_cast<int32_t>(result.instructions.size());
      Bytecode instruction = read();
      if (!sound || in.truncated())
        return llvm::createStringError("Bad instruction at offset " + Twine(instruction.index));
      result.instructions.push_back(instruction);
    }
    renumberTargets();
    if (!sound)
      return llvm::createStringError("Illegal target of jump or handler");
    result.fallsOffEnd = result.instructions.back().fallsThrough();
    if (result.fallsOffEnd)
      result.instructions.back() = {Opcode::Athrow, result.instructions.back().index};
    return std::move(result);
  }

private:
  int32_t offset() const { return static_cast<int32_t>(code.bytes.size() - in.remaining().size()); }
  int32_t s4() { return static_cast<int32_t>(in.u4()); }
  int32_t farTarget(int32_t from) { return static_cast<int32_t>(in.u4() + from); }

  int32_t constant(uint16_t index, std::initializer_list<Tag> tags) {
    sound &= llvm::is_contained(tags, constants.tag(index));
    return index;
  }

  Bytecode local(Opcode opcode, uint16_t at, int32_t slot) {
    bool isWide = opcode == Opcode::Lload || opcode == Opcode::Dload || opcode == Opcode::Lstore ||
                  opcode == Opcode::Dstore;
    sound &= slot + isWide < code.maxLocals;
    return {opcode, at, slot};
  }

  Bytecode read() {
    using enum Opcode;
    auto at = static_cast<uint16_t>(offset());
    auto opcode = static_cast<Opcode>(in.u1());
    bool isWide = opcode == Wide;
    if (isWide)
      opcode = static_cast<Opcode>(in.u1());
    if (isBetween(opcode, Iload, Aload) || isBetween(opcode, Istore, Astore) || opcode == Ret ||
        opcode == Iinc) {
      Bytecode instruction = local(opcode, at, isWide ? in.u2() : in.u1());
      if (opcode == Iinc)
        instruction.extra = llvm::SignExtend32(isWide ? in.u2() : in.u1(), isWide ? 16 : 8);
      return instruction;
    }
    sound &= !isWide && opcode <= JsrW;
    if (isBetween(opcode, Iload0, Aload3))
      return local(Iload + (opcode - Iload0) / 4, at, static_cast<int32_t>((opcode - Iload0) % 4));
    if (isBetween(opcode, Istore0, Astore3))
      return local(Istore + (opcode - Istore0) / 4, at,
                   static_cast<int32_t>((opcode - Istore0) % 4));
    if (isBetween(opcode, IconstM1, Iconst5))
      return {Sipush, at, static_cast<int32_t>(opcode - IconstM1) - 1};
    if (isBetween(opcode, Ifeq, Jsr) || opcode == Ifnull || opcode == Ifnonnull)
      return {opcode, at, at + static_cast<int16_t>(in.u2())};
    return readOperands(opcode, at);
  }

  Bytecode readOperands(Opcode opcode, uint16_t at) {
    using enum Opcode;
    switch (opcode) {
    case Bipush:
      return {Sipush, at, llvm::SignExtend32<8>(in.u1())};
    case Sipush:
      return {Sipush, at, llvm::SignExtend32<16>(in.u2())};
    case Ldc:
    case LdcW:
      return {Ldc, at,
              constant(opcode == Ldc ? in.u1() : in.u2(),
                       {Tag::Integer, Tag::Float, Tag::String, Tag::Class, Tag::MethodType,
                        Tag::MethodHandle, Tag::Dynamic})};
    case Ldc2W:
      return {Ldc, at, constant(in.u2(), {Tag::Long, Tag::Double, Tag::Dynamic})};
    case GotoW:
    case JsrW:
      return {opcode == GotoW ? Goto : Jsr, at, farTarget(at)};
    case Tableswitch:
    case Lookupswitch:
      return readSwitch(opcode == Tableswitch, at);
    case Getstatic:
    case Putstatic:
    case Getfield:
    case Putfield:
      return {opcode, at, constant(in.u2(), {Tag::Field})};
    case Invokevirtual:
      return {opcode, at, constant(in.u2(), {Tag::Method})};
    case Invokespecial:
    case Invokestatic:
      return {opcode, at, constant(in.u2(), {Tag::Method, Tag::InterfaceMethod})};
    case Invokeinterface:
      return {opcode, at, constant(in.u2(), {Tag::InterfaceMethod}), in.u2()};
    case Invokedynamic:
      return {opcode, at, constant(in.u2(), {Tag::InvokeDynamic}), in.u2()};
    case New:
    case Anewarray:
    case Checkcast:
    case Instanceof:
      return {opcode, at, constant(in.u2(), {Tag::Class})};
    case Multianewarray: {
      Bytecode instruction{opcode, at, constant(in.u2(), {Tag::Class}), in.u1()};
      size_t dimensions = constants.text(instruction.operand).find_first_not_of('[');
      sound &= instruction.extra != 0 && static_cast<size_t>(instruction.extra) <= dimensions;
      return instruction;
    }
    case Newarray: {
      constexpr StringRef elementTypes = "ZCFDBSIJ";
      StringRef element = elementTypes.substr(static_cast<size_t>(in.u1()) - 4, 1);
      sound &= !element.empty();
      return {opcode, at, sound ? static_cast<int32_t>(kindOf(element)) : 0};
    }
    default:
      return {opcode, at};
    }
  }

  Bytecode readSwitch(bool isTable, uint16_t at) {
    result.hasUncleanPadding |= in.take(-offset() & 3).find_first_not_of('\0') != StringRef::npos;
    Bytecode instruction{Opcode::Lookupswitch, at, farTarget(at),
                         static_cast<int32_t>(result.switches.size())};
    int64_t low = isTable ? s4() : 1;
    int64_t high = s4();
    sound &= high >= low - !isTable;
    std::vector<SwitchCase> &cases = result.switches.emplace_back();
    for (int64_t next = low; next <= high && !in.truncated(); ++next) {
      int32_t key = isTable ? static_cast<int32_t>(next) : s4();
      sound &= cases.empty() || cases.back().key < key;
      cases.push_back({key, static_cast<uint32_t>(farTarget(at))});
    }
    return instruction;
  }

  uint16_t number(uint32_t target) {
    sound &= target < numberAt.size() && numberAt[target] >= 0;
    return sound ? numberAt[target] : 0;
  }

  void renumberTargets() {
    for (Bytecode &instruction : result.instructions)
      if (instruction.isJump())
        instruction.operand = number(instruction.operand);
    for (std::vector<SwitchCase> &cases : result.switches)
      for (SwitchCase &each : cases)
        each.target = number(each.target);
    numberAt.back() = static_cast<int32_t>(result.instructions.size());
    for (const Handler &handler : code.handlers)
      result.handlers.push_back(
          {number(handler.start), number(handler.end), number(handler.target), handler.catchType});
  }

  const Code &code;
  const ConstantPool &constants;
  ByteReader in;
  std::vector<int32_t> numberAt;
  DecodedCode result;
  bool sound = true;
};

} // namespace

llvm::Expected<DecodedCode> decode(const Code &code, const ConstantPool &constants) {
  return Decoder(code, constants).run();
}

} // namespace jaot
