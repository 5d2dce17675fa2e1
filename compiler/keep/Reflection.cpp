#include "keep/Reflection.h"

#include "keep/IndirectReflection.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace jaot::jdk {

using Arguments = ArrayRef<Value>;

static Class &classIn(Value mirror) { return *mirror.asObject()->mirrored; }

Reflection::Reflection(World &world) : world(world) {
  defineJdkNatives();
  defineMetadataNatives();
  defineNameNatives();
  defineKeepNatives();
}

/// The very first initialisers call these, before any support code could run.
void Reflection::defineJdkNatives() {
  Interpreter &interpreter = world.interpreter;
  interpreter.defineNative("java/lang/Class.desiredAssertionStatus0",
                           [&interpreter](Arguments arguments) -> Value {
                             if (arguments[0].asObject()->mirrored->origin == Origin::Application)
                               return interpreter.abort("it asks whether assertions are enabled");
                             return false;
                           });
  interpreter.defineNative(
      "java/lang/Class.getPrimitiveClass", [this](Arguments arguments) -> Value {
        std::string name = world.heap.textOf(*arguments[0].asObject());
        for (uint8_t kind = 0; kind < static_cast<uint8_t>(Kind::Reference); ++kind)
          if (keywordOf(static_cast<Kind>(kind)) == name)
            return &world.heap.mirror(world.program.primitive(static_cast<Kind>(kind)));
        return world.interpreter.abort("no primitive type is called " + name);
      });
  interpreter.defineNative("jdk/internal/misc/Unsafe.objectFieldOffset1", [this](
                                                                              Arguments arguments) {
    std::string name = world.heap.textOf(*arguments[2].asObject());
    Field *field = classIn(arguments[1]).findField(name);
    return field ? takeOffset(*field) : world.interpreter.throwNew("java/lang/InternalError", name);
  });
}

void Reflection::defineMetadataNatives() {
  Interpreter &interpreter = world.interpreter;
  interpreter.defineNative("jaot/reflect/Metadata.attach", [this](Arguments arguments) {
    metadata.attach(classIn(arguments[0]), world.heap.textOf(*arguments[1].asObject()));
    return Value();
  });
  interpreter.defineNative("jaot/reflect/Metadata.takeOffset", [this](Arguments arguments) {
    Member *field = declaredMembers(classIn(arguments[0]), MemberKind::Field)[arguments[1].asInt()];
    return takeOffset(static_cast<Field &>(*field));
  });
  interpreter.defineNative("jaot/reflect/Metadata.makeStub", [this](Arguments arguments) -> Value {
    MemberKind kind = arguments[1].asInt() ? MemberKind::Constructor : MemberKind::Method;
    Member *target = declaredMembers(classIn(arguments[0]), kind)[arguments[2].asInt()];
    return std::bit_cast<int64_t>(&stubs.stubFor(static_cast<Method &>(*target)));
  });
}

void Reflection::defineNameNatives() {
  Interpreter &interpreter = world.interpreter;
  interpreter.defineNative("jaot/reflect/ClassNames.load", [this](Arguments arguments) -> Value {
    Class *type = findByBinaryName(world.program, world.heap.textOf(*arguments[0].asObject()));
    return type && type->file ? &world.heap.mirror(*type) : nullptr;
  });
  interpreter.defineNative("jaot/reflect/KnownNames.hashClassPath", [this](Arguments) -> Value {
    return &newNameHashes(world.heap, classNamesIn(world.program.classPath().listApplication()));
  });
  interpreter.defineNative(
      "jaot/reflect/KnownNames.hashModules", [this](Arguments arguments) -> Value {
        Object &modules = *arguments[0].asObject();
        std::vector<std::string> files;
        for (int32_t index = 0; index < modules.length(); ++index)
          llvm::append_range(files, world.program.classPath().listJdkModule(
                                        world.heap.textOf(*modules.element(index).asObject())));
        return &newNameHashes(world.heap, classNamesIn(files));
      });
}

void Reflection::defineKeepNatives() {
  auto define = [this](StringRef name, std::function<void(Class &, Arguments)> keep) {
    world.interpreter.defineNative("jaot/reflect/Keep." + name,
                                   [this, keep = std::move(keep)](Arguments arguments) {
                                     if (llvm::is_contained(arguments, Value()))
                                       return world.interpreter.abort("null passed to Keep");
                                     keep(classIn(arguments[0]), arguments);
                                     return Value();
                                   });
  };
  define("byName", [this](Class &type, Arguments) { keepByName(type); });
  define("proxy", [this](Class &type, Arguments) { keepProxy(type); });
  define("whole", [this](Class &type, Arguments) { keepWhole(type); });
  define("constructors", [this](Class &type, Arguments) { keepConstructors(type); });
  define("defaultConstructor", [this](Class &type, Arguments) { keepDefaultConstructor(type); });
  define("methods", [this](Class &type, Arguments) { keepMethods(type); });
  define("fields", [this](Class &type, Arguments) { keepFields(type); });
  define("method", [this](Class &type, Arguments arguments) {
    keepMethod(type, world.heap.textOf(*arguments[1].asObject()));
  });
}

void Reflection::keepDefaultConstructor(Class &type) {
  retention.keepMembers(type, {.kind = MemberKind::Constructor, .parameterCount = 0});
}

void Reflection::keepMethod(Class &type, StringRef name) {
  retention.keepMembers(type, {.kind = MemberKind::Method, .name = name.str(), .inherited = true});
}

Value Reflection::takeOffset(Field &field) {
  retention.openField(field);
  return static_cast<int64_t>(field.offset);
}

