#include "desugar/Conversions.h"

namespace jaot::desugar {

StringRef wrapperNameOf(Kind kind) {
  static constexpr StringRef names[] = {
      "java/lang/Void",      "java/lang/Boolean", "java/lang/Byte",
      "java/lang/Character", "java/lang/Short",   "java/lang/Integer",
      "java/lang/Long",      "java/lang/Float",   "java/lang/Double"};
  assert(kind != Kind::Reference && "a reference has no wrapper");
  return names[static_cast<size_t>(kind)];
}

Kind unwrappedKindOf(const Class &type) {
  for (Kind kind : primitiveKinds)
    if (type.name == wrapperNameOf(kind))
      return kind;
  return type.kind;
}

bool widens(Kind from, Kind to) {
  if (from == to)
    return true;
  if (from < Kind::Byte || to == Kind::Char || to == Kind::Reference)
    return false;
  return from < to && !(from == Kind::Char && to == Kind::Short);
}

void pushType(Assembler &code, const Class &type) {
  if (type.isPrimitive())
    code.field(Opcode::Getstatic, wrapperNameOf(type.kind), "TYPE", "Ljava/lang/Class;");
  else
    code.pushClass(type.name);
}

void pushBoxedParameters(Assembler &code, StringRef descriptor, unsigned slot) {
  Signature signature(descriptor);
  code.pushInt(static_cast<int32_t>(signature.parameters.size()));
  code.type(Opcode::Anewarray, "java/lang/Object");
  for (auto [index, type] : llvm::enumerate(signature.parameters)) {
    box(code.op(Opcode::Dup).pushInt(static_cast<int32_t>(index)).load(kindOf(type), slot),
        kindOf(type));
    code.op(Opcode::Aastore);
    slot += slotsOf(kindOf(type));
  }
}

void box(Assembler &code, Kind kind) {
  if (kind != Kind::Reference)
    code.invoke(Opcode::Invokestatic, wrapperNameOf(kind), "valueOf",
                "(" + descriptorOf(kind) + ")L" + wrapperNameOf(kind) + ";");
}

static void unboxThrough(Assembler &code, StringRef className, Kind kind) {
  code.type(Opcode::Checkcast, className)
      .invoke(Opcode::Invokevirtual, className, keywordOf(kind) + "Value",
              "()" + descriptorOf(kind));
}

void unbox(Assembler &code, Kind kind) { unboxThrough(code, wrapperNameOf(kind), kind); }

void returnUnboxed(Assembler &code, Kind kind) {
  if (kind == Kind::Void)
    code.op(Opcode::Pop);
  else if (kind != Kind::Reference)
    unbox(code, kind);
  code.returnValue(kind);
}

static void widen(Assembler &code, Kind from, Kind to) {
  // I2l to D2f are three opcodes for each of int, long, float and double, in that order.
  auto rank = [](Kind kind) {
    return static_cast<unsigned>(std::max(kind, Kind::Int)) - static_cast<unsigned>(Kind::Int);
  };
  if (rank(from) < rank(to))
    code.op(Opcode::I2l + (3 * rank(from) + rank(to) - 1));
}

/// Gives a `to` from its own wrapper, or from that of any narrower kind.
static void unboxAndWiden(Assembler &code, Kind to) {
  Assembler::Label done = code.newLabel();
  for (Kind from : primitiveKinds) {
    if (from == to || !widens(from, to))
      continue;
    Assembler::Label next = code.newLabel();
    code.op(Opcode::Dup).type(Opcode::Instanceof, wrapperNameOf(from)).jump(Opcode::Ifeq, next);
    unbox(code, from);
    widen(code, from, to);
    code.jump(Opcode::Goto, done).bind(next);
  }
  unbox(code, to);
  code.bind(done);
}

bool Converter::allows(const Class &from, const Class &to) const {
  if (to.kind == Kind::Void)
    return true;
  if (from.kind == Kind::Void)
    return rules == AsType;
  if (!from.isPrimitive() && !to.isPrimitive())
    return true;
  if (from.isPrimitive() && !to.isPrimitive())
    return wrapperOf(from.kind).isSubtypeOf(to) ||
           (rules == Lambda && widens(from.kind, unwrappedKindOf(to)));
  if (Kind source = unwrappedKindOf(from); source != Kind::Reference)
    return widens(source, to.kind);
  return rules == Lambda || wrapperOf(to.kind).isSubtypeOf(from);
}

void Converter::convert(Assembler &code, const Class &from, const Class &to) const {
  assert(allows(from, to) && "the conversion was not checked");
  if (from.isSubtypeOf(to))
    return;
  if (from.kind == Kind::Void && to.isPrimitive()) {
    widen(code.pushInt(0), Kind::Int, to.kind);
  } else if (from.kind == Kind::Void) {
    code.op(Opcode::AconstNull);
  } else if (to.kind == Kind::Void) {
    code.op(slotsOf(from.kind) == 2 ? Opcode::Pop2 : Opcode::Pop);
  } else if (from.isPrimitive()) {
    Kind target = unwrappedKindOf(to) == Kind::Reference ? from.kind : unwrappedKindOf(to);
    widen(code, from.kind, target);
    if (!to.isPrimitive())
      box(code, target);
  } else if (!to.isPrimitive()) {
    castReference(code, to);
  } else if (Kind source = unwrappedKindOf(from); source != Kind::Reference) {
    unbox(code, source);
    widen(code, source, to.kind);
  } else {
    unboxUnknown(code, to.kind);
  }
}

void Converter::castReference(Assembler &code, const Class &to) const {
  if (rules == AsType) {
    // A handle fails with the message of Class.cast, which is not that of checkcast.
    Assembler::Label fits = code.newLabel();
    code.op(Opcode::Dup).jump(Opcode::Ifnull, fits);
    code.op(Opcode::Dup).type(Opcode::Instanceof, to.name).jump(Opcode::Ifne, fits);
    code.op(Opcode::Dup).pushClass(to.name).op(Opcode::Swap);
    code.invoke(Opcode::Invokevirtual, "java/lang/Class", "cast",
                "(Ljava/lang/Object;)Ljava/lang/Object;");
    code.op(Opcode::Pop).bind(fits);
  }
  code.type(Opcode::Checkcast, to.name);
}

void Converter::unboxUnknown(Assembler &code, Kind to) const {
  if (rules == AsType)
    unboxAndWiden(code, to);
  else if (to == Kind::Boolean || to == Kind::Char)
    unbox(code, to);
  else
    unboxThrough(code, "java/lang/Number", to);
}

} // namespace jaot::desugar
