#include "support.h"

jobject Java_ReflectedMembers_reflect(JNIEnv *env, jclass type, jobject member, jboolean isField) {
  return isField ? J(ToReflectedField, type, J(FromReflectedField, member), 0)
                 : J(ToReflectedMethod, type, J(FromReflectedMethod, member), 1);
}
