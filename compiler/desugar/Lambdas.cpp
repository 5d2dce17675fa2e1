// LambdaMetafactory. A site gets a hidden class with a final field for each captured value, and a
// method that converts its arguments and calls the implementation.

#include "desugar/Bootstraps.h"
#include "desugar/Conversions.h"
#include "llvm/ADT/STLExtras.h"

namespace jaot::desugar {

namespace {

enum LambdaFlag : uint32_t { Serializable = 1, HasMarkers = 2, HasBridges = 4 };

constexpr StringRef instanceField = "INSTANCE";

class LambdaBuilder {
public:
  explicit LambdaBuilder(const Site &site)
      : site(site), program(site.program), converter(program, Converter::Lambda),
        factory(program, site.descriptor), target(site.handleAt(1)),
        instantiated(site.methodTypeAt(2)), interfaces{factory.result},
        methodTypes{site.methodTypeAt(0)} {}

  /// Reads the arguments that altMetafactory adds. False if they are malformed.
  bool readFlags();
  bool emit(Assembler &code);

private:
  bool implements(const Class &interface) const;
  bool typesFit() const;
  bool passesStrictly(const Class &from, const Class &to) const;

  void defineClass();
  void defineConstructor();
  void defineForwarder(const MethodType &type);
  void defineWriteReplace();
  void initializeInterfaces(Assembler &code);
  void construct(Assembler &code) const;
  void loadCaptured(Assembler &code, size_t position) const;
  std::string constructorDescriptor() const;

