// The C face of JNI. Each function passes its index in the table, which the JNI
// specification fixes, and its arguments as plain words to jaot.jni.Functions.

#include "jni/Functions.h"

#include "foreign/Gateway.h"

#include <array>
#include <bit>
#include <cstdarg>
#include <utility>

namespace jaot::foreign {
namespace {

// Indices in the table of a JNIEnv.
enum : int {
  FirstFunction = 4,
  NewObject = 28,
  CallObjectMethod = 34,
  CallNonvirtualObjectMethod = 64,
  GetObjectField = 95,
  SetFloatField = 111,
  SetDoubleField = 112,
  CallStaticObjectMethod = 114,
  GetStaticObjectField = 145,
  SetStaticFloatField = 161,
  SetStaticDoubleField = 162,
  GetJavaVm = 219,
  FunctionCount = 236,
  // What the functions of a JavaVM need of Java.
  Attach = -1,
  PrepareToDetach = -2,
  SupportsVersion = -3,
};

Callback dispatch;

constexpr bool returnsFloating(int index) {
  // Each family of functions lists its types in the same order, in which float and double follow
  // seven others.
  constexpr int floatPosition = 7;
  for (auto [first, forms] : {std::pair(CallObjectMethod, 3),
                              {CallNonvirtualObjectMethod, 3},
                              {CallStaticObjectMethod, 3},
                              {GetObjectField, 1},
                              {GetStaticObjectField, 1}})
    if (int position = index - first - floatPosition * forms; position >= 0 && position < 2 * forms)
      return true;
  return false;
}

/// A narrower result is in the low bits of the same register.
template <int index> using Result = std::conditional_t<returnsFloating(index), double, int64_t>;

template <int index> Result<index> forward(int64_t a, int64_t b = 0, int64_t c = 0, int64_t d = 0) {
  return std::bit_cast<Result<index>>(callJava(dispatch, index, a, b, c, d));
}

int64_t word(const void *pointer) { return reinterpret_cast<int64_t>(pointer); }

/// A function with fewer parameters leaves the rest of the registers unused.
template <int index> Result<index> plain(Gateway *, int64_t a, int64_t b, int64_t c, int64_t d) {
  return forward<index>(a, b, c, d);
}

template <int index>
Result<index> setFloating(Gateway *, int64_t holder, int64_t field, double value) {
  return forward<index>(holder, field, std::bit_cast<int64_t>(value));
}

/// `Targets` is the receiver, the class or both.
template <int index, typename... Targets> struct Calls {
  static Result<index> variadic(Gateway *, Targets... targets, int64_t method, ...) {
    va_list arguments;
    va_start(arguments, method);
    Result<index> result = forward<index>(targets..., method, word(&arguments));
    va_end(arguments);
    return result;
  }

  /// The caller may use its list again.
  static Result<index> listed(Gateway *, Targets... targets, int64_t method, va_list original) {
    va_list arguments;
    va_copy(arguments, original);
    Result<index> result = forward<index>(targets..., method, word(&arguments));
    va_end(arguments);
    return result;
  }
};

struct AttachOptions {
  int32_t version;
  const char *name;
  int64_t group;
};

using Function = void (*)();

template <typename Signature> Function erase(Signature *function) {
  return reinterpret_cast<Function>(function);
}

const void *currentEnv();

int32_t attach(const void **env, const AttachOptions *options, bool isDaemon) {
  bool isAttached = gateway.thread || attachThread(dispatch, Attach, word(options), isDaemon);
  *env = isAttached ? currentEnv() : nullptr;
  return isAttached ? Ok : Failed;
}

struct JavaVm {
  static int32_t destroy(JavaVm *) { return destroyJavaVm ? destroyJavaVm() : Failed; }

  static int32_t attachCurrentThread(JavaVm *, const void **env, const AttachOptions *options) {
    return attach(env, options, false);
  }

  static int32_t attachAsDaemon(JavaVm *, const void **env, const AttachOptions *options) {
    return attach(env, options, true);
  }

  static int32_t detachCurrentThread(JavaVm *) {
    if (gateway.thread && !gateway.caller.returnAddress)
      forward<PrepareToDetach>(0);
    return detachThread() ? Ok : Failed;
  }

  static int32_t getEnv(JavaVm *, const void **env, int32_t version) {
    *env = nullptr;
    if (!gateway.thread)
      return Detached;
    if (!forward<SupportsVersion>(version))
      return BadVersion;
    *env = currentEnv();
    return Ok;
  }

