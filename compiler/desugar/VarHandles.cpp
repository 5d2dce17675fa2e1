// The JDK implements each access mode as a static method of the handle's class. A call becomes a
// chain of instanceof tests over the classes whose method the call could be converted to.
// Reachability drops the arms of classes that have no instance, and for a constant handle inlining
// leaves one arm. Only the arm for adapted handles needs a MethodType, which would otherwise bring
// much of java.lang.invoke into every program.

#include "desugar/VarHandles.h"

#include "desugar/Conversions.h"
#include "desugar/MethodHandles.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace jaot::desugar {

namespace {

constexpr StringRef varHandle = "java/lang/invoke/VarHandle";
constexpr StringRef lazyHandle = "java/lang/invoke/LazyInitializingVarHandle";
constexpr StringRef segmentHandle = "java/lang/invoke/SegmentVarHandle";
constexpr StringRef formType = "Ljava/lang/invoke/VarForm;";
constexpr StringRef faults = "java/lang/invoke/VarHandleFaults";

/// The type of a coordinate or of the variable.
struct HandleType {
  /// If `field` is set, this is only the erasure.
  Class *type;
  /// The field of the handle that holds the type, where handles of one class differ.
  StringRef field = {};
};

struct HandleClass {
  Class *type;
  SmallVector<HandleType, 2> coordinates;
  HandleType variable;
  /// All handles for memory segments have one class, and `type` only holds their methods. They are
  /// told apart by their form, which is then in one of these static fields.
  SmallVector<Field *, 2> forms = {};
};

void addSegmentHandles(Program &program, StringRef family, HandleType value,
                       std::vector<HandleClass> &classes) {
  std::string plain = (varHandle + "SegmentAs" + family).str();
  // The class for aligned handles adds the atomic modes.
  SmallVector<std::string, 2> owners = {plain};
  if (sizeOf(value.type->kind) > 1)
    owners.push_back(plain + "Aligned");
  SmallVector<HandleType, 2> coordinates = {
      {&program.requireClass("java/lang/foreign/MemorySegment")}};
  for (StringRef form : {"CONSTANT_OFFSET_FORM", "VARIABLE_OFFSET_FORM"}) {
    coordinates.push_back({&program.primitive(Kind::Long)});
    SmallVector<Field *, 2> forms;
    for (const std::string &owner : llvm::reverse(owners)) {
      forms.push_back(&program.requireField(owner, form));
      classes.push_back({forms.back()->owner, coordinates, value, forms});
    }
  }
}

std::vector<HandleClass> listHandleClasses(Program &program) {
  struct Family {
    StringRef name;
    Kind kind;
  };
  static constexpr Family families[] = {
      {"References", Kind::Reference}, {"Ints", Kind::Int},     {"Longs", Kind::Long},
      {"Booleans", Kind::Boolean},     {"Bytes", Kind::Byte},   {"Shorts", Kind::Short},
      {"Chars", Kind::Char},           {"Floats", Kind::Float}, {"Doubles", Kind::Double}};

  Class *object = &program.requireClass("java/lang/Object");
  HandleType index{&program.primitive(Kind::Int)};
  HandleType receiver{object, "receiverType"};
  std::vector<HandleClass> classes;
  auto add = [&](const Twine &suffix, SmallVector<HandleType, 2> coordinates, HandleType variable) {
    classes.push_back(
        {&program.requireClass((varHandle + suffix).str()), std::move(coordinates), variable});
  };
  for (auto [name, kind] : families) {
    bool isReference = kind == Kind::Reference;
    HandleType value =
        isReference ? HandleType{object, "fieldType"} : HandleType{&program.primitive(kind)};
    // A ReadWrite class inherits the modes that read, so the test for ReadOnly covers both.
    for (StringRef access : {"ReadOnly", "ReadWrite"}) {
      add(name + "$FieldInstance" + access, {receiver}, value);
      add(name + "$FieldStatic" + access, {}, value);
    }
    if (isReference)
      add(name + "$Array", {{object, "arrayType"}, index}, {object, "componentType"});
    else
      add(name + "$Array", {{&program.arrayOf(*value.type)}, index}, value);
    if (!isReference)
      addSegmentHandles(program, name, value, classes);
    if (isReference || sizeOf(kind) == 1)
      continue;
    add("ByteArrayAs" + name + "$ArrayHandle", {{&program.requireClass("[B")}, index}, value);
    add("ByteArrayAs" + name + "$ByteBufferHandle",
        {{&program.requireClass("java/nio/ByteBuffer")}, index}, value);
  }
  return classes;
}

/// One class's implementation of a mode.
struct Arm {
  Class *owner;
  Method *method;
  /// Without the handle.
  SmallVector<HandleType, 4> parameters;
  HandleType result;
  bool isForStaticField;
  SmallVector<Field *, 2> forms;
};

/// How many values a mode takes after the coordinates.
size_t valueCountOf(StringRef mode) {
  if (mode.contains_insensitive("compareAnd"))
    return 2;
  return mode.starts_with("set") || mode.starts_with("getAnd") ? 1 : 0;
}

/// Goes to `otherwise` unless the arm is that of the handle in the first local.
void testHandle(Assembler &code, const Arm &arm, Assembler::Label otherwise) {
  code.load(Kind::Reference, 0);
  code.type(Opcode::Instanceof, arm.forms.empty() ? arm.owner->name : segmentHandle);
  code.jump(Opcode::Ifeq, otherwise);
  if (arm.forms.empty())
    return;
  Assembler::Label found = code.newLabel();
  for (Field *form : arm.forms) {
    code.load(Kind::Reference, 0).field(Opcode::Getfield, varHandle, "vform", formType);
    code.field(Opcode::Getstatic, form->owner->name, form->name, formType);
    code.jump(Opcode::IfAcmpeq, found);
  }
  code.jump(Opcode::Goto, otherwise).bind(found);
}

std::vector<Arm> listArms(Program &program, StringRef mode) {
  std::vector<Arm> arms;
  for (const HandleClass &handle : listHandleClasses(program)) {
    auto found = llvm::find_if(handle.type->methods, [&](Method *method) {
      return method->name == mode &&
             method->parameters.size() == 1 + handle.coordinates.size() + valueCountOf(mode);
    });
    if (found == handle.type->methods.end())
      continue;
    Method *method = *found;
    Arm arm{handle.type, method, {}, handle.variable, handle.coordinates.empty(), handle.forms};
    arm.parameters.append(handle.coordinates);
    arm.parameters.resize(method->parameters.size() - 1, handle.variable);
    if (method->result != handle.variable.type->kind)
      arm.result = {&program.primitive(method->result)};
    arms.push_back(std::move(arm));
  }
  return arms;
}

class AccessBuilder {
public:
  AccessBuilder(Program &program, const MethodType &call, Assembler &code)
      : program(program), call(call), code(code), converter(program, Converter::AsType),
        mismatch(code.newLabel()) {}

