#include "support.h"

jobject Java_DirectBuffers_buffer(JNIEnv *env, jclass type, jobject direct) {
  J(NewGlobalRef, direct);
  return J(NewDirectByteBuffer, (char *)J(GetDirectBufferAddress, direct) + 1, J(GetDirectBufferCapacity, direct) - 1);
}
