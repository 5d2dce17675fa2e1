#include <jni.h>
#include <stdlib.h>

static JavaVM *vm;
static jclass type;

static void call_java(void) {
  JNIEnv *env;
  if ((*vm)->AttachCurrentThreadAsDaemon(vm, (void **)&env, 0) == JNI_OK)
    (*env)->CallStaticVoidMethod(env, type, (*env)->GetStaticMethodID(env, type, "collect", "()V"));
}

JNIEXPORT void JNICALL Java_AttachAtExit_arrange(JNIEnv *env, jclass own) {
  (*env)->GetJavaVM(env, &vm);
  type = (*env)->NewGlobalRef(env, own);
  atexit(call_java);
}
