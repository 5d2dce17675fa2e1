// Dynamic, MethodType and MethodHandle constants, and the call sites of unknown bootstrap methods.
//
// Each gets a hidden class that computes the value on first use and keeps the outcome. That class
// has no initialiser: a JVM holds no lock while a bootstrap method runs, and one held here could
// deadlock with the initialisation of the host. Racing threads all get the first outcome.

#include "desugar/Bootstraps.h"
#include "desugar/Conversions.h"
#include "desugar/MethodHandles.h"
#include "llvm/ADT/STLExtras.h"

namespace jaot::desugar {

namespace {

constexpr StringRef lookupClass = "java/lang/invoke/MethodHandles$Lookup";
constexpr StringRef outcomeClass = "java/lang/invoke/ConstantOutcome";
constexpr StringRef outcomeType = "Ljava/lang/invoke/ConstantOutcome;";

Class &valueTypeOf(const Site &site) {
  return site.tag == Tag::InvokeDynamic ? site.program.requireClass("java/lang/invoke/CallSite")
                                        : *site.program.loadDescriptor(site.descriptor);
}

/// Writes code that pushes the value of a constant.
class ValueBuilder {
public:
  ValueBuilder(const Site &site, Assembler &code)
      : site(site), program(site.program), code(code), converter(program, Converter::AsType),
        type(valueTypeOf(site)), object(program.requireClass("java/lang/Object")) {}

  const LinkError *emit();

private:
  void pushLookup();
  void pushMethodType(StringRef descriptor) {
    desugar::pushMethodType(program, code, {program, descriptor});
  }
  void pushMethodHandle(const DirectHandle &handle);

  /// For ConstantBootstraps, whose own code needs method handles and reflection. Empty if the
  /// arguments are unusual; the JDK's method then runs, and most likely throws.
  std::optional<const LinkError *> emitStandard();
  const LinkError *pushStaticFinal(Class &owner);
  const LinkError *pushFieldHandle(bool isStatic);
  const LinkError *pushInvocation();
  const LinkError *pushBootstrapResult();
  const LinkError *pushCallSite();
  /// Pushes the result as an object. The type that the site wants is on the stack.
  const LinkError *callBootstrap();

  /// Evaluates the static arguments from `first` on into fresh locals.
  void storeArguments(size_t first);
  void storeArgument() { code.store(Kind::Reference, argumentCount++); }
  /// Calls the handle on the stored arguments, as invokeWithArguments does.
  const LinkError *callWithArguments(const DirectHandle &handle);
  void collectArguments(const Class &element, unsigned first);

