// Instructions (JVMS 6), decoded into one form.

#ifndef JAOT_CLASSFILE_BYTECODE_H
#define JAOT_CLASSFILE_BYTECODE_H

#include "classfile/ClassFile.h"

namespace jaot {

// clang-format off
enum class Opcode : uint8_t {
  Nop, AconstNull, IconstM1, Iconst0, Iconst1, Iconst2, Iconst3, Iconst4, Iconst5, Lconst0,
  Lconst1, Fconst0, Fconst1, Fconst2, Dconst0, Dconst1, Bipush, Sipush, Ldc, LdcW, Ldc2W, Iload,
  Lload, Fload, Dload, Aload, Iload0, Iload1, Iload2, Iload3, Lload0, Lload1, Lload2, Lload3,
  Fload0, Fload1, Fload2, Fload3, Dload0, Dload1, Dload2, Dload3, Aload0, Aload1, Aload2, Aload3,
  Iaload, Laload, Faload, Daload, Aaload, Baload, Caload, Saload, Istore, Lstore, Fstore, Dstore,
  Astore, Istore0, Istore1, Istore2, Istore3, Lstore0, Lstore1, Lstore2, Lstore3, Fstore0,
  Fstore1, Fstore2, Fstore3, Dstore0, Dstore1, Dstore2, Dstore3, Astore0, Astore1, Astore2,
  Astore3, Iastore, Lastore, Fastore, Dastore, Aastore, Bastore, Castore, Sastore, Pop, Pop2, Dup,
  DupX1, DupX2, Dup2, Dup2X1, Dup2X2, Swap, Iadd, Ladd, Fadd, Dadd, Isub, Lsub, Fsub, Dsub, Imul,
  Lmul, Fmul, Dmul, Idiv, Ldiv, Fdiv, Ddiv, Irem, Lrem, Frem, Drem, Ineg, Lneg, Fneg, Dneg, Ishl,
  Lshl, Ishr, Lshr, Iushr, Lushr, Iand, Land, Ior, Lor, Ixor, Lxor, Iinc, I2l, I2f, I2d, L2i, L2f,
  L2d, F2i, F2l, F2d, D2i, D2l, D2f, I2b, I2c, I2s, Lcmp, Fcmpl, Fcmpg, Dcmpl, Dcmpg, Ifeq, Ifne,
  Iflt, Ifge, Ifgt, Ifle, IfIcmpeq, IfIcmpne, IfIcmplt, IfIcmpge, IfIcmpgt, IfIcmple, IfAcmpeq,
  IfAcmpne, Goto, Jsr, Ret, Tableswitch, Lookupswitch, Ireturn, Lreturn, Freturn, Dreturn,
  Areturn, Return, Getstatic, Putstatic, Getfield, Putfield, Invokevirtual, Invokespecial,
  Invokestatic, Invokeinterface, Invokedynamic, New, Newarray, Anewarray, Arraylength, Athrow,
  Checkcast, Instanceof, Monitorenter, Monitorexit, Wide, Multianewarray, Ifnull, Ifnonnull,
  GotoW, JsrW,
};
// clang-format on

inline Opcode operator+(Opcode opcode, unsigned distance) {
  return static_cast<Opcode>(static_cast<unsigned>(opcode) + distance);
}

inline unsigned operator-(Opcode opcode, Opcode first) {
  return static_cast<unsigned>(opcode) - static_cast<unsigned>(first);
}

inline bool isBetween(Opcode opcode, Opcode first, Opcode last) {
  return opcode >= first && opcode <= last;
}

/// The order of the types within each family of opcodes, such as Iaload to Saload.
constexpr Kind opcodeKinds[] = {Kind::Int,       Kind::Long, Kind::Float, Kind::Double,
                                Kind::Reference, Kind::Byte, Kind::Char,  Kind::Short};

struct SwitchCase {
  int32_t key;
  uint32_t target;
};

/// Short and wide forms become the general one: Iload2 is Iload, Iconst1 and Bipush are Sipush,
/// LdcW and Ldc2W are Ldc, GotoW is Goto, JsrW is Jsr, and Tableswitch is Lookupswitch.
struct Bytecode {
  Opcode opcode;
  /// The offset in the code.
  uint16_t index;
  /// A local, a constant's index, a value, a Kind for Newarray, or a jump's target. For a switch,
  /// the default target.
  int32_t operand = 0;
  /// The step of Iinc, the dimensions of Multianewarray, or a switch's place in `switches`.
  int32_t extra = 0;

  bool isJump() const {
    return isBetween(opcode, Opcode::Ifeq, Opcode::Jsr) || opcode == Opcode::Ifnull ||
           opcode == Opcode::Ifnonnull || opcode == Opcode::Lookupswitch;
  }
  bool fallsThrough() const {
    return !isBetween(opcode, Opcode::Goto, Opcode::Return) && opcode != Opcode::Athrow;
  }
};

/// Here every target, and each handler's range, counts instructions rather than bytes.
struct DecodedCode {
  std::vector<Bytecode> instructions;
  /// Each sorted by key.
  std::vector<std::vector<SwitchCase>> switches;
  std::vector<Handler> handlers;
  /// A switch is padded with something other than zeros.
  bool hasUncleanPadding = false;
  /// The last instruction could run off the end, and an athrow stands in its place. Only an old
  /// class that never reaches it passes verification.
  bool fallsOffEnd = false;
};

/// Checks that operands are in range and of the right tags, and that control stays on
/// instructions. It does not check types.
llvm::Expected<DecodedCode> decode(const Code &code, const ConstantPool &constants);

} // namespace jaot

#endif
