#include <errno.h>
#include <jni.h>
#include <poll.h>

JNIEXPORT jint JNICALL Java_WaitsInC_poll(JNIEnv *env, jclass type, jint millis) {
  return poll(0, 0, millis) < 0 ? errno : 0;
}
