#include "support.h"

jstring Java_Arguments_arguments(JNIEnv *env, jclass type, jboolean z, jbyte b, jchar c, jshort s, jint i, jlong j,
                                 jfloat f, jstring string, double d1, double d2, double d3, double d4, double d5,
                                 double d6, double d7, jfloat last) {
  char word[8];
  J(GetStringUTFRegion, string, 0, 4, word);
  return FORMAT("%d %d %d %d %d %ld %g %s %g %g %g %g %g %g %g %g", z, b, c, s, i, j, f, word, d1, d2, d3, d4, d5,
                d6, d7, last);
}

jboolean Java_Arguments_two(JNIEnv *env, jclass type) { return 2; }
jbyte Java_Arguments_narrow(JNIEnv *env, jclass type, jint value) { return value; }
