#include "support.h"

jobjectArray Java_Strings_strings(JNIEnv *env, jclass type, jstring string) {
  jchar region;
  J(GetStringRegion, string, 1, 1, &region);
  const jchar *chars = J(GetStringChars, string, NULL);
  const char *utf = J(GetStringUTFChars, string, NULL);
  jobject result = objects(env, 4, (jobject[]){
      FORMAT("%d %d", J(GetStringLength, string), J(GetStringUTFLength, string)), J(NewString, &region, 1),
      J(NewString, chars + 3, 2), J(NewStringUTF, utf)});
  J(ReleaseStringChars, string, chars);
  J(ReleaseStringUTFChars, string, utf);
  return result;
}
