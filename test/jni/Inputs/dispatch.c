#include "support.h"

jobjectArray Java_Dispatch_dispatch(JNIEnv *env, jclass type, jobject object) {
  jclass base = J(GetSuperclass, J(GetObjectClass, object));
  jmethodID who = J(GetMethodID, base, "who", "()" STRING), construct = J(GetMethodID, base, "<init>", "(I)V");
  jobject blank = J(AllocObject, base);
  J(CallNonvirtualVoidMethod, blank, base, construct, 42);
  if (!J(IsInstanceOf, object, base) || J(IsAssignableFrom, base, J(GetObjectClass, object))) return NULL;
  return objects(env, 4, (jobject[]){J(CallObjectMethod, object, who), J(CallNonvirtualObjectMethod, object, base, who),
                                     blank, J(NewObject, base, construct, 9)});
}
