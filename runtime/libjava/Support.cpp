// With Calls.cpp, this stands in for libjava.so and libjvm.so. It has only what the libraries of
// compiler/jdk/JniLibraries.cpp import, and does all through JNI.

#include <cerrno>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <dlfcn.h>
#include <jni.h>
#include <utility>

extern "C" {

jvalue JNU_CallMethodByName(JNIEnv *, jboolean *, jobject, const char *, const char *, ...);
jvalue JNU_CallStaticMethodByName(JNIEnv *, jboolean *, const char *, const char *, const char *,
                                  ...);
jobject JNU_NewObjectByName(JNIEnv *, const char *, const char *, ...);

void *JNU_GetEnv(JavaVM *vm, jint version) {
  void *env = nullptr;
  vm->GetEnv(&env, version);
  return env;
}

void JNU_ThrowByName(JNIEnv *env, const char *className, const char *message) {
  if (jclass type = env->FindClass(className))
    env->ThrowNew(type, message);
}

#define DEFINE_THROWER(package, Name)                                                              \
  void JNU_Throw##Name(JNIEnv *env, const char *message) {                                         \
    JNU_ThrowByName(env, package "/" #Name, message);                                              \
  }

DEFINE_THROWER("java/io", IOException)
DEFINE_THROWER("java/lang", ArrayIndexOutOfBoundsException)
DEFINE_THROWER("java/lang", IllegalArgumentException)
DEFINE_THROWER("java/lang", InternalError)
DEFINE_THROWER("java/lang", NullPointerException)
DEFINE_THROWER("java/lang", OutOfMemoryError)

/// Of file names and of the C library's messages.
static jobject platformEncoding(JNIEnv *env) {
  return JNU_CallStaticMethodByName(env, nullptr, "jdk/internal/util/StaticProperty", "jnuEncoding",
                                    "()Ljava/lang/String;")
      .l;
}

jstring JNU_NewStringPlatform(JNIEnv *env, const char *text) {
  if (env->PushLocalFrame(4) != JNI_OK)
    return nullptr;
  jobject string = nullptr;
  auto length = static_cast<jsize>(strlen(text));
  if (jbyteArray bytes = env->NewByteArray(length)) {
    env->SetByteArrayRegion(bytes, 0, length, reinterpret_cast<const jbyte *>(text));
    string = JNU_NewObjectByName(env, "java/lang/String", "([BLjava/lang/String;)V", bytes,
                                 platformEncoding(env));
  }
  return static_cast<jstring>(env->PopLocalFrame(string));
}

/// Gives the length too, since the text may hold a NUL.
static char *encode(JNIEnv *env, jstring string, jboolean *isCopy, jsize &length) {
  if (!string)
    JNU_ThrowNullPointerException(env, nullptr);
  if (!string || env->PushLocalFrame(4) != JNI_OK)
    return nullptr;
  auto bytes =
      static_cast<jbyteArray>(JNU_CallMethodByName(env, nullptr, string, "getBytes",
                                                   "(Ljava/lang/String;)[B", platformEncoding(env))
                                  .l);
  length = bytes ? env->GetArrayLength(bytes) : 0;
  char *text = bytes ? static_cast<char *>(calloc(size_t(length) + 1, 1)) : nullptr;
  if (text)
    env->GetByteArrayRegion(bytes, 0, length, reinterpret_cast<jbyte *>(text));
  else if (bytes)
    JNU_ThrowOutOfMemoryError(env, nullptr);
  env->PopLocalFrame(nullptr);
  if (isCopy)
    *isCopy = JNI_TRUE;
  return text;
}

const char *JNU_GetStringPlatformChars(JNIEnv *env, jstring string, jboolean *isCopy) {
  jsize length;
  return encode(env, string, isCopy, length);
}

const char *JNU_GetStringPlatformCharsStrict(JNIEnv *env, jstring string, jboolean *isCopy) {
  jsize length;
  char *text = encode(env, string, isCopy, length);
  if (!text || strlen(text) == size_t(length))
    return text;
  free(text);
  JNU_ThrowIllegalArgumentException(env, "NUL character not allowed in platform string");
  return nullptr;
}

void JNU_ReleaseStringPlatformChars(JNIEnv *, jstring, char *text) { free(text); }

static void throwWithPlatformText(JNIEnv *env, const char *className, const char *message) {
  if (jstring text = JNU_NewStringPlatform(env, message))
    if (jobject thrown = JNU_NewObjectByName(env, className, "(Ljava/lang/String;)V", text))
      env->Throw(static_cast<jthrowable>(thrown));
}

void JNU_ThrowByNameWithLastError(JNIEnv *env, const char *className, const char *fallback) {
  throwWithPlatformText(env, className, errno != 0 ? strerror(errno) : fallback);
}

void JNU_ThrowByNameWithMessageAndLastError(JNIEnv *env, const char *className,
                                            const char *message) {
  if (errno == 0 || !message || !*message)
    return JNU_ThrowByNameWithLastError(env, className,
                                        message && *message ? message : "no further information");
  char both[1024];
  snprintf(both, sizeof both, "%s (%s)", strerror(errno), message);
  throwWithPlatformText(env, className, both);
}

void JNU_ThrowIOExceptionWithLastError(JNIEnv *env, const char *fallback) {
  JNU_ThrowByNameWithLastError(env, "java/io/IOException", fallback);
}

/// Unlike snprintf, it gives -1 if the text is cut short.
int jio_snprintf(char *buffer, size_t size, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  int length = vsnprintf(buffer, size, format, arguments);
  va_end(arguments);
  return size_t(length) < size ? length : -1;
}

int jio_fprintf(FILE *file, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  int length = vfprintf(file, format, arguments);
  va_end(arguments);
  return length;
}

void *JVM_FindLibraryEntry(void *library, const char *name) { return dlsym(library, name); }

jlong JVM_NanoTime(JNIEnv *env, jclass) {
  return JNU_CallStaticMethodByName(env, nullptr, "java/lang/System", "nanoTime", "()J").j;
}

/// The first to ask is libawt, as it is loaded. It would search its own folder for a toolkit, and a
/// file in memory has none. So jaot.jni.JdkLibraries loads the toolkit instead.
jboolean JVM_IsStaticallyLinked() {
  static bool isFirst = true;
  return isFirst && std::exchange(isFirst, false);
}

} // extern "C"