/// Answers the calls that then need no metadata.
bool Reflection::fold(ir::Instruction &call) {
  const Method &callee = *call.method;
  auto classAt = [&](size_t index) {
    Object *constant = call.operand(index)->constantObject();
    return constant ? constant->mirrored : nullptr;
  };
  if (callee.name.starts_with("desiredAssertionStatus") &&
      callee.owner->name == "java/lang/Class") {
    // The assertions of a program are switched at run time.
    Class *type = classAt(0);
    if (!type || type->origin == Origin::Application)
      return false;
    call.makeConstant(false);
    return true;
  }
  if (callee.name == "objectFieldOffset" && callee.owner->name == "jdk/internal/misc/Unsafe" &&
      call.operands.size() == 3) {
    Class *type = classAt(1);
    Object *name = call.operand(2)->constantObject();
    if (Field *field = type && name ? type->findField(world.heap.textOf(*name)) : nullptr) {
      call.makeConstant(takeOffset(*field));
      return true;
    }
  }
  return false;
}

llvm::Error Reflection::steer(ReflectMode newMode, ArrayRef<std::string> keptPatterns,
                              const NativeImageConfig &config) {
  shipped.config = config;
  mode = newMode;
  if (mode == ReflectMode::All)
    patterns.addClassPath();
  llvm::Error errors = llvm::Error::success();
  for (StringRef pattern : keptPatterns)
    errors = llvm::joinErrors(std::move(errors), patterns.add(pattern));
  return errors;
}

std::vector<std::string> Reflection::warnings() const {
  std::vector<std::string> messages = shipped.warnings;
  if (!definers.empty())
    messages.push_back("this code can define classes, which throws LinkageError at run time:\n  " +
                       llvm::join(definers, "\n  "));
  return messages;
}

void Reflection::addOpenCall(const ReflectiveCall &call) {
  if (mode != ReflectMode::Declared)
    openCalls.add(call);
}

void Reflection::onMethod(Method &method) {
  stubs.dropChecks(world.reachability.function(method));
  jni.onMethod(method);
  serialization.onMethod(method);
  if (method.owner->origin == Origin::Jdk)
    forEachCallWithin(method, [this](const ReflectiveCall &call) { addOpenCall(call); });
}

void Reflection::onInstruction(Method &method, ir::Instruction &instruction) {
  serialization.onInstruction(method, instruction);
  if (method.owner->origin == Origin::Application)
    addProgramCode(instruction);
  if ((instruction.op == ir::Op::Call || instruction.op == ir::Op::CallVirtual) &&
      instruction.method->owner->origin == Origin::Jdk && !fold(instruction))
    onCall(method, instruction);
}

/// The JDK's own open calls keep nothing: support code lists what they need.
void Reflection::onCall(Method &caller, const ir::Instruction &instruction) {
  bool isProgram = caller.owner->origin == Origin::Application;
  if (instruction.method->is(AccAbstract))
    openCalls.addAbstractCallee(*instruction.method);
  if (isProgram) {
    const Method &callee = *instruction.method;
    forEachCallBehind(callee, [this](const ReflectiveCall &call) { addOpenCall(call); });
    jni.onProgramCall(caller, callee);
    if (definesClasses(callee))
      definers.insert((binaryName(caller.owner->name) + "." + caller.name).str());
  }
  if (std::optional<ProxyCall> proxy =
          matchProxyCall(world.reachability.function(caller), instruction)) {
    for (Class *interface : proxy->interfaces)
      keepProxy(*interface);
    if (proxy->isOpen && isProgram)
      addOpenCall({.use = ClassUse::Proxy});
  }
  std::optional<ReflectiveCall> call = matchReflectiveCall(world.heap, names, caller, instruction);
  if (!call)
    return;
  if (call->type && call->use == ClassUse::Members)
    retention.keepMembers(*call->type, call->members);
  else if (call->type)
    retention.keep(*call->type, call->use);
  else if (!call->isConstant && isProgram)
    addOpenCall(*call);
}

void Reflection::onInstantiated(Class &type) {
  instantiated.push_back(&type);
  world.heap.set(world.heap.mirror(type),
                 world.program.requireField("java/lang/Class", "hasInstances"), true);
}

void Reflection::onRunTimeInitialization(Class &type) {
  world.heap.set(world.heap.mirror(type),
                 world.program.requireField("java/lang/Class", "isInitializable"), true);
}

void Reflection::onObject(Object &object) {
  StringRef name = object.type->name;
  if (object.mirrored)
    mirrored.push_back(object.mirrored);
  else if (name == "java/lang/reflect/Field")
    keepMemberBehind(object, MemberKind::Field);
  else if (name == "java/lang/reflect/Method")
    keepMemberBehind(object, MemberKind::Method);
  else if (name == "java/lang/reflect/Constructor")
    keepMemberBehind(object, MemberKind::Constructor);
}

void Reflection::keepMemberBehind(const Object &reflected, MemberKind kind) {
  auto get = [&](StringRef field) {
    return reflected.get(world.program.requireField(reflected.type->name, field));
  };
  retention.keepMember(*declaredMembers(classIn(get("clazz")), kind)[get("slot").asInt()], kind);
}

/// Whether compiled code looks up any class or member, or makes proxies, which takes both.
bool Reflection::isUsed() {
  return names.isUsed() ||
         world.reachability.isRead(world.program.requireField("jaot/reflect/MemberTable", "flags"));
}

void Reflection::afterRound() {
  serialization.apply(mirrored, instantiated, mode != ReflectMode::Declared);
  openCalls.apply(mirrored, instantiated);
  patterns.update(instantiated);
  if (mode != ReflectMode::Declared)
    jni.apply(instantiated);
  if (isUsed())
    shipped.apply();
  retention.apply(mirrored);
  metadata.attachWhatIsRead(mirrored);
  names.update(mirrored);
}

} // namespace jaot::jdk