  const Function *functions;
};

std::array<Function, FunctionCount> envFunctions;
std::array<Function, 8> vmFunctions;
JavaVm javaVm = {vmFunctions.data()};

const void *currentEnv() {
  gateway.jniFunctions = envFunctions.data();
  return &gateway;
}

int32_t getJavaVm(Gateway *, JavaVm **vm) {
  *vm = &javaVm;
  return Ok;
}

/// The functions that call come in threes: variadic, with a va_list, and with an array.
constexpr int callForm(int index) {
  for (int first : {CallObjectMethod, CallNonvirtualObjectMethod, CallStaticObjectMethod})
    if (index >= first && index < first + 30)
      return (index - first) % 3;
  return index >= NewObject && index < NewObject + 3 ? index - NewObject : -1;
}

template <int index> Function functionAt() {
  constexpr bool isNonvirtual =
      index >= CallNonvirtualObjectMethod && index < CallNonvirtualObjectMethod + 30;
  using Call =
      std::conditional_t<isNonvirtual, Calls<index, int64_t, int64_t>, Calls<index, int64_t>>;
  if constexpr (index < FirstFunction)
    return nullptr;
  else if constexpr (index == GetJavaVm)
    return erase(getJavaVm);
  else if constexpr (callForm(index) == 0)
    return erase(Call::variadic);
  else if constexpr (callForm(index) == 1)
    return erase(Call::listed);
  else if constexpr (index == SetFloatField || index == SetDoubleField ||
                     index == SetStaticFloatField || index == SetStaticDoubleField)
    return erase(setFloating<index>);
  else
    return erase(plain<index>);
}

template <int... indices> void fillTables(std::integer_sequence<int, indices...>) {
  envFunctions = {functionAt<indices>()...};
  vmFunctions = {nullptr,
                 nullptr,
                 nullptr,
                 erase(JavaVm::destroy),
                 erase(JavaVm::attachCurrentThread),
                 erase(JavaVm::detachCurrentThread),
                 erase(JavaVm::getEnv),
                 erase(JavaVm::attachAsDaemon)};
}

} // namespace

int32_t (*destroyJavaVm)();

extern "C" {

/// Java calls this once, before it loads a library.
void jaot_jni_start(Callback dispatchCode) {
  dispatch = dispatchCode;
  fillTables(std::make_integer_sequence<int, FunctionCount>());
}

/// For JNI_OnLoad and JNI_OnUnload.
int32_t jaot_jni_notify(abi::Thread *thread, int32_t (*hook)(void *vm, void *reserved)) {
  Outcall outcall(thread);
  return hook(&javaVm, nullptr);
}

JAOT_DEFINE_BLOCKED(jaot_blocked_jni_notify, jaot_jni_notify)

/// Returns the first argument of jaot_jni_call.
const void *jaot_jni_aim(abi::Thread *thread, const void *function) {
  gateway.thread = thread;
  gateway.target = function;
  return currentEnv();
}

static_assert(offsetof(Gateway, caller) == 16 && offsetof(Gateway, target) == 32);

/// Compiled code calls this with the C signature of a native method.
[[gnu::naked]] void jaot_jni_call(Gateway *) {
#ifdef __aarch64__
  asm(R"(
    stp x29, x30, [x0, 16]
    ldr x15, [x0, 32]
    b jaot_call_blocked
  )");
#else
  asm(R"(
    movq %rbp, 16(%rdi)
    movq (%rsp), %r11
    movq %r11, 24(%rdi)
    movq 32(%rdi), %r10
    jmp jaot_call_blocked
  )");
#endif
}

void jaot_jni_returned() { gateway.thread = nullptr; }

int64_t jaot_jni_next_integer(va_list *arguments) { return va_arg(*arguments, int64_t); }

double jaot_jni_next_double(va_list *arguments) { return va_arg(*arguments, double); }

int32_t JNI_GetCreatedJavaVMs(void **vms, int32_t capacity, int32_t *count) {
  if (dispatch && capacity > 0)
    *vms = &javaVm;
  if (count)
    *count = dispatch ? 1 : 0;
  return Ok;
}

} // extern "C"

void describeJavaVm(void **vm, const void **env) {
  *vm = &javaVm;
  *env = currentEnv();
}

} // namespace jaot::foreign
