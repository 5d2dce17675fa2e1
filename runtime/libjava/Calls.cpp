// The helpers of libjava.so that call a method or use a field by its name. Each tells through
// `hasException`, which may be null, whether an exception is pending afterwards.

#include <cstdarg>
#include <cstring>
#include <jni.h>

namespace {

/// Deletes a local reference, since a library may call a helper in an endless loop.
class LocalClass {
public:
  LocalClass(JNIEnv *env, jclass type) : env(env), type(type) {}
  LocalClass(const LocalClass &) = delete;
  LocalClass &operator=(const LocalClass &) = delete;
  ~LocalClass() { env->DeleteLocalRef(type); }

  operator jclass() const { return type; } // NOLINT(google-explicit-constructor)

private:
  JNIEnv *env;
  jclass type;
};

void report(JNIEnv *env, jboolean *hasException) {
  if (hasException)
    *hasException = env->ExceptionCheck();
}

char resultOf(const char *descriptor) { return strchr(descriptor, ')')[1]; }

} // namespace

/// The letter of a descriptor, the name in JNI's functions, and the member of jvalue.
#define FOR_EACH_TYPE(CASE)                                                                        \
  CASE('L', Object, l)                                                                             \
  CASE('[', Object, l)                                                                             \
  CASE('Z', Boolean, z)                                                                            \
  CASE('B', Byte, b)                                                                               \
  CASE('C', Char, c)                                                                               \
  CASE('S', Short, s)                                                                              \
  CASE('I', Int, i)                                                                                \
  CASE('J', Long, j)                                                                               \
  CASE('F', Float, f)                                                                              \
  CASE('D', Double, d)

extern "C" {

jvalue JNU_CallMethodByName(JNIEnv *env, jboolean *hasException, jobject receiver, const char *name,
                            const char *descriptor, ...) {
  jvalue result = {};
  va_list arguments;
  va_start(arguments, descriptor);
  LocalClass type(env, env->GetObjectClass(receiver));
  if (jmethodID method = env->GetMethodID(type, name, descriptor))
    switch (resultOf(descriptor)) {
#define CALL(letter, Type, member)                                                                 \
  case letter:                                                                                     \
    result.member = env->Call##Type##MethodV(receiver, method, arguments);                         \
    break;
      FOR_EACH_TYPE(CALL) // NOLINT(bugprone-branch-clone)
    default:
      env->CallVoidMethodV(receiver, method, arguments);
    }
  va_end(arguments);
  report(env, hasException);
  return result;
}

jvalue JNU_CallStaticMethodByName(JNIEnv *env, jboolean *hasException, const char *className,
                                  const char *name, const char *descriptor, ...) {
  jvalue result = {};
  va_list arguments;
  va_start(arguments, descriptor);
  LocalClass type(env, env->FindClass(className));
  if (jmethodID method = type ? env->GetStaticMethodID(type, name, descriptor) : nullptr)
    switch (resultOf(descriptor)) {
#define CALL_STATIC(letter, Type, member)                                                          \
  case letter:                                                                                     \
    result.member = env->CallStatic##Type##MethodV(type, method, arguments);                       \
    break;
      FOR_EACH_TYPE(CALL_STATIC) // NOLINT(bugprone-branch-clone)
    default:
      env->CallStaticVoidMethodV(type, method, arguments);
    }
  va_end(arguments);
  report(env, hasException);
  return result;
}

jobject JNU_NewObjectByName(JNIEnv *env, const char *className, const char *descriptor, ...) {
  va_list arguments;
  va_start(arguments, descriptor);
  LocalClass type(env, env->FindClass(className));
  jmethodID constructor = type ? env->GetMethodID(type, "<init>", descriptor) : nullptr;
  jobject object = constructor ? env->NewObjectV(type, constructor, arguments) : nullptr;
  va_end(arguments);
  return object;
}

jvalue JNU_GetStaticFieldByName(JNIEnv *env, jboolean *hasException, const char *className,
                                const char *name, const char *descriptor) {
  jvalue result = {};
  LocalClass type(env, env->FindClass(className));
  if (jfieldID field = type ? env->GetStaticFieldID(type, name, descriptor) : nullptr)
    switch (*descriptor) {
#define GET_STATIC(letter, Type, member)                                                           \
  case letter:                                                                                     \
    result.member = env->GetStatic##Type##Field(type, field);                                      \
    break;
      FOR_EACH_TYPE(GET_STATIC) // NOLINT(bugprone-branch-clone)
    default:
      break;
    }
  report(env, hasException);
  return result;
}

void JNU_SetFieldByName(JNIEnv *env, jboolean *hasException, jobject holder, const char *name,
                        const char *descriptor, ...) {
  va_list value;
  va_start(value, descriptor);
  LocalClass type(env, env->GetObjectClass(holder));
  if (jfieldID field = env->GetFieldID(type, name, descriptor))
    switch (*descriptor) {
    case 'Z':
      env->SetBooleanField(holder, field, jboolean(va_arg(value, int)));
      break;
    case 'B':
      env->SetByteField(holder, field, jbyte(va_arg(value, int)));
      break;
    case 'C':
      env->SetCharField(holder, field, jchar(va_arg(value, int)));
      break;
    case 'S':
      env->SetShortField(holder, field, jshort(va_arg(value, int)));
      break;
    case 'I':
      env->SetIntField(holder, field, va_arg(value, jint));
      break;
    case 'J':
      env->SetLongField(holder, field, va_arg(value, jlong));
      break;
    case 'F':
      env->SetFloatField(holder, field, jfloat(va_arg(value, double)));
      break;
    case 'D':
      env->SetDoubleField(holder, field, va_arg(value, double));
      break;
    default:
      env->SetObjectField(holder, field, va_arg(value, jobject));
    }
  va_end(value);
  report(env, hasException);
}

/// JNI_ERR if there is no such class.
jint JNU_IsInstanceOfByName(JNIEnv *env, jobject object, const char *className) {
  LocalClass type(env, env->FindClass(className));
  return type ? env->IsInstanceOf(object, type) : JNI_ERR;
}

} // extern "C"
