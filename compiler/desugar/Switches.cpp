// SwitchBootstraps. The method takes the selector and the position to start from, and returns the
// position of the first label that matches: -1 for null, and the number of labels for none.

#include "desugar/Bootstraps.h"
#include "desugar/Conversions.h"

namespace jaot::desugar {

namespace {

/// Whether every value survives the conversion (JLS 5.7.2).
bool isAlwaysExact(Kind from, Kind to) {
  bool rounds = (from == Kind::Int && to == Kind::Float) || (from == Kind::Long && to != from);
  return widens(from, to) && !rounds;
}

/// Whether the site is a constant that calls the given factory with `count` arguments.
bool callsFactory(const Site &site, StringRef owner, size_t count) {
  if (!site.hasBootstrap(constantBootstraps, "invoke") || site.argumentCount() != count + 1 ||
      site.tagAt(0) != Tag::MethodHandle)
    return false;
  MemberRef factory = site.handleAt(0).reference;
  return factory.owner == owner && factory.name == "of";
}

class SwitchBuilder {
public:
  SwitchBuilder(const Site &site, Assembler &code)
      : site(site), program(site.program), code(code), type(program, site.descriptor) {}

  const LinkError *emit(bool isEnumSwitch);

private:
  // Each test falls through if the label matches, and otherwise jumps to `next`. Those that return
  // a bool give false for a label that they do not know.
  bool testTypeLabel(size_t position);
  bool testEnumLabel(size_t position);
  bool testDynamic(const Site &label);
  void testClass(const Class &label);
  void testPrimitiveClass(Kind label);
  void testInteger(int32_t label);
  void testEnumConstant(const Class *enumClass, StringRef name);
  /// Compares the object on the stack.
  void testEquals(StringRef className);

  Assembler &loadSelector() { return code.load(Kind::Reference, selectorSlot); }
  const Class &selectorType() const { return *type.parameters.front(); }

