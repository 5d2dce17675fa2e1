#include "support.h"

void Java_FatalError_fail(JNIEnv *env, jclass type) { J(FatalError, "given up"); }
void Java_CrashInC_fail(JNIEnv *env, jclass type) { *(volatile int *)8 = 1; }
