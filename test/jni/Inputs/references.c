#include "support.h"

jstring Java_References_references(JNIEnv *env, jclass type) {
  enum { Count = 100 };
  jobject global = J(NewGlobalRef, type);
  jweak dropped[Count];
  J(PushLocalFrame, 4);
  for (int i = 0; i < Count; i++) {
    jobject local = J(NewByteArray, 100);
    dropped[i] = J(NewWeakGlobalRef, local);
    if (i % 2) J(DeleteLocalRef, local);
  }
  jobject kept = J(PopLocalFrame, J(NewByteArray, 1));
  jweak weak = J(NewWeakGlobalRef, kept);
  jclass system = J(FindClass, "java/lang/System");
  J(CallStaticVoidMethod, system, J(GetStaticMethodID, system, "gc", "()V"));
  // A stale word on the stack may keep a few.
  int cleared = 0;
  for (int i = 0; i < Count; i++) {
    cleared += J(IsSameObject, dropped[i], NULL);
    J(DeleteWeakGlobalRef, dropped[i]);
  }
  return FORMAT("%d %d %d %s %s", J(GetObjectRefType, kept), J(GetObjectRefType, global), J(GetObjectRefType, weak),
                J(IsSameObject, weak, kept) ? "kept" : "lost", cleared > Count - 10 ? "cleared" : "leaked");
}

jlong Java_WeakInFinalizer_refer(JNIEnv *env, jclass type, jobject object) {
  return (jlong)J(NewWeakGlobalRef, object);
}

jobject Java_WeakInFinalizer_follow(JNIEnv *env, jclass type, jlong reference) {
  return J(NewLocalRef, (jweak)reference);
}
