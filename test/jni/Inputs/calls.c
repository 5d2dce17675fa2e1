#include "support.h"

static jobject callListed(JNIEnv *env, jobject self, jmethodID method, ...) {
  va_list list;
  va_start(list, method);
  J(CallObjectMethodV, self, method, list);
  jobject second = J(CallObjectMethodV, self, method, list);
  va_end(list);
  return second;
}

jobjectArray Java_Calls_calls(JNIEnv *env, jobject self) {
  jmethodID all = J(GetMethodID, J(GetObjectClass, self), "all", "(ZBCSIJFDLjava/lang/Object;)" STRING);
  jvalue values[] = {{.z = 1}, {.b = -2}, {.c = 'c'}, {.s = -4}, {.i = 5}, {.j = 6}, {.f = 7.5}, {.d = 8.25}, {.l = 0}};
  return objects(env, 3, (jobject[]){J(CallObjectMethod, self, all, 1, -2, 'c', -4, 5, 6L, 7.5f, 8.25, NULL),
                                     callListed(env, self, all, 1, -2, 'c', -4, 5, 6L, 7.5f, 8.25, NULL),
                                     J(CallObjectMethodA, self, all, values)});
}

jstring Java_Calls_results(JNIEnv *env, jclass type) {
  jclass box = J(FindClass, "java/lang/Long");
  jobject seven = J(CallStaticObjectMethod, box, J(GetStaticMethodID, box, "valueOf", "(J)Ljava/lang/Long;"), 7L);
  return FORMAT("%g %g %c %d %ld", J(CallStaticFloatMethod, type, J(GetStaticMethodID, type, "aFloat", "()F")),
                J(CallStaticDoubleMethodA, type, J(GetStaticMethodID, type, "aDouble", "()D"), NULL),
                J(CallStaticCharMethod, type, J(GetStaticMethodID, type, "aChar", "()C")),
                J(CallStaticBooleanMethod, type, J(GetStaticMethodID, type, "aBoolean", "()Z")),
                J(CallLongMethod, seven, J(GetMethodID, box, "longValue", "()J")));
}