  const Site &site;
  Program &program;
  Assembler &code;
  MethodType type;
  /// Holds the selector as an object.
  unsigned selectorSlot = 0;
  Assembler::Label next = 0;
};

const LinkError *SwitchBuilder::emit(bool isEnumSwitch) {
  if (type.parameters.size() != 2 || type.parameters[1]->kind != Kind::Int ||
      type.result->kind != Kind::Int || (isEnumSwitch && !selectorType().is(AccEnum)))
    return site.reject("the call has the wrong type, " + site.descriptor);
  Kind selectorKind = selectorType().kind;
  unsigned startSlot = slotsOf(selectorKind);
  if (selectorKind != Kind::Reference) {
    selectorSlot = startSlot + 1;
    box(code.load(selectorKind, 0), selectorKind);
    code.store(Kind::Reference, selectorSlot);
  }

  auto count = static_cast<int32_t>(site.argumentCount());
  std::vector<SwitchCase> starts;
  for (int32_t position = 0; position <= count; ++position)
    starts.push_back({position, code.newLabel()});
  Assembler::Label isNull = code.newLabel(), badStart = code.newLabel();
  loadSelector().jump(Opcode::Ifnull, isNull);
  code.load(Kind::Int, startSlot).switchOn(starts, badStart);

  for (int32_t position = 0; position < count; ++position) {
    code.bind(starts[position].target);
    next = starts[position + 1].target;
    if (!(isEnumSwitch ? testEnumLabel(position) : testTypeLabel(position)))
      return site.reject("label " + Twine(position) + " is illegal, or not supported by jaot");
    code.pushInt(position).returnValue(Kind::Int);
  }
  code.bind(starts.back().target).pushInt(count).returnValue(Kind::Int);
  code.bind(isNull).pushInt(-1).returnValue(Kind::Int);
  code.bind(badStart).throwNew("java/lang/IndexOutOfBoundsException",
                               "the switch restarts outside its labels");
  return nullptr;
}

bool SwitchBuilder::testEnumLabel(size_t position) {
  if (site.tagAt(position) != Tag::String)
    return site.classAt(position) == &selectorType();
  testEnumConstant(&selectorType(), site.textAt(position));
  return true;
}

bool SwitchBuilder::testTypeLabel(size_t position) {
  if (Class *label = site.classAt(position)) {
    testClass(*label);
    return true;
  }
  auto testConstant = [&](StringRef className) {
    site.pushBoxed(code, position);
    testEquals(className);
    return true;
  };
  switch (site.tagAt(position)) {
  case Tag::Integer:
    testInteger(static_cast<int32_t>(site.constantAt(position).bits));
    return true;
  case Tag::String:
    return testConstant("java/lang/String");
  case Tag::Long:
    return testConstant(wrapperNameOf(Kind::Long));
  case Tag::Float:
    return testConstant(wrapperNameOf(Kind::Float));
  case Tag::Double:
    return testConstant(wrapperNameOf(Kind::Double));
  case Tag::Dynamic: {
    Site label = site.siteAt(position);
    if (label.descriptor == "Ljava/lang/Boolean;" || label.descriptor == "Z")
      return testConstant(wrapperNameOf(Kind::Boolean));
    return testDynamic(label);
  }
  default:
    return false;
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

void SwitchBuilder::testClass(const Class &label) {
  if (label.isPrimitive())
    testPrimitiveClass(label.kind);
  else
    loadSelector().type(Opcode::Instanceof, label.name).jump(Opcode::Ifeq, next);
}

void SwitchBuilder::testPrimitiveClass(Kind label) {
  Kind selector = unwrappedKindOf(selectorType());
  if (selector == Kind::Reference || selector == Kind::Boolean || label < Kind::Byte) {
    loadSelector().type(Opcode::Instanceof, wrapperNameOf(label)).jump(Opcode::Ifeq, next);
    return;
  }
  if (isAlwaysExact(selector, label))
    return;
  auto capitalized = [](Kind kind) {
    return keywordOf(kind).take_front().upper() + keywordOf(kind).drop_front().str();
  };
  Kind promoted = std::max(selector, Kind::Int);
  unbox(loadSelector(), selector);
  code.invoke(Opcode::Invokestatic, "java/lang/runtime/ExactConversionsSupport",
              "is" + capitalized(promoted) + "To" + capitalized(label) + "Exact",
              "(" + descriptorOf(promoted) + ")Z");
  code.jump(Opcode::Ifeq, next);
}

/// It matches a Character too, and any Number by its intValue.
void SwitchBuilder::testInteger(int32_t label) {
  Kind selector = unwrappedKindOf(selectorType());
  if (selector >= Kind::Byte && selector <= Kind::Int) {
    unbox(loadSelector(), selector);
  } else {
    constexpr StringRef number = "java/lang/Number";
    Assembler::Label notNumber = code.newLabel(), compare = code.newLabel();
    loadSelector().type(Opcode::Instanceof, number).jump(Opcode::Ifeq, notNumber);
    loadSelector().type(Opcode::Checkcast, number);
    code.invoke(Opcode::Invokevirtual, number, "intValue", "()I").jump(Opcode::Goto, compare);
    code.bind(notNumber);
    loadSelector().type(Opcode::Instanceof, wrapperNameOf(Kind::Char)).jump(Opcode::Ifeq, next);
    unbox(loadSelector(), Kind::Char);
    code.bind(compare);
  }
  code.pushInt(label).jump(Opcode::IfIcmpne, next);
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
    testClass(*enumClass);
  loadSelector().field(Opcode::Getstatic, enumClass->name, name, constant->descriptor);
  code.jump(Opcode::IfAcmpne, next);
}

void SwitchBuilder::testEquals(StringRef className) {
  loadSelector().invoke(Opcode::Invokevirtual, className, "equals", "(Ljava/lang/Object;)Z");
  code.jump(Opcode::Ifeq, next);
}

} // namespace

const LinkError *emitTypeSwitch(const Site &site, Assembler &code) {
  return SwitchBuilder(site, code).emit(/*isEnumSwitch=*/false);
}

const LinkError *emitEnumSwitch(const Site &site, Assembler &code) {
  return SwitchBuilder(site, code).emit(/*isEnumSwitch=*/true);
}

} // namespace jaot::desugar
