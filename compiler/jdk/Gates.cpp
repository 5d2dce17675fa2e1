#include "jdk/Gates.h"

namespace jaot::jdk {

/// An argument of a JDK method, and the static method of the support code that gets its values. In
/// place of a value that is not constant, that gets null or an int with all bits set.
struct GateInput {
  /// As Method::fullName starts.
  StringRef method;
  /// The receiver counts as the first. With none, reaching the method is like passing any value.
  std::optional<size_t> parameter;
  StringRef listenerClass;
  StringRef listener;
  /// Prefixes of the methods whose own arguments never need the gate.
  std::array<StringRef, 3> harmless = {};
};

constexpr StringRef patterns = "jaot/gates/PatternFeatures";
constexpr StringRef streams = "jaot/gates/ParallelStreams";
/// It takes patterns for names and offsets from the locale data.
constexpr StringRef zoneNames = "sun/util/cldr/CLDRTimeZoneNameProviderImpl.";

constexpr GateInput inputs[] = {
    {"java/nio/charset/Charset.lookup(", 0, "jaot/text/CharsetChoice", "allow"},
    {"java/util/Formatter.parse(", 0, "jaot/gates/Conversions", "allow", {zoneNames}},
    {"java/util/Locale.getDisplayName(Ljava/util/Locale;)",
     0,
     "jaot/gates/LocaleZones",
     "allow",
     {"java/text/"}},
    {"java/text/MessageFormat.applyPatternImpl(",
     1,
     "jaot/gates/Subformats",
     "allow",
     {"java/util/Locale", zoneNames, "java/text/MessageFormat.subformat("}},
    {"java/util/regex/Pattern.<init>(", 1, patterns, "allow"},
    {"java/util/regex/Pattern.<init>(", 2, patterns, "allowFlags"},
    {"java/util/regex/Pattern.readObject(", std::nullopt, patterns, "allow"},
    {"java/util/stream/AbstractPipeline.<init>(Ljava/util/Spliterator;",
     3,
     streams,
     "allow",
     {"java/util/stream/"}},
    {"java/util/stream/AbstractPipeline.<init>(Ljava/util/function/Supplier;",
     3,
     streams,
     "allow",
     {"java/util/stream/"}},
    {"java/util/stream/AbstractPipeline.parallel(", std::nullopt, streams, "allow"},
};

static bool isHarmless(const GateInput &input, const Method &source) {
  // A stub of reflection is named after the class that it calls, and can pass anything.
  return !source.owner->name.contains("$$Reflection") &&
         llvm::any_of(input.harmless, [&](StringRef prefix) {
           return !prefix.empty() && StringRef(source.fullName()).starts_with(prefix);
         });
}

void Gates::onMethod(Method &method) {
  for (const GateInput &input : inputs) {
    if (!input.method.starts_with(method.owner->name) ||
        !StringRef(method.fullName()).starts_with(input.method))
      continue;
    if (!input.parameter) {
      report(input, std::nullopt, method);
      continue;
    }
    arguments.watch(method, *input.parameter,
                    [this, &input](std::optional<Value> argument, Method &source) {
                      if (!isHarmless(input, source))
                        report(input, argument, source);
                    });
  }
}

void Gates::report(const GateInput &input, std::optional<Value> argument, Method &source) {
  Method &listener = world.program.requireMethod(input.listenerClass, input.listener);
  if (!argument) {
    // So that --why on the listener's class names the code that opens all of its gates.
    world.reachability.addInstantiated(*listener.owner, source);
    argument = listener.parameters[0] == Kind::Reference ? Value() : Value(-1);
  }
  if (llvm::Error error = world.interpreter.run(listener, *argument).takeError())
    failInstallation(listener.fullName() + " fails: " + toString(std::move(error)));
}

} // namespace jaot::jdk
