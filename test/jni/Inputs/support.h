// Shorthands for the cases' libraries. Each takes it that `env` is in scope.

#include <jni.h>
#include <stdio.h>

#define J(function, ...) (*env)->function(env __VA_OPT__(,) __VA_ARGS__)
#define STRING "Ljava/lang/String;"
#define FORMAT(...) ({ char text[200]; snprintf(text, sizeof text, __VA_ARGS__); J(NewStringUTF, text); })

static inline jobjectArray objects(JNIEnv *env, int count, const jobject *elements) {
  jobjectArray array = J(NewObjectArray, count, J(FindClass, "java/lang/Object"), NULL);
  for (int i = 0; i < count; i++) J(SetObjectArrayElement, array, i, elements[i]);
  return array;
}
