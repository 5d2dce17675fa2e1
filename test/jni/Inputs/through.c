#include "support.h"

void Java_ThroughC_run(JNIEnv *env, jclass type, jobject task) {
  jclass lambda = J(GetObjectClass, task);
  jmethodID run = J(ExceptionCheck) ? NULL : J(GetMethodID, lambda, "run", "()V");
  if (run) J(CallVoidMethod, task, run);
}

jboolean Java_ThroughC_isVirtual(JNIEnv *env, jclass type, jobject thread) { return J(IsVirtualThread, thread); }
