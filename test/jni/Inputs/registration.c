#include "support.h"

static jint one(JNIEnv *env, jclass type) { return 1; }
static jint two(JNIEnv *env, jclass type) { return 2; }

void Java_Registration_register(JNIEnv *env, jclass type, jint which) {
  JNINativeMethod method = {"swapped", "()I", which == 1 ? one : two};
  which ? J(RegisterNatives, type, &method, 1) : J(UnregisterNatives, type);
}
