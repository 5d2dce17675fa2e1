#include <jni.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <unistd.h>

JNIEXPORT jint JNICALL Java_Terminal_columns(JNIEnv *env, jclass terminal) {
  struct winsize size;
  return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

static void show(JNIEnv *env, jclass terminal, const char *name, int resource) {
  struct rlimit limit;
  if ((*env)->ExceptionCheck(env) || getrlimit(resource, &limit) != 0)
    return;
  jmethodID method = (*env)->GetStaticMethodID(env, terminal, "show", "(Ljava/lang/String;J)V");
  if (method)
    (*env)->CallStaticVoidMethod(env, terminal, method, (*env)->NewStringUTF(env, name),
                                 (jlong)limit.rlim_cur);
}

JNIEXPORT void JNICALL Java_Terminal_listLimits(JNIEnv *env, jclass terminal) {
  show(env, terminal, "core file bytes", RLIMIT_CORE);
  show(env, terminal, "processor seconds", RLIMIT_CPU);
}