  void emit(ArrayRef<Arm> arms, StringRef mode);

private:
  bool mayFit(const Arm &arm) const;
  void unwrapLazyHandle();
  void emitArm(const Arm &arm);
  void emitAdaptedArm(StringRef mode);
  void checkExactness(const Arm &arm);
  void checkBoxing(const Arm &arm, const HandleType &reference, Kind primitive);
  void checkUnboxing(const Arm &arm, const HandleType &reference, Kind primitive);

  Assembler &loadHandle() { return code.load(Kind::Reference, 0); }
  Assembler &loadType(const Arm &arm, const HandleType &type);

  Program &program;
  const MethodType &call;
  Assembler &code;
  Converter converter;
  Assembler::Label mismatch;
};

void AccessBuilder::emit(ArrayRef<Arm> arms, StringRef mode) {
  auto fitting = llvm::make_filter_range(arms, [&](const Arm &arm) { return mayFit(arm); });
  if (llvm::any_of(fitting, [](const Arm &arm) { return arm.isForStaticField; }))
    unwrapLazyHandle();
  for (const Arm &arm : fitting)
    emitArm(arm);
  emitAdaptedArm(mode);
  code.bind(mismatch);
  auto parameters =
      llvm::map_range(call.parameters, [](Class *type) { return simpleNameOf(*type); });
  loadHandle().pushString(mode + "(" + llvm::join(parameters, ",") + ")" +
                          simpleNameOf(*call.result));
  code.invoke(Opcode::Invokestatic, faults, "refuse",
              program.requireMethod(faults, "refuse").descriptor);
  code.op(Opcode::Athrow);
}

bool AccessBuilder::mayFit(const Arm &arm) const {
  auto converts = [&](Class *from, const HandleType &to) {
    return converter.allows(*from, *to.type);
  };
  return std::ranges::equal(call.parameters, arm.parameters, converts) &&
         converter.allows(*arm.result.type, *call.result);
}

/// This initialises the class of the field.
void AccessBuilder::unwrapLazyHandle() {
  Assembler::Label direct = code.newLabel();
  loadHandle().type(Opcode::Instanceof, lazyHandle).jump(Opcode::Ifeq, direct);
  loadHandle().type(Opcode::Checkcast, lazyHandle);
  code.invoke(Opcode::Invokevirtual, lazyHandle, "target", "()L" + varHandle + ";");
  code.store(Kind::Reference, 0).bind(direct);
}

void AccessBuilder::emitArm(const Arm &arm) {
  Assembler::Label next = code.newLabel();
  testHandle(code, arm, next);
  checkExactness(arm);
  for (auto [from, to] : llvm::zip_equal(call.parameters, arm.parameters))
    if (from->isPrimitive() && !to.field.empty())
      checkBoxing(arm, to, from->kind);
  if (call.result->isPrimitive() && call.result->kind != Kind::Void && !arm.result.field.empty())
    checkUnboxing(arm, arm.result, call.result->kind);

  loadHandle();
  unsigned slot = 1;
  for (auto [from, to] : llvm::zip_equal(call.parameters, arm.parameters)) {
    code.load(from->kind, slot);
    slot += slotsOf(from->kind);
    // The JDK's method casts references itself.
    if (from->isPrimitive() || to.type->isPrimitive())
      converter.convert(code, *from, *to.type);
  }
  code.invoke(Opcode::Invokestatic, arm.owner->name, arm.method->name, arm.method->descriptor);
  converter.convert(code, *arm.result.type, *call.result);
  code.returnValue(call.result->kind).bind(next);
}

void AccessBuilder::emitAdaptedArm(StringRef mode) {
  loadHandle().type(Opcode::Instanceof, "java/lang/invoke/IndirectVarHandle");
  code.jump(Opcode::Ifeq, mismatch);
  code.field(Opcode::Getstatic, varHandle + "$AccessMode",
             StringRef(llvm::convertToSnakeFromCamelCase(mode)).upper(),
             "L" + varHandle + "$AccessMode;");
  std::string descriptor = ("(L" + varHandle + ";" + call.descriptor.drop_front()).str();
  MethodType withHandle(program, descriptor);
  pushMethodType(program, code, withHandle);
  emitBoxedCall(program, code, "accessAdapted", withHandle, 0);
}

Assembler &AccessBuilder::loadType(const Arm &arm, const HandleType &type) {
  loadHandle().type(Opcode::Checkcast, arm.owner->name);
  return code.field(Opcode::Getfield, arm.owner->name, type.field, "Ljava/lang/Class;");
}

/// A handle with invoke-exact behaviour takes only calls of its own type.
void AccessBuilder::checkExactness(const Arm &arm) {
  SmallVector<std::pair<Class *, HandleType>, 5> types{{call.result, arm.result}};
  for (auto [used, declared] : llvm::zip_equal(call.parameters, arm.parameters))
    types.emplace_back(used, declared);
  bool mayBeExact = llvm::all_of(types, [](const auto &pair) {
    auto [used, declared] = pair;
    return declared.field.empty() ? used == declared.type : !used->isPrimitive();
  });
  if (mayBeExact)
    llvm::erase_if(types, [](const auto &pair) { return pair.second.field.empty(); });
  if (types.empty())
    return;

  loadHandle().field(Opcode::Getfield, varHandle, "exact", "Z");
  if (!mayBeExact) {
    code.jump(Opcode::Ifne, mismatch);
    return;
  }
  Assembler::Label done = code.newLabel();
  code.jump(Opcode::Ifeq, done);
  for (auto [used, declared] : types)
    loadType(arm, declared).pushClass(used->name).jump(Opcode::IfAcmpne, mismatch);
  code.bind(done);
}

void AccessBuilder::checkBoxing(const Arm &arm, const HandleType &reference, Kind primitive) {
  loadType(arm, reference).pushClass(wrapperNameOf(primitive));
  code.invoke(Opcode::Invokevirtual, "java/lang/Class", "isAssignableFrom", "(Ljava/lang/Class;)Z");
  code.jump(Opcode::Ifeq, mismatch);
}

/// The variable must be able to hold the primitive's wrapper, or be a wrapper that widens to it.
void AccessBuilder::checkUnboxing(const Arm &arm, const HandleType &reference, Kind primitive) {
  Assembler::Label done = code.newLabel();
  for (Kind narrower : primitiveKinds)
    if (narrower != primitive && widens(narrower, primitive))
      loadType(arm, reference).pushClass(wrapperNameOf(narrower)).jump(Opcode::IfAcmpeq, done);
  checkBoxing(arm, reference, primitive);
  code.bind(done);
}

} // namespace

