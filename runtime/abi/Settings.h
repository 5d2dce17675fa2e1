// The options of the runtime and what they mean. The compiler reads them too, to check those that
// it builds into an executable.

#ifndef JAOT_ABI_SETTINGS_H
#define JAOT_ABI_SETTINGS_H

#include <algorithm>
#include <cctype>
#include <cstdint>
#include <cstdlib>
#include <initializer_list>
#include <string_view>

namespace jaot::abi {

enum class OptionKind : uint8_t {
  Unknown,
  /// The runtime takes it wherever it stands, even before the arguments of the program.
  Leading,
  /// -D or an assertion flag, which many programs have too. It may lead only under
  /// `takesAllOption`.
  Ambiguous,
  /// The runtime takes it or passes over it. On the command line of the program it needs -J.
  Other,
  /// It asks for code to be loaded into a JVM.
  Agent,
};

/// Among the options that are built into an executable, these are for its launcher alone.
constexpr std::string_view takesAllOption = "--runtime-options";
constexpr std::string_view takesAnywhereOption = "--runtime-options-anywhere";

/// Sizes are in bytes, and zero stands for the default.
struct Settings {
  static constexpr uint64_t kilobyte = 1 << 10, megabyte = 1 << 20, gigabyte = 1 << 30;

  uint64_t maxHeap = 0;
  uint64_t initialHeap = 0;
  uint64_t stack = 0;
  uint64_t maxDirectMemory = 0;
  /// Stands in for the memory of the machine.
  uint64_t maxRam = 0;
  /// Shares of that memory. The second is the heap limit on a machine with very little.
  double maxRamPercentage = 25;
  double minRamPercentage = 50;
  double initialRamPercentage = 0;
  int32_t processors = 0;
  /// The highest value in the cache of Integer. Negative unless the option was given.
  int32_t autoBoxCacheMax = -1;
  bool usesContainerLimits = true;
  bool exitsOnOutOfMemory = false;
  bool dumpsOnOutOfMemory = false;
  bool logsCollections = false;
  const char *heapDumpPath = "";

  /// Null, or what the last option that was read should have had as its value.
  const char *expected = nullptr;
  /// Null, or why the last option that was read lacks an effect that it has under `java`.
  const char *obstacle = nullptr;

  /// The option must end in a NUL. Java reads -D, the assertions and the module options itself.
  OptionKind read(std::string_view option) {
    rest = option;
    expected = nullptr;
    obstacle = obstacleTo(option);
    if (take("-Xmx") || take("-XX:MaxHeapSize="))
      maxHeap = size(2 * megabyte, INT64_MAX, "a heap size of 2m or more, such as 512m or 4g");
    else if (take("-Xms") || take("-XX:InitialHeapSize=") || take("-XX:MinHeapSize="))
      initialHeap = sizeOrZero(megabyte, INT64_MAX, "a heap size of 1m or more, such as 64m");
    else if (take("-Xss"))
      stack = sizeOrZero(minStack, gigabyte, "a stack size from 136k to 1g, such as 4m");
    else if (take("-XX:ThreadStackSize="))
      stack = kilobyte * sizeOrZero(minStack / kilobyte, megabyte, "136 to 1048576 kilobytes");
    else if (take("-XX:"))
      readFlag();
    else if (option == "-verbose:gc")
      logsCollections = true;
    else
      return take("-D") || isAboutAssertions() ? OptionKind::Ambiguous : readOther();
    return OptionKind::Leading;
  }

  /// Null, or why the options can't all hold.
  const char *conflict() const {
    return maxHeap && initialHeap > maxHeap ? "the initial heap (-Xms) is above its limit (-Xmx)"
                                            : nullptr;
  }

  /// Whether the value may follow as the next word, in place of after an equals sign.
  static bool takesNextWord(std::string_view option) {
    return isOneOf(option, {"--add-opens", "--add-exports", "--add-reads", "--add-modules",
                            "--enable-native-access"});
  }

