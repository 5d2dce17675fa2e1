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

void pushZero(Assembler &code, Kind kind) {
  if (kind == Kind::Reference)
    code.op(Opcode::AconstNull);
  else if (kind != Kind::Void)
    castPrimitive(code.pushInt(0), Kind::Int, kind);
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

void castPrimitive(Assembler &code, Kind from, Kind to) {
  if (from == to)
    return;
  // I2l to D2f are three opcodes for each of int, long, float and double, in that order.
  auto rank = [](Kind kind) {
    return static_cast<unsigned>(std::max(kind, Kind::Int)) - static_cast<unsigned>(Kind::Int);
  };
  unsigned source = rank(from), target = rank(to);
  if (source != target)
    code.op(Opcode::I2l + (3 * source + target - (target > source)));
  if (to == Kind::Boolean)
    code.pushInt(1).op(Opcode::Iand);
  else if (to < Kind::Int && !widens(from, to))
    code.op(to == Kind::Byte ? Opcode::I2b : to == Kind::Char ? Opcode::I2c : Opcode::I2s);
}

/// Gives a `to` from its own wrapper, or from that of any kind that `accepts` picks.
static void unboxAmong(Assembler &code, Kind to, function_ref<bool(Kind)> accepts) {
  Assembler::Label done = code.newLabel();
  for (Kind from : primitiveKinds) {
    if (from == to || !accepts(from))
      continue;
    Assembler::Label next = code.newLabel();
    code.op(Opcode::Dup).type(Opcode::Instanceof, wrapperNameOf(from)).jump(Opcode::Ifeq, next);
    unbox(code, from);
    castPrimitive(code, from, to);
    code.jump(Opcode::Goto, done).bind(next);
  }
  unbox(code, to);
  code.bind(done);
}

void unboxExplicitly(Assembler &code, Kind to) {
  Assembler::Label present = code.newLabel(), done = code.newLabel();
  code.op(Opcode::Dup).jump(Opcode::Ifnonnull, present).op(Opcode::Pop);
  pushZero(code, to);
  code.jump(Opcode::Goto, done).bind(present);
  unboxAmong(code, to, [](Kind) { return true; });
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
  if (from.kind == Kind::Void) {
    pushZero(code, to.kind);
  } else if (to.kind == Kind::Void) {
    code.op(slotsOf(from.kind) == 2 ? Opcode::Pop2 : Opcode::Pop);
  } else if (from.isPrimitive()) {
    Kind target = unwrappedKindOf(to) == Kind::Reference ? from.kind : unwrappedKindOf(to);
    castPrimitive(code, from.kind, target);
    if (!to.isPrimitive())
      box(code, target);
  } else if (!to.isPrimitive()) {
    castReference(code, to);
  } else if (Kind source = unwrappedKindOf(from); source != Kind::Reference) {
    unbox(code, source);
    castPrimitive(code, source, to.kind);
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
    unboxAmong(code, to, [&](Kind from) { return widens(from, to); });
  else if (to == Kind::Boolean || to == Kind::Char)
    unbox(code, to);
  else
    unboxThrough(code, "java/lang/Number", to);
}

} // namespace jaot::desugar