  const Site &site;
  Program &program;
  Converter converter;
  MethodType factory;
  DirectHandle target;
  MethodType instantiated;
  SmallVector<Class *, 2> interfaces;
  /// That of the interface method, then those of the bridges.
  SmallVector<MethodType, 1> methodTypes;
  bool isSerializable = false;
  Class *lambda = nullptr;
};

bool LambdaBuilder::readFlags() {
  size_t position = 3;
  if (site.tagAt(position) != Tag::Integer)
    return false;
  uint64_t flags = site.constantAt(position++).bits;
  auto readList = [&](Tag tag, function_ref<void()> readItem) {
    if (site.tagAt(position) != Tag::Integer)
      return false;
    for (uint64_t left = site.constantAt(position++).bits; left != 0; --left, ++position) {
      if (site.tagAt(position) != tag)
        return false;
      readItem();
    }
    return true;
  };
  auto readMarker = [&] {
    if (Class *marker = site.classAt(position); !llvm::is_contained(interfaces, marker))
      interfaces.push_back(marker);
  };
  auto readBridge = [&] { methodTypes.push_back(site.methodTypeAt(position)); };
  if ((flags & HasMarkers) != 0 && !readList(Tag::Class, readMarker))
    return false;
  if ((flags & HasBridges) != 0 && !readList(Tag::MethodType, readBridge))
    return false;

  isSerializable = (flags & Serializable) != 0;
  Class &serializable = program.requireClass("java/io/Serializable");
  if (isSerializable && !implements(serializable))
    interfaces.push_back(&serializable);
  return position == site.argumentCount();
}

bool LambdaBuilder::implements(const Class &interface) const {
  return llvm::any_of(interfaces, [&](Class *each) { return each->isSubtypeOf(interface); });
}

/// An argument, unlike a result, is never narrowed by a cast.
bool LambdaBuilder::passesStrictly(const Class &from, const Class &to) const {
  if (from.isPrimitive())
    return converter.allows(from, to);
  return to.isPrimitive() ? widens(unwrappedKindOf(from), to.kind) : from.isSubtypeOf(to);
}

bool LambdaBuilder::typesFit() const {
  size_t captured = factory.parameters.size();
  if (!llvm::all_of(interfaces, [](Class *each) { return each->isInterface(); }) ||
      site.name.contains('<') || target.isField() ||
      captured + instantiated.parameters.size() != target.parameters.size() ||
      !converter.allows(*target.result, *instantiated.result))
    return false;
  for (auto [position, parameter] : llvm::enumerate(target.parameters))
    if (position < captured
            ? !factory.parameters[position]->isSubtypeOf(*parameter)
            : !passesStrictly(*instantiated.parameters[position - captured], *parameter))
      return false;
  auto isSubtype = [](Class *a, Class *b) { return a->isSubtypeOf(*b); };
  return llvm::all_of(methodTypes, [&](const MethodType &type) {
    return std::ranges::equal(instantiated.parameters, type.parameters, isSubtype) &&
           converter.allows(*target.result, *type.result);
  });
}

bool LambdaBuilder::emit(Assembler &code) {
  // javac asks for serialization wherever the interface allows it.
  if (!typesFit() || isSerializable != implements(program.requireClass("java/io/Serializable")))
    return false;
  defineClass();
  defineConstructor();
  for (const MethodType &type : methodTypes)
    if (!lambda->findMethod(site.name, type.descriptor))
      defineForwarder(type);
  if (isSerializable)
    defineWriteReplace();

  initializeInterfaces(code);
  if (factory.parameters.empty()) {
    Assembler initializer = program.newAssembler();
    construct(initializer);
    initializer.field(Opcode::Putstatic, lambda->name, instanceField, factory.result->descriptor());
    program.defineMethod(*lambda, AccStatic, "<clinit>", "()V", initializer.op(Opcode::Return));
    code.field(Opcode::Getstatic, lambda->name, instanceField, factory.result->descriptor());
  } else {
    construct(code);
  }
  code.returnValue(Kind::Reference);
  return true;
}

void LambdaBuilder::defineClass() {
  SmallVector<Program::FieldSpec, 4> fields;
  for (auto [position, type] : llvm::enumerate(factory.parameters))
    fields.push_back(
        {AccPrivate | AccFinal, "arg$" + std::to_string(position + 1), type->descriptor()});
  if (fields.empty())
    fields.push_back(
        {AccPrivate | AccStatic | AccFinal, instanceField.str(), factory.result->descriptor()});
  lambda = &defineHiddenClass(program, site.host, "Lambda", site.number(), interfaces, fields);
}

std::string LambdaBuilder::constructorDescriptor() const {
  size_t resultLength = Signature(site.descriptor).result.size();
  return (site.descriptor.drop_back(resultLength) + "V").str();
}

void LambdaBuilder::defineConstructor() {
  Assembler code = program.newAssembler();
  code.load(Kind::Reference, 0).invoke(Opcode::Invokespecial, "java/lang/Object", "<init>", "()V");
  unsigned slot = 1;
  for (Field *field : lambda->fields) {
    if (field->isStatic())
      continue;
    code.load(Kind::Reference, 0).load(field->kind, slot);
    code.field(Opcode::Putfield, lambda->name, field->name, field->descriptor);
    slot += slotsOf(field->kind);
  }
  program.defineMethod(*lambda, AccPrivate, "<init>", constructorDescriptor(),
                       code.op(Opcode::Return));
}

void LambdaBuilder::construct(Assembler &code) const {
  code.type(Opcode::New, lambda->name).op(Opcode::Dup).loadParameters(site.descriptor);
  code.invoke(Opcode::Invokespecial, lambda->name, "<init>", constructorDescriptor());
}

void LambdaBuilder::loadCaptured(Assembler &code, size_t position) const {
  const Field &field = *lambda->fields[position];
  code.load(Kind::Reference, 0).field(Opcode::Getfield, lambda->name, field.name, field.descriptor);
}

void LambdaBuilder::defineForwarder(const MethodType &type) {
  Assembler code = program.newAssembler();
  target.emitCall(code, [&] {
    size_t captured = factory.parameters.size();
    for (size_t position = 0; position < captured; ++position)
      loadCaptured(code, position);
    unsigned slot = 1;
    for (auto [position, parameter] : llvm::enumerate(type.parameters)) {
      code.load(parameter->kind, slot);
      slot += slotsOf(parameter->kind);
      const Class &specific = *instantiated.parameters[position];
      converter.convert(code, *parameter, specific);
      converter.convert(code, specific, *target.parameters[captured + position]);
    }
  });
  converter.convert(code, *target.result, *type.result);
  program.defineMethod(*lambda, AccPublic, site.name, type.descriptor,
                       code.returnValue(type.result->kind));
}

/// The initialiser of an interface may come back to this site. It would find no instance if it ran
/// as a step in the initialisation of the lambda's class, so it runs before that starts.
void LambdaBuilder::initializeInterfaces(Assembler &code) {
  // No class file can declare this name.
  constexpr StringRef trigger = "initialize;";
  for (Class *interface : lambda->initializedFirst()) {
    if (!interface->isInterface() || !interface->initializer())
      continue;
    if (!interface->findMethod(trigger)) {
      Assembler nothing = program.newAssembler();
      program.defineMethod(*interface, AccPrivate | AccStatic | AccSynthetic, trigger, "()V",
                           nothing.op(Opcode::Return));
    }
    code.invoke(Opcode::Invokestatic, interface->name, trigger, "()V");
  }
}

void LambdaBuilder::defineWriteReplace() {
  constexpr StringRef serialized = "java/lang/invoke/SerializedLambda";
  Assembler code = program.newAssembler();
  code.type(Opcode::New, serialized).op(Opcode::Dup).pushClass(site.host.name);
  code.pushString(factory.result->name).pushString(site.name);
  code.pushString(methodTypes.front().descriptor);
  code.pushInt(static_cast<int32_t>(target.kind)).pushString(target.member->owner->name);
  code.pushString(target.reference.name).pushString(target.reference.descriptor);
  code.pushString(instantiated.descriptor);
  code.pushInt(static_cast<int32_t>(factory.parameters.size()));
  code.type(Opcode::Anewarray, "java/lang/Object");
  for (auto [position, type] : llvm::enumerate(factory.parameters)) {
    code.op(Opcode::Dup).pushInt(static_cast<int32_t>(position));
    loadCaptured(code, position);
    box(code, type->kind);
    code.op(Opcode::Aastore);
  }
  code.invoke(Opcode::Invokespecial, serialized, "<init>",
              "(Ljava/lang/Class;Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;"
              "ILjava/lang/String;Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;"
              "[Ljava/lang/Object;)V");
  program.defineMethod(*lambda, AccPrivate | AccFinal, "writeReplace", "()Ljava/lang/Object;",
                       code.returnValue(Kind::Reference));
}

bool startsWithLambdaArguments(const Site &site) {
  return site.tagAt(0) == Tag::MethodType && site.tagAt(1) == Tag::MethodHandle &&
         site.tagAt(2) == Tag::MethodType;
}

} // namespace

bool emitLambda(const Site &site, Assembler &code) {
  return startsWithLambdaArguments(site) && site.argumentCount() == 3 &&
         LambdaBuilder(site).emit(code);
}

bool emitLambdaWithFlags(const Site &site, Assembler &code) {
  if (!startsWithLambdaArguments(site))
    return false;
  LambdaBuilder builder(site);
  return builder.readFlags() && builder.emit(code);
}

} // namespace jaot::desugar