  /// The JDK's classes read these as they are initialised during the build, and find them unset.
  /// The boot reads some. The others would make classes wait that hot code or every program needs.
  static bool isFrozenProperty(std::string_view key) {
    return isFrozenSwitch(key) ||
           startsWithOneOf(key, "jdk.module. jdk.net.URLClassPath. jdk.system.module.finder. "
                                "sun.misc.URLClassPath.");
  }

  /// The frozen properties that `java` reads late enough for a program to set them.
  static bool isFrozenSwitch(std::string_view key) {
    return startsWithOneOf(key, "java.lang.invoke. java.lang.ScopedValue.cacheSize "
                                "jdk.charset.GB18030 jdk.internal.foreign. jdk.internal.lambda. "
                                "jdk.preserveScopedValueCache jdk.reflect.useNativeAccessorOnly "
                                "jdk.traceVirtualThreadLocals locale.resources.debug "
                                "org.openjdk.java.util.stream.tripwire resource.bundle.debug "
                                "sun.reflect.debugModuleAccessChecks");
  }

private:
  /// The least -Xss that `java` takes on x86-64.
  static constexpr uint64_t minStack = 136 * kilobyte;
  static constexpr const char *agents = "-javaagent: -agentlib: -agentpath: -Xrun";

  static bool isOneOf(std::string_view word, std::initializer_list<const char *> words) {
    return std::any_of(words.begin(), words.end(), [&](const char *one) { return word == one; });
  }

  /// Spaces part the prefixes, which takes less room in each executable than a table of them.
  static bool startsWithOneOf(std::string_view word, std::string_view prefixes) {
    while (!prefixes.empty()) {
      size_t length = std::min(prefixes.find(' '), prefixes.size());
      if (word.starts_with({prefixes.data(), length}))
        return true;
      prefixes.remove_prefix(std::min(length + 1, prefixes.size()));
    }
    return false;
  }

  /// An option that only tunes or logs HotSpot's own work has none: no program relies on it.
  static const char *obstacleTo(std::string_view option) {
    constexpr struct {
      const char *prefixes, *obstacle;
    } rows[] = {
        {agents, "a compiled program cannot load an agent"},
        {"-esa -enablesystemassertions -ea:java. -ea:jdk. -ea:sun. -enableassertions:java. "
         "-enableassertions:jdk. -enableassertions:sun.",
         "the JDK's own assertions are compiled out"},
        {"-XX:StartFlightRecording", "a compiled program cannot make a flight recording"},
        {"-XX:OnError= -XX:OnOutOfMemoryError=", "a compiled program runs no command as it fails"},
        {"-XX:Flags= -XX:VMOptionsFile=", "name a file of options as @FILE in JDK_JAVA_OPTIONS"},
        {"-XX:-ShowCodeDetailsInExceptionMessages -XX:-StackTraceInThrowable "
         "-XX:MaxJavaStackTraceDepth=",
         "the messages and the traces of exceptions cannot be changed"},
        {"-Xbootclasspath", "the classes of the JDK were fixed during the build"},
        {"-noverify -Xverify:none", "classes are always verified"},
        {"-Xcheck:jni", "a compiled program has no further checks of JNI"},
        {"-Xrs -XX:+ReduceSignalUsage", "a compiled program always handles signals"},
        {"--illegal-native-access=deny", "native access is always allowed"},
        {"--sun-misc-unsafe-memory-access=deny --sun-misc-unsafe-memory-access=warn "
         "--sun-misc-unsafe-memory-access=debug",
         "sun.misc.Unsafe is always allowed"},
    };
    for (const auto &row : rows)
      if (startsWithOneOf(option, row.prefixes))
        return row.obstacle;
    if (!option.starts_with("-D"))
      return nullptr;
    option.remove_prefix(2);
    // jaot itself sets the first of these.
    bool holds = startsWithOneOf(option, "jdk.module.main=") ||
                 isOneOf(option, {"file.separator=/", "path.separator=:"});
    bool wasRead =
        isFrozenProperty(option) || startsWithOneOf(option, "file.separator= path.separator=");
    return wasRead && !holds ? "the JDK read this property during the build" : nullptr;
  }

  bool take(std::string_view prefix) {
    bool found = rest.starts_with(prefix);
    if (found)
      rest.remove_prefix(prefix.size());
    return found;
  }