const LinkError *emitVarHandleAccess(Program &program, StringRef mode, StringRef descriptor,
                                     Assembler &code) {
  MethodType call(program, descriptor);
  if (call.error)
    return call.error;
  AccessBuilder(program, call, code).emit(listArms(program, mode), mode);
  return nullptr;
}

void emitBoxedAccess(Program &program, StringRef mode, Assembler &code) {
  code.load(Kind::Reference, 0).type(Opcode::Checkcast, varHandle).store(Kind::Reference, 0);
  for (const Arm &arm : listArms(program, mode)) {
    Assembler::Label next = code.newLabel();
    testHandle(code, arm, next);
    code.load(Kind::Reference, 0);
    for (auto [index, parameter] : llvm::enumerate(arm.parameters)) {
      code.load(Kind::Reference, 1).pushInt(static_cast<int32_t>(index + 1)).op(Opcode::Aaload);
      if (parameter.type->isPrimitive())
        unbox(code, parameter.type->kind);
    }
    code.invoke(Opcode::Invokestatic, arm.owner->name, arm.method->name, arm.method->descriptor);
    if (arm.method->result == Kind::Void)
      code.op(Opcode::AconstNull);
    else
      box(code, arm.method->result);
    code.returnValue(Kind::Reference).bind(next);
  }
  code.throwNew("java/lang/UnsupportedOperationException", mode);
}

} // namespace jaot::desugar
