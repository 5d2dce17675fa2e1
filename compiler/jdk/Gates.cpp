#include "jdk/Gates.h"

namespace jaot::jdk {

namespace {

struct Trigger {
  NamePattern cause;
  NamePattern gate;
};

/// The gate opens once one of the methods is reachable.
constexpr Trigger byMethod[] = {
    {"java/security/Security", "jaot/gates/Features.securitySettings"},
    {"java/util/logging/LogManager", "jaot/gates/Features.logging"},
    {"javax/security/auth/kerberos/KerberosPrincipal", "jaot/gates/Features.kerberos"},
    {"javax/security/auth/login/LoginContext", "jaot/gates/Features.kerberos"},
    {"jdk/internal/logger/LazyLoggers", "jaot/gates/Features.logging"},
    {"org/ietf/jgss/GSSManager", "jaot/gates/Features.kerberos"},
};

/// The gate opens once a subclass from the class path has instances.
constexpr Trigger bySubclass[] = {
    {"java/nio/file/spi/FileSystemProvider", "jaot/gates/Features.classPathFileSystems"},
    {"java/util/ResourceBundle$Control", "jaot/gates/Features.bundleControls"},
};

/// A static method in Java that gets each value of an argument, and opens the gates that the value
/// needs. In place of one that is not constant, it gets null or an int with all bits set.
struct ArgumentTrigger {
  NamePattern method;
  /// The receiver counts as the first. With none, reaching the method is like passing any value.
  std::optional<size_t> parameter;
  NamePattern listener;
  /// The methods whose own arguments never need the gate.
  ArrayRef<NamePattern> harmless = {};
};

/// This provider takes patterns for names and offsets from the locale data, which need no gate.
constexpr NamePattern zoneNames[] = {"sun/util/cldr/CLDRTimeZoneNameProviderImpl"};
constexpr NamePattern textFormats[] = {"java/text/*"};
constexpr NamePattern ownMessages[] = {"java/util/Locale*", zoneNames[0],
                                       "java/text/MessageFormat.subformat",
                                       "sun/util/locale/provider/LocaleResources"};
constexpr NamePattern streams[] = {"java/util/stream/*"};

constexpr ArgumentTrigger byArgument[] = {
    {"java/nio/charset/Charset.lookup", 0, "jaot/text/CharsetChoice.allow"},
    {"java/util/Formatter.parse", 0, "jaot/gates/Conversions.allow", zoneNames},
    {"java/util/Locale.getDisplayName(Ljava/util/Locale;)", 0, "jaot/gates/LocaleZones.allow",
     textFormats},
    {"java/text/MessageFormat.applyPatternImpl", 1, "jaot/gates/Subformats.allow", ownMessages},
    {"java/util/regex/Pattern.<init>", 1, "jaot/gates/PatternFeatures.allow"},
    {"java/util/regex/Pattern.<init>", 2, "jaot/gates/PatternFeatures.allowFlags"},
    {"java/util/regex/Pattern.readObject", std::nullopt, "jaot/gates/PatternFeatures.allow"},
    {"java/util/stream/AbstractPipeline.<init>(Ljava/util/Spliterator;", 3,
     "jaot/gates/ParallelStreams.allow", streams},
    {"java/util/stream/AbstractPipeline.<init>(Ljava/util/function/Supplier;", 3,
     "jaot/gates/ParallelStreams.allow", streams},
    {"java/util/stream/AbstractPipeline.parallel", std::nullopt,
     "jaot/gates/ParallelStreams.allow"},
};

bool isHarmless(const ArgumentTrigger &trigger, const Method &source) {
  // A stub of reflection is named after the class that it calls, and can pass anything.
  return !source.owner->name.contains("$$Reflection") && isAmong(source, trigger.harmless);
}

void tellListener(const World &world, const ArgumentTrigger &trigger, std::optional<Value> argument,
                  Method &source) {
  Method &listener = world.program.requireMethod(trigger.listener.owner, trigger.listener.member);
  // An open build loads the other charsets from the JDK's classes.
  if (!argument && world.isOpen() && listener.owner->name == "jaot/text/CharsetChoice")
    return;
  if (!argument) {
    // So that --why on the listener's class names the code that opens all of its gates.
    world.reachability.addInstantiated(*listener.owner, source);
    argument = listener.parameters[0] == Kind::Reference ? Value() : Value(-1);
  }
  if (llvm::Error error = world.interpreter.run(listener, *argument).takeError())
    failInstallation(listener.fullName() + " fails: " + toString(std::move(error)));
}

void watchArgument(const World &world, const ArgumentTrigger &trigger, Method &method) {
  if (!trigger.parameter) {
    tellListener(world, trigger, std::nullopt, method);
    return;
  }
  world.events.onArgument(method, *trigger.parameter,
                          [world, &trigger](std::optional<Value> argument, Method &source) {
                            if (!isHarmless(trigger, source))
                              tellListener(world, trigger, argument, source);
                          });
}

} // namespace

void openGate(const World &world, NamePattern gate) {
  Field &field = world.program.requireField(gate.owner, gate.member);
  if (!world.heap.getStatic(field).asInt())
    world.heap.setStatic(field, true);
}

void watchGates(const World &world) {
  Events &events = world.events;
  for (const Trigger &trigger : byMethod)
    events.onFirstMethod(trigger.cause, [world, &trigger] { openGate(world, trigger.gate); });
  for (const Trigger &trigger : bySubclass)
    events.onInstantiated(trigger.cause.owner, [world, &trigger](Class &type) {
      if (type.origin == Origin::Application)
        openGate(world, trigger.gate);
    });
  for (const ArgumentTrigger &trigger : byArgument)
    events.onMethod(trigger.method,
                    [world, &trigger](Method &method) { watchArgument(world, trigger, method); });
  events.onMirror([world](Class &type) {
    if (type.hasConcealedSupertype)
      openGate(world, "jaot/gates/Features.concealedSupertypes");
  });
  // A call of a var handle has become one of a method in VarHandle's companion.
  events.onEveryInstruction([world](Method &method, ir::Instruction &call) {
    if (method.owner->origin == Origin::Application && call.op == ir::Op::Call &&
        call.method->owner->host && call.method->owner->host->name == "java/lang/invoke/VarHandle")
      openGate(world, "jaot/gates/Features.ownVarHandleCalls");
  });
  events.onCompletion([world] {
    Method &opener = world.program.requireMethod("jaot/gates/Features", "openAll");
    if (llvm::Error error = world.interpreter.run(opener, {}).takeError())
      failInstallation(opener.fullName() + " fails: " + toString(std::move(error)));
  });
  events.later([world] {
    if (llvm::is_contained(world.program.classPath().listApplication(),
                           "META-INF/services/java.lang.System$LoggerFinder"))
      openGate(world, "jaot/gates/Features.logging");
  });
}

} // namespace jaot::jdk