  std::string_view nameBefore(char separator) const {
    return {rest.data(), std::min(rest.find(separator), rest.size())};
  }

  bool isAboutAssertions() const {
    return isOneOf(nameBefore(':'), {"-ea", "-da", "-enableassertions", "-disableassertions"});
  }

  /// Flags that tune parts which only HotSpot has are passed over.
  void readFlag() {
    if (take("MaxRAM="))
      maxRam = size(1, INT64_MAX, "a size such as 4g");
    else if (take("MaxDirectMemorySize="))
      maxDirectMemory = size(0, INT64_MAX, "a size such as 256m");
    else if (take("MaxRAMPercentage="))
      maxRamPercentage = percentage();
    else if (take("MinRAMPercentage="))
      minRamPercentage = percentage();
    else if (take("InitialRAMPercentage="))
      initialRamPercentage = percentage();
    else if (take("ActiveProcessorCount="))
      processors = rest == "-1" ? 0 : int32_t(size(0, INT32_MAX, "a number of processors"));
    else if (take("AutoBoxCacheMax="))
      autoBoxCacheMax = int32_t(size(0, INT32_MAX, "a number from 0 to 2147483647"));
    else if (take("HeapDumpPath="))
      heapDumpPath = rest.data();
    else if (bool on = take("+"); on || take("-"))
      readSwitch(on);
  }

  void readSwitch(bool on) {
    if (rest == "UseContainerSupport")
      usesContainerLimits = on;
    else if (isOneOf(rest, {"ExitOnOutOfMemoryError", "CrashOnOutOfMemoryError"}))
      exitsOnOutOfMemory = on;
    else if (rest == "HeapDumpOnOutOfMemoryError")
      dumpsOnOutOfMemory = on;
    else if (rest == "PrintGC")
      logsCollections = on;
  }

  OptionKind readOther() {
    if (startsWithOneOf(rest, agents))
      return OptionKind::Agent;
    if (isOneOf(rest, {"-Xlog:gc", "-Xlog:gc*"})) {
      logsCollections = true;
    } else if (take("--add-opens=") || take("--add-exports=")) {
      if (rest.find('/') >= rest.find('=') || rest.find('=') >= rest.size() - 1)
        expected = "a module, a package and who may use it, as in java.base/java.nio=ALL-UNNAMED";
    } else if (take("--finalization=")) {
      if (!isOneOf(rest, {"enabled", "disabled"}))
        expected = "enabled or disabled";
    } else if (!take("-X") && !take("-verbose") && !takesNextWord(nameBefore('=')) &&
               !isOneOf(nameBefore('='),
                        {"-server", "-client", "-esa", "-dsa", "-enablesystemassertions",
                         "-disablesystemassertions", "-noverify", "--enable-preview",
                         "--illegal-access", "--illegal-native-access",
                         "--sun-misc-unsafe-memory-access"})) {
      return OptionKind::Unknown;
    }
    return OptionKind::Other;
  }

  /// Decimal or hexadecimal digits, and an optional unit.
  uint64_t size(uint64_t least, uint64_t most, const char *description) {
    char *end;
    int base = rest.starts_with("0x") || rest.starts_with("0X") ? 16 : 10;
    uint64_t number = strtoull(rest.data(), &end, base);
    size_t unit = std::string_view("kmgt").find(char(tolower(uint8_t(*end))));
    unsigned shift = unit == std::string_view::npos ? 0 : 10 * (unit + 1);
    if (!isdigit(uint8_t(*rest.data())) || end[shift != 0] || number > most >> shift ||
        number << shift < least)
      expected = description;
    return number << shift;
  }

  uint64_t sizeOrZero(uint64_t least, uint64_t most, const char *description) {
    return rest == "0" ? 0 : size(least, most, description);
  }

  double percentage() {
    char *end;
    double number = strtod(rest.data(), &end);
    if (rest.empty() || *end || !(number >= 0 && number <= 100))
      expected = "a number from 0 to 100";
    return number;
  }

  /// What is left of the option being read.
  std::string_view rest;
};

} // namespace jaot::abi

#endif
