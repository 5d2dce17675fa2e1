#include "support.h"

jint Java_Overloads_over_1loaded___3I(JNIEnv *env, jclass type, jarray values) { return J(GetArrayLength, values); }
jint Java_Overloads_over_1loaded__Ljava_lang_String_2(JNIEnv *env, jclass type, jstring text) {
  return J(GetStringLength, text);
}
