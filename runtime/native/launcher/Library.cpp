// The entries of a shared library: JNI's invocation interface, and the body of exported functions.
// Java starts on the calling thread, which becomes its main thread.

#include "foreign/Gateway.h"
#include "gc/Heap.h"
#include "jni/Functions.h"
#include "launcher/CommandLine.h"
#include "launcher/Inheritance.h"
#include "launcher/ProcessorCheck.h"
#include "profile/Profile.h"
#include "signals/Signals.h"
#include "system/Fatal.h"
#include "system/Mutex.h"

#include <clocale>
#include <cstring>
#include <span>

// Defined by jaot.jni.Library.
extern "C" void jaot_java_library_start();
extern "C" void jaot_java_library_end();

namespace jaot::foreign {
namespace {

/// JavaVMOption and JavaVMInitArgs.
struct Option {
  const char *text;
  void *extra;
};
struct StartArguments {
  int32_t version;
  int32_t optionCount;
  Option *options;
  bool ignoresUnrecognized;
};

enum class State : uint8_t { New, Running, Ended };

constinit Mutex startMutex;
std::atomic<State> state;
std::atomic<void (*)(const char *)> exceptionHandler;

bool takesArguments(int32_t version) {
  // JNI_VERSION_1_2, which brought JavaVMInitArgs, and JNI_VERSION_24.
  constexpr int32_t oldest = 0x10002, latest = 0x180000;
  return version >= oldest && version <= latest;
}

bool collectOptions(const StartArguments &arguments, Words &options) {
  abi::Settings trial;
  for (const Option &option : std::span(arguments.options, arguments.optionCount)) {
    std::string_view text = option.text;
    if (text == "vfprintf" || text == "exit" || text == "abort")
      continue;
    bool isKnown = trial.read(text) != abi::OptionKind::Unknown && !trial.takesNextWord(text);
    if (trial.expected) {
      fprintf(stderr, "Invalid option '%s': give %s\n", option.text, trial.expected);
      return false;
    }
    if (isKnown) {
      options.add(strdup(option.text));
    } else if (!arguments.ignoresUnrecognized) {
      fprintf(stderr, "Unrecognized option: %s\n", option.text);
      return false;
    }
  }
  if (trial.conflict())
    fprintf(stderr, "Invalid options: %s\n", trial.conflict());
  return !trial.conflict();
}

int32_t end() {
  if (state != State::Running ||
      !detachThreadThrough(reinterpret_cast<Callback>(jaot_java_library_end)))
    return Failed;
  state = State::Ended;
  return Ok;
}

Status start(const Words &options) {
  MutexLock lock(startMutex);
  if (state != State::New)
    return state == State::Running ? Exists : Failed;
  checkProcessor();
  occupyStandardDescriptors();
  CommandLine line(options);
  if (!gc::initializeInLibrary()) {
    fputs("Error: another part of this process, such as a second library of jaot's, already "
          "handles the collector's signal\n",
          stderr);
    return Failed;
  }
  installLibrarySignalHandlers();
  atexit(writeProfile);
  destroyJavaVm = end;
  // Java reads the environment's locale through libc, and the host's must not change.
  char *locale = strdup(setlocale(LC_ALL, nullptr));
  bool hasStarted =
      attachFirstThread(reinterpret_cast<Callback>(jaot_java_library_start),
                        reinterpret_cast<int64_t>(line.words.values), line.words.count);
  setlocale(LC_ALL, locale);
  free(locale);
  state = hasStarted ? State::Running : State::Ended;
  return hasStarted ? Ok : Failed;
}

} // namespace

extern "C" {

int32_t JNI_GetDefaultJavaVMInitArgs(const StartArguments *arguments) {
  return takesArguments(arguments->version) ? Ok : Failed;
}

int32_t JNI_CreateJavaVM(void **vm, const void **env, const StartArguments *arguments) {
  if (!takesArguments(arguments->version))
    return BadVersion;
  Words options;
  Status status = collectOptions(*arguments, options) ? start(options) : Failed;
  if (status == Ok)
    describeJavaVm(vm, env);
  return status;
}

void jaot_set_exception_handler(void (*handler)(const char *)) { exceptionHandler = handler; }

/// For jaot.foreign.Exports.
void jaot_export_failed(abi::Thread *thread, const char *trace) {
  Outcall outcall(thread);
  if (void (*handler)(const char *) = exceptionHandler) {
    handler(trace);
    return;
  }
  fprintf(stderr, "Exception in a function that C called: %s", trace);
  exit(1);
}

JAOT_DEFINE_BLOCKED(jaot_blocked_export_failed, jaot_export_failed)

int64_t jaot_call_export(const void *stub, const int64_t *arguments) {
  if (state != State::Running && start({}) == Failed)
    fatal("an exported function was called, and Java has ended or cannot start");
  return callJava(stub, reinterpret_cast<int64_t>(arguments));
}

} // extern "C"

} // namespace jaot::foreign
