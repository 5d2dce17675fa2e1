#include "support.h"
#include <pthread.h>
#include <signal.h>

static JavaVM *vm;
static jclass mainClass;

jint Java_AttachedThreads_detach(JNIEnv *env, jclass type) { return (*vm)->DetachCurrentThread(vm); }

static void *attach(void *lock) {
  JNIEnv *env;
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, NULL);
  if ((*vm)->GetEnv(vm, (void **)&env, JNI_VERSION_1_8) != JNI_EDETACHED) return NULL;
  JavaVMAttachArgs options = {JNI_VERSION_1_8, "from-c", NULL};
  lock ? (*vm)->AttachCurrentThread(vm, (void **)&env, &options)
       : (*vm)->AttachCurrentThreadAsDaemon(vm, (void **)&env, NULL);
  J(CallStaticVoidMethod, mainClass, J(GetStaticMethodID, mainClass, "onThread", "()V"));
  // The second thread ends without detaching.
  if (lock) {
    J(MonitorEnter, lock);
    (*vm)->DetachCurrentThread(vm);
  }
  return NULL;
}

void Java_AttachedThreads_runThreads(JNIEnv *env, jclass type, jobject lock) {
  J(GetJavaVM, &vm);
  mainClass = J(NewGlobalRef, type);
  jobject arguments[] = {J(NewGlobalRef, lock), NULL};
  for (int i = 0; i < 2; i++) {
    pthread_t thread;
    pthread_create(&thread, NULL, attach, arguments[i]);
    pthread_join(thread, NULL);
  }
}
