#include <jni.h>
#include <pthread.h>

static jclass calls;

static void *work(void *result) {
  JavaVM *vm;
  JNIEnv *env;
  JNI_GetCreatedJavaVMs(&vm, 1, NULL);
  (*vm)->AttachCurrentThread(vm, (void **)&env, NULL);
  *(jint *)result = (*env)->CallStaticIntMethod(env, calls, (*env)->GetStaticMethodID(env, calls, "answer", "()I"));
  (*vm)->DetachCurrentThread(vm);
  return NULL;
}

JNIEXPORT jint Java_Calls_onThread(JNIEnv *env, jclass type) {
  calls = (*env)->NewGlobalRef(env, type);
  jint result = 0;
  pthread_t thread;
  pthread_create(&thread, NULL, work, &result);
  pthread_join(thread, NULL);
  return result;
}

JNIEXPORT void Java_Calls_crash(JNIEnv *env, jclass type) { *(volatile int *)8 = 0; }
