#include "support.h"

static jclass found;

jint JNI_OnLoad(JavaVM *vm, void *reserved) {
  JNIEnv *env;
  if ((*vm)->GetEnv(vm, (void **)&env, 0x7FFF0000) != JNI_EVERSION) return -1;
  (*vm)->GetEnv(vm, (void **)&env, JNI_VERSION_21);
  found = J(NewGlobalRef, J(FindClass, "OnLoad"));
  return J(GetVersion);
}

jclass Java_OnLoad_found(JNIEnv *env, jclass type) { return found; }
