// ObjectMethods: equals, hashCode and toString of a record.

#include "desugar/Bootstraps.h"
#include "desugar/Concatenation.h"
#include "desugar/Conversions.h"
#include "llvm/ADT/STLExtras.h"

namespace jaot::desugar {

/// The static arguments are the class, the names of its components, and then their getters.
constexpr size_t firstGetter = 2;

static void loadComponent(Assembler &code, const DirectHandle &getter, unsigned recordSlot) {
  getter.emitCall(code, [&] { code.load(Kind::Reference, recordSlot); });
}

static void jumpIfDifferent(Assembler &code, Kind kind, Assembler::Label target) {
  if (kind == Kind::Reference) {
    code.invoke(Opcode::Invokestatic, "java/util/Objects", "equals",
                "(Ljava/lang/Object;Ljava/lang/Object;)Z");
    code.jump(Opcode::Ifeq, target);
  } else if (kind == Kind::Float || kind == Kind::Double) {
    code.invoke(Opcode::Invokestatic, wrapperNameOf(kind), "compare",
                "(" + descriptorOf(kind) + descriptorOf(kind) + ")I");
    code.jump(Opcode::Ifne, target);
  } else if (kind == Kind::Long) {
    code.op(Opcode::Lcmp).jump(Opcode::Ifne, target);
  } else {
    code.jump(Opcode::IfIcmpne, target);
  }
}

static void emitEquals(Assembler &code, const Class &record, ArrayRef<DirectHandle> getters) {
  Assembler::Label equal = code.newLabel(), different = code.newLabel();
  code.load(Kind::Reference, 0).load(Kind::Reference, 1).jump(Opcode::IfAcmpeq, equal);
  code.load(Kind::Reference, 1).type(Opcode::Instanceof, record.name).jump(Opcode::Ifeq, different);
  code.load(Kind::Reference, 1).type(Opcode::Checkcast, record.name).store(Kind::Reference, 1);
  // The JDK starts from the last component, which an equals with side effects can tell.
  for (const DirectHandle &getter : llvm::reverse(getters)) {
    loadComponent(code, getter, 0);
    loadComponent(code, getter, 1);
    jumpIfDifferent(code, getter.result->kind, different);
  }
  code.bind(equal).pushInt(1).returnValue(Kind::Boolean);
  code.bind(different).pushInt(0).returnValue(Kind::Boolean);
}

static void emitHashCode(Assembler &code, ArrayRef<DirectHandle> getters) {
  code.pushInt(0);
  for (const DirectHandle &getter : getters) {
    code.pushInt(31).op(Opcode::Imul);
    loadComponent(code, getter, 0);
    Kind kind = getter.result->kind;
    code.invoke(Opcode::Invokestatic,
                kind == Kind::Reference ? "java/util/Objects" : wrapperNameOf(kind), "hashCode",
                "(" + descriptorOf(kind) + ")I");
    code.op(Opcode::Iadd);
  }
  code.returnValue(Kind::Int);
}

static void emitToString(Assembler &code, const Class &record, ArrayRef<StringRef> names,
                         ArrayRef<DirectHandle> getters) {
  Concatenation text;
  text.addText(simpleNameOf(record) + "[");
  unsigned slot = 1;
  for (auto [position, name, getter] : llvm::enumerate(names, getters)) {
    Kind kind = getter.result->kind;
    loadComponent(code, getter, 0);
    code.store(kind, slot);
    text.addText((position == 0 ? "" : ", ") + name + "=");
    text.addLocal(kind, slot);
    slot += slotsOf(kind);
  }
  text.addText("]");
  text.emit(code);
  code.returnValue(Kind::Reference);
}

bool emitRecordMethod(const Site &site, Assembler &code) {
  if (site.tagAt(0) != Tag::Class || site.tagAt(1) != Tag::String)
    return false;
  const Class &record = *site.classAt(0);
  std::vector<DirectHandle> getters;
  for (size_t position = firstGetter; position < site.argumentCount(); ++position) {
    if (site.tagAt(position) != Tag::MethodHandle)
      return false;
    const DirectHandle &getter = getters.emplace_back(site.handleAt(position));
    if ((getter.isField() && getter.kind != ReferenceKind::GetField) ||
        getter.parameters.size() != 1 || !record.isSubtypeOf(*getter.parameters.front()) ||
        getter.result->kind == Kind::Void)
      return false;
  }

  auto isMethod = [&](StringRef name, StringRef afterReceiver) {
    return site.name == name &&
           site.descriptor == ("(" + record.descriptor() + afterReceiver).str();
  };
  if (isMethod("equals", "Ljava/lang/Object;)Z")) {
    emitEquals(code, record, getters);
  } else if (isMethod("hashCode", ")I")) {
    emitHashCode(code, getters);
  } else if (isMethod("toString", ")Ljava/lang/String;")) {
    SmallVector<StringRef, 8> names;
    site.textAt(1).split(names, ';', /*MaxSplit=*/-1, /*KeepEmpty=*/false);
    if (names.size() != getters.size())
      return false;
    emitToString(code, record, names, getters);
  } else {
    return false;
  }
  return true;
}

} // namespace jaot::desugar
