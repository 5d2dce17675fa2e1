// SwitchBootstraps. The method takes the selector and the position to start from, and returns the
// position of the first label that matches: -1 for null, and the number of labels for none.

#include "desugar/Bootstraps.h"
#include "desugar/Conversions.h"

namespace jaot::desugar {

namespace {

/// Whether the site is a constant that calls the given factory with `count` arguments.
bool callsFactory(const Site &site, StringRef owner, size_t count) {
  if (!site.hasBootstrap("java/lang/invoke/ConstantBootstraps", "invoke") ||
      site.argumentCount() != count + 1 || site.tagAt(0) != Tag::MethodHandle)
    return false;
  MemberRef factory = site.handleAt(0).reference;
  return factory.owner == owner && factory.name == "of";
}

class SwitchBuilder {
public:
  SwitchBuilder(const Site &site, Assembler &code)
      : site(site), program(site.program), code(code), type(program, site.descriptor) {}

  bool emit(bool isEnumSwitch);

private:
  // Each test falls through if the label matches, and otherwise jumps to `next`. Those that return
  // a bool give false for a label that they do not know.
  bool testTypeLabel(size_t position);
  bool testEnumLabel(size_t position);
  bool testDynamic(const Site &label);
  void testEnumConstant(const Class *enumClass, StringRef name);

  Assembler &loadSelector() { return code.load(Kind::Reference, 0); }
  const Class &selectorType() const { return *type.parameters.front(); }

  const Site &site;
  Program &program;
  Assembler &code;
  MethodType type;
  Assembler::Label next = 0;
};

bool SwitchBuilder::emit(bool isEnumSwitch) {
  if (type.parameters.size() != 2 || selectorType().isPrimitive() ||
      type.parameters[1]->kind != Kind::Int || type.result->kind != Kind::Int ||
      (isEnumSwitch && !selectorType().is(AccEnum)))
    return false;

  auto count = static_cast<int32_t>(site.argumentCount());
  std::vector<SwitchCase> starts;
  for (int32_t position = 0; position <= count; ++position)
    starts.push_back({position, code.newLabel()});
  Assembler::Label isNull = code.newLabel(), badStart = code.newLabel();
  loadSelector().jump(Opcode::Ifnull, isNull);
  code.load(Kind::Int, 1).switchOn(starts, badStart);

  for (int32_t position = 0; position < count; ++position) {
    code.bind(starts[position].target);
    next = starts[position + 1].target;
    if (!(isEnumSwitch ? testEnumLabel(position) : testTypeLabel(position)))
      return false;
    code.pushInt(position).returnValue(Kind::Int);
  }
  code.bind(starts.back().target).pushInt(count).returnValue(Kind::Int);
  code.bind(isNull).pushInt(-1).returnValue(Kind::Int);
  code.bind(badStart).throwNew("java/lang/IndexOutOfBoundsException",
                               "the switch restarts outside its labels");
  return true;
}

bool SwitchBuilder::testEnumLabel(size_t position) {
  if (site.tagAt(position) != Tag::String)
    return site.classAt(position) == &selectorType();
  testEnumConstant(&selectorType(), site.textAt(position));
  return true;
}

bool SwitchBuilder::testTypeLabel(size_t position) {
  switch (site.tagAt(position)) {
  case Tag::Class:
    loadSelector().type(Opcode::Instanceof, site.textAt(position)).jump(Opcode::Ifeq, next);
    return true;
  case Tag::Integer: {
    Kind selector = unwrappedKindOf(selectorType());
    unbox(loadSelector(), std::clamp(selector, Kind::Byte, Kind::Int));
    code.pushInt(static_cast<int32_t>(site.constantAt(position).bits)).jump(Opcode::IfIcmpne, next);
    return selector >= Kind::Byte && selector <= Kind::Int;
  }
  case Tag::String:
    code.pushString(site.textAt(position));
    loadSelector().invoke(Opcode::Invokevirtual, "java/lang/String", "equals",
                          "(Ljava/lang/Object;)Z");
    code.jump(Opcode::Ifeq, next);
    return true;
  default:
    return site.tagAt(position) == Tag::Dynamic && testDynamic(site.siteAt(position));
  }
}

/// javac writes an enum constant as EnumDesc.of(ClassDesc.of("p.C"), "NAME").
bool SwitchBuilder::testDynamic(const Site &label) {
  if (!callsFactory(label, "java/lang/Enum$EnumDesc", 2) || label.tagAt(1) != Tag::Dynamic ||
      label.tagAt(2) != Tag::String)
    return false;
  Site owner = label.siteAt(1);
  if (!callsFactory(owner, "java/lang/constant/ClassDesc", 1) || owner.tagAt(1) != Tag::String)
    return false;
  testEnumConstant(program.load(internalName(owner.textAt(1))).target, label.textAt(2));
  return true;
}

void SwitchBuilder::testEnumConstant(const Class *enumClass, StringRef name) {
  // A constant or a class that has gone since compilation matches nothing.
  const Field *constant = enumClass ? enumClass->findField(name, enumClass->descriptor()) : nullptr;
  if (!constant || !constant->is(AccEnum) || !constant->isStatic()) {
    code.jump(Opcode::Goto, next);
    return;
  }
  // The class is tested first, so that a selector of another class does not initialise it.
  if (enumClass != &selectorType())
    loadSelector().type(Opcode::Instanceof, enumClass->name).jump(Opcode::Ifeq, next);
  loadSelector().field(Opcode::Getstatic, enumClass->name, name, constant->descriptor);
  code.jump(Opcode::IfAcmpne, next);
}

} // namespace

bool emitTypeSwitch(const Site &site, Assembler &code) {
  return SwitchBuilder(site, code).emit(/*isEnumSwitch=*/false);
}

bool emitEnumSwitch(const Site &site, Assembler &code) {
  return SwitchBuilder(site, code).emit(/*isEnumSwitch=*/true);
}

} // namespace jaot::desugar