  const Site &site;
  Program &program;
  Assembler &code;
  Converter converter;
  Class &type;
  Class &object;
  unsigned argumentCount = 0;
};

const LinkError *ValueBuilder::emit() {
  if (site.tag == Tag::MethodType) {
    pushMethodType(site.caller.body.pool->constants.text(site.index));
    return nullptr;
  }
  if (site.tag == Tag::MethodHandle) {
    pushMethodHandle({program, site.caller, site.index});
    return nullptr;
  }
  if (site.tag == Tag::InvokeDynamic)
    return pushCallSite();
  if (std::optional<const LinkError *> error = emitStandard())
    return *error;
  return pushBootstrapResult();
}

void ValueBuilder::pushLookup() {
  code.type(Opcode::New, lookupClass).op(Opcode::Dup).pushClass(site.host.name);
  code.invoke(Opcode::Invokespecial, lookupClass, "<init>", "(Ljava/lang/Class;)V");
}

void ValueBuilder::pushMethodHandle(const DirectHandle &handle) {
  static constexpr StringRef finders[] = {"findGetter",       "findStaticGetter", "findSetter",
                                          "findStaticSetter", "findVirtual",      "findStatic",
                                          "findSpecial",      "findConstructor",  "findVirtual"};
  pushLookup();
  code.pushClass(handle.named->name);
  std::string parameters = "Ljava/lang/Class;";
  if (handle.kind != ReferenceKind::NewInvokeSpecial) {
    code.pushString(handle.reference.name);
    parameters += "Ljava/lang/String;";
  }
  if (handle.isField()) {
    pushType(code, *program.loadDescriptor(handle.reference.descriptor));
    parameters += "Ljava/lang/Class;";
  } else {
    pushMethodType(handle.reference.descriptor);
    parameters += "Ljava/lang/invoke/MethodType;";
  }
  if (handle.kind == ReferenceKind::InvokeSpecial) {
    code.pushClass(site.host.name);
    parameters += "Ljava/lang/Class;";
  }
  size_t kind = static_cast<size_t>(handle.kind) - static_cast<size_t>(ReferenceKind::GetField);
  code.invoke(Opcode::Invokevirtual, lookupClass, finders[kind],
              "(" + parameters + ")Ljava/lang/invoke/MethodHandle;");
}

std::optional<const LinkError *> ValueBuilder::emitStandard() {
  auto is = [&](StringRef name, size_t arguments) {
    return site.hasBootstrap(constantBootstraps, name) && site.argumentCount() == arguments;
  };
  if (site.hasBootstrap(constantBootstraps, "invoke") && site.tagAt(0) == Tag::MethodHandle)
    return pushInvocation();
  if (is("getStaticFinal", 0))
    return pushStaticFinal(type.isPrimitive() ? program.requireClass(wrapperNameOf(type.kind))
                                              : type);
  if (is("getStaticFinal", 1) && site.classAt(0))
    return pushStaticFinal(*site.classAt(0));
  if (is("enumConstant", 0)) {
    Field *constant = type.findField(site.name, site.descriptor);
    if (!constant || !constant->is(AccEnum))
      return site.reject("no enum constant " + binaryName(type.name) + "." + site.name);
    return pushStaticFinal(type);
  }
  bool isVarHandle = type.name == "java/lang/invoke/VarHandle" && site.classAt(0);
  if (isVarHandle && is("fieldVarHandle", 2) && site.classAt(1))
    return pushFieldHandle(/*isStatic=*/false);
  if (isVarHandle && is("staticFieldVarHandle", 2) && site.classAt(1))
    return pushFieldHandle(/*isStatic=*/true);

  if (isVarHandle && is("arrayVarHandle", 1)) {
    pushType(code, *site.classAt(0));
    code.invoke(Opcode::Invokestatic, "java/lang/invoke/MethodHandles", "arrayElementVarHandle",
                "(Ljava/lang/Class;)Ljava/lang/invoke/VarHandle;");
  } else if (is("nullConstant", 0) && !type.isPrimitive()) {
    code.op(Opcode::AconstNull);
  } else if (Class *primitive = site.asPrimitiveClass()) {
    pushType(code, *primitive);
  } else if (is("explicitCast", 1)) {
    site.pushBoxed(code, 0);
    if (type.isPrimitive())
      unboxExplicitly(code, type.kind);
    else
      converter.convert(code, object, type);
  } else {
    return std::nullopt;
  }
  return nullptr;
}

const LinkError *ValueBuilder::pushStaticFinal(Class &owner) {
  Field *field = program.lookUpField(owner, site.name, site.descriptor);
  if (!field)
    return program.linkError("java/lang/NoSuchFieldError", site.name);
  if (!field->is(AccFinal))
    return program.linkError("java/lang/IncompatibleClassChangeError",
                             "not a final field: " + site.name);
  code.field(Opcode::Getstatic, owner.name, site.name, site.descriptor);
  return nullptr;
}

const LinkError *ValueBuilder::pushFieldHandle(bool isStatic) {
  Class &owner = *site.classAt(0), &fieldType = *site.classAt(1);
  Field *field = program.lookUpField(owner, site.name, fieldType.descriptor());
  if (!field)
    return program.linkError("java/lang/NoSuchFieldError", site.name);
  if (field->isStatic() != isStatic)
    return program.linkError("java/lang/IncompatibleClassChangeError", field->fullName());
  pushLookup();
  pushType(code.pushClass(owner.name).pushString(site.name), fieldType);
  code.invoke(Opcode::Invokevirtual, lookupClass,
              isStatic ? "findStaticVarHandle" : "findVarHandle",
              "(Ljava/lang/Class;Ljava/lang/String;Ljava/lang/Class;)Ljava/lang/invoke/VarHandle;");
  return nullptr;
}

const LinkError *ValueBuilder::pushInvocation() {
  DirectHandle handle = site.handleAt(0);
  if (!converter.allows(*handle.result, type))
    return site.reject("the result of the handle does not fit the constant");
  storeArguments(1);
  if (const LinkError *error = callWithArguments(handle))
    return error;
  converter.convert(code, *handle.result, type);
  return nullptr;
}

const LinkError *ValueBuilder::pushBootstrapResult() {
  DirectHandle bootstrap = site.bootstrapHandle();
  if (bootstrap.parameters.size() < 2 || bootstrap.parameters.front()->name != lookupClass)
    return site.reject("the bootstrap method of a constant must take a lookup first");
  pushType(code, type);
  if (const LinkError *error = callBootstrap())
    return error;
  converter.convert(code, object, type);
  return nullptr;
}

const LinkError *ValueBuilder::pushCallSite() {
  pushMethodType(site.descriptor);
  if (const LinkError *error = callBootstrap())
    return error;
  pushMethodType(site.descriptor);
  code.invoke(Opcode::Invokestatic, handlesClass, "checkCallSite",
              program.requireMethod(handlesClass, "checkCallSite").descriptor);
  return nullptr;
}

const LinkError *ValueBuilder::callBootstrap() {
  DirectHandle bootstrap = site.bootstrapHandle();
  pushLookup();
  storeArgument();
  code.pushString(site.name);
  storeArgument();
  storeArgument();
  storeArguments(0);
  if (const LinkError *error = callWithArguments(bootstrap))
    return error;
  converter.convert(code, *bootstrap.result, object);
  return nullptr;
}

void ValueBuilder::storeArguments(size_t first) {
  for (size_t position = first; position < site.argumentCount(); ++position) {
    site.pushBoxed(code, position);
    storeArgument();
  }
}

const LinkError *ValueBuilder::callWithArguments(const DirectHandle &handle) {
  bool collects = handle.isVarargs();
  unsigned fixed = handle.parameters.size() - collects;
  if (collects ? argumentCount < fixed : argumentCount != fixed)
    return site.reject("the number of static arguments is wrong");
  handle.emitCall(code, [&] {
    for (unsigned slot = 0; slot < fixed; ++slot)
      converter.convert(code.load(Kind::Reference, slot), object, *handle.parameters[slot]);
    if (collects)
      collectArguments(*handle.parameters.back()->component, fixed);
  });
  return nullptr;
}

void ValueBuilder::collectArguments(const Class &element, unsigned first) {
  code.pushInt(static_cast<int32_t>(argumentCount - first));
  if (element.isPrimitive())
    code.newArray(element.kind);
  else
    code.type(Opcode::Anewarray, element.name);
  Kind stored = element.kind == Kind::Boolean ? Kind::Byte : element.kind;
  Opcode store = Opcode::Iastore + (llvm::find(opcodeKinds, stored) - opcodeKinds);
  for (unsigned slot = first; slot < argumentCount; ++slot) {
    code.op(Opcode::Dup).pushInt(static_cast<int32_t>(slot - first)).load(Kind::Reference, slot);
    converter.convert(code, object, element);
    code.op(store);
  }
}

/// Keeps its argument, unless another thread was first.
void definePublish(Program &program, Class &holder) {
  Assembler code = program.newAssembler();
  Assembler::Label done = code.newLabel();
  code.field(Opcode::Getstatic, holder.name, "outcome", outcomeType).jump(Opcode::Ifnonnull, done);
  code.load(Kind::Reference, 0).field(Opcode::Putstatic, holder.name, "outcome", outcomeType);
  code.bind(done).op(Opcode::Return);
  program.defineMethod(holder, AccStatic | AccSynchronized, "publish", "(" + outcomeType + ")V",
                       code);
}

void defineResolve(Program &program, Class &holder) {
  Assembler code = program.newAssembler();
  Assembler::Label start = code.newLabel(), end = code.newLabel(), failed = code.newLabel();
  auto publish = [&](StringRef factory, StringRef parameter) {
    code.invoke(Opcode::Invokestatic, outcomeClass, factory, "(" + parameter + ")" + outcomeType);
    code.invoke(Opcode::Invokestatic, holder.name, "publish", "(" + outcomeType + ")V");
    code.op(Opcode::Return);
  };
  code.bind(start).invoke(Opcode::Invokestatic, holder.name, "compute", "()Ljava/lang/Object;");
  code.bind(end);
  publish("success", "Ljava/lang/Object;");
  code.bind(failed).handler(start, end, failed, "");
  publish("failure", "Ljava/lang/Throwable;");
  program.defineMethod(holder, AccStatic, "resolve", "()V", code).neverInline = true;
}

const LinkError *pushValue(const Site &site, Assembler &code) {
  Program &program = site.program;
  const Class &type = valueTypeOf(site);
  Kind kind = type.kind;
  Assembler compute = program.newAssembler();
  if (const LinkError *error = ValueBuilder(site, compute).emit())
    return error;
  box(compute, kind);

  Program::FieldSpec outcome{AccPrivate | AccStatic | AccVolatile, "outcome", outcomeType.str()};
  Class &holder = defineHiddenClass(program, site.host, "Constant", site.number(), {}, outcome);
  program.defineMethod(holder, AccStatic, "compute", "()Ljava/lang/Object;",
                       compute.returnValue(Kind::Reference));
  definePublish(program, holder);
  defineResolve(program, holder);

  Assembler::Label known = code.newLabel();
  code.field(Opcode::Getstatic, holder.name, "outcome", outcomeType).jump(Opcode::Ifnonnull, known);
  code.invoke(Opcode::Invokestatic, holder.name, "resolve", "()V");
  code.bind(known).field(Opcode::Getstatic, holder.name, "outcome", outcomeType);
  code.invoke(Opcode::Invokevirtual, outcomeClass, "get", "()Ljava/lang/Object;");
  if (kind == Kind::Reference)
    code.type(Opcode::Checkcast, type.name);
  else
    unbox(code, kind);
  return nullptr;
}

} // namespace

const LinkError *emitConstant(const Site &site, Assembler &code) {
  if (const LinkError *error = pushValue(site, code))
    return error;
  code.returnValue(kindOf(site.descriptor));
  return nullptr;
}

const LinkError *emitLinkedCall(const Site &site, Assembler &code) {
  if (const LinkError *error = pushValue(site, code))
    return error;
  emitBoxedCall(site.program, code, "invokeDynamic", {site.program, site.descriptor}, 0);
  return nullptr;
}

} // namespace jaot::desugar
