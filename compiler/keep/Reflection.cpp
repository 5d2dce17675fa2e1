#include "keep/Reflection.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace jaot::keep {

using Arguments = ArrayRef<Value>;

static Class &classIn(Value mirror) { return *mirror.asObject()->mirrored; }

Reflection::Reflection(const World &world, Metadata &metadata, NameTable &names, Opening &opening)
    : retention(world, metadata), world(world), metadata(metadata), names(names), opening(opening) {
  defineJdkNatives();
  defineKeepNatives();
  foldCalls();
  world.events.onEveryInstruction([this](Method &method, ir::Instruction &instruction) {
    if (Method *callee = calleeOf(instruction); callee && callee->owner->origin == Origin::Jdk)
      onCall(method, instruction);
  });
  keepMembersBehind("java/lang/reflect/Field", MemberKind::Field);
  keepMembersBehind("java/lang/reflect/Method", MemberKind::Method);
  keepMembersBehind("java/lang/reflect/Constructor", MemberKind::Constructor);
  world.events.afterRound([this] {
    if (auto scope = retention.because("the metadata for native-image names it"); isUsed())
      shipped.apply();
  });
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
  define("byName", [this](Class &type, Arguments) { retention.keepByName(type); });
  define("proxy", [this](Class &type, Arguments) { retention.keepProxy(type); });
  define("constructors", [this](Class &type, Arguments) {
    retention.keepMembers(type, {MemberKind::Constructor});
  });
  define("defaultConstructor", [this](Class &type, Arguments) {
    retention.keepMembers(type, {.kind = MemberKind::Constructor, .parameterCount = 0});
  });
  define("methods",
         [this](Class &type, Arguments) { retention.keepMembers(type, {MemberKind::Method}); });
  define("describe", [this](Class &type, Arguments) { retention.describeWhole(type); });
  define("instances", [this](Class &type, Arguments) { retention.keep(type, ClassUse::Allocate); });
  define("serialFields", [this](Class &type, Arguments) {
    // An open field costs the optimiser, so the rest stay closed.
    bool hasList = type.findField("serialPersistentFields");
    for (Member *field : declaredMembers(type, MemberKind::Field))
      if (field->isStatic() ? field->name.starts_with("serial")
          : hasList         ? type.name != "java/lang/String"
                            : !field->is(AccTransient))
        retention.keepMember(*field, MemberKind::Field);
  });
  define("superConstructor", [this](Class &type, Arguments) {
    if (Method *constructor = type.findMethod("<init>", "()V"))
      world.events.later([this, constructor] { metadata.enableExactCall(*constructor); });
  });
  define("method", [this](Class &type, Arguments arguments) {
    retention.keepMethod(type, world.heap.textOf(*arguments[1].asObject()));
  });
  world.interpreter.defineNative("jaot/reflect/Metadata.takeOffset", [this](Arguments arguments) {
    Member *field = declaredMembers(classIn(arguments[0]), MemberKind::Field)[arguments[1].asInt()];
    return takeOffset(static_cast<Field &>(*field));
  });
}

Value Reflection::takeOffset(Field &field) {
  retention.openField(field);
  return static_cast<int64_t>(field.offset);
}

static Class *constantClass(const ir::Instruction &value) {
  Object *constant = value.constantObject();
  return constant ? constant->mirrored : nullptr;
}

/// Answers the calls that then need no metadata.
void Reflection::foldCalls() {
  world.events.onCall("java/lang/Class.desiredAssertionStatus*", [](Method &,
                                                                    ir::Instruction &call) {
    // The assertions of a program are switched at run time.
    if (Class *type = constantClass(*call.operand(0)); type && type->origin != Origin::Application)
      call.makeConstant(false);
  });
  world.events.onCall("jdk/internal/misc/Unsafe.objectFieldOffset(Ljava/lang/Class;",
                      [this](Method &, ir::Instruction &call) {
                        Class *type = constantClass(*call.operand(1));
                        Object *name = call.operand(2)->constantObject();
                        if (Field *field =
                                type && name ? type->findField(world.heap.textOf(*name)) : nullptr)
                          call.makeConstant(takeOffset(*field));
                      });
}

llvm::Error Reflection::steer(ReflectMode mode, ArrayRef<std::string> keptPatterns,
                              const NativeImageConfig &config) {
  shipped.config = config;
  if (auto scope = retention.because("--reflect=all keeps it"); mode == ReflectMode::All)
    patterns.addClassPath();
  llvm::Error errors = llvm::Error::success();
  for (StringRef pattern : keptPatterns) {
    auto scope = retention.becauseOf("--keep " + pattern + " names it");
    errors = llvm::joinErrors(std::move(errors), patterns.add(pattern));
  }
  return errors;
}

/// The JDK's own calls on a class that is not constant open nothing: Rules.cpp lists what they
/// need.
void Reflection::onCall(Method &caller, const ir::Instruction &instruction) {
  bool isProgram = caller.owner->origin == Origin::Application;
  auto scope = retention.because(caller);
  if (std::optional<ProxyCall> proxy =
          matchProxyCall(world.reachability.function(caller), instruction)) {
    for (Class *interface : proxy->interfaces)
      retention.keepProxy(*interface);
    if (proxy->isOpen && isProgram)
      opening.note(&caller, "makes a proxy of interfaces that are not constant");
  }
  std::optional<ReflectiveCall> call = matchReflectiveCall(world.heap, names, caller, instruction);
  if (!call)
    return;
  if (call->type && call->use == ClassUse::Members)
    retention.keepMembers(*call->type, call->members);
  else if (call->type)
    retention.keep(*call->type, call->use);
  else if (!call->isConstant && isProgram)
    opening.note(&caller,
                 "calls " + instruction.method->name + " for a class that is not constant");
}

/// A Field, Method or Constructor in the image may be used without any look-up.
void Reflection::keepMembersBehind(StringRef className, MemberKind kind) {
  world.events.onObject(className, [this, className, kind](Object &reflected) {
    auto get = [&](StringRef field) {
      return reflected.get(world.program.requireField(className, field));
    };
    retention.keepMember(*declaredMembers(classIn(get("clazz")), kind)[get("slot").asInt()], kind);
  });
}

/// Whether compiled code looks up any class or member, or makes proxies, which takes both.
bool Reflection::isUsed() {
  return names.isUsed() ||
         world.reachability.isRead(world.program.requireField("jaot/reflect/MemberTable", "flags"));
}

} // namespace jaot::keep
