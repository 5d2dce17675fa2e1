#include "support.h"

jobject Java_ArrayAccess_arrays(JNIEnv *env, jclass type, jintArray values) {
  jint *elements = J(GetIntArrayElements, values, NULL);
  elements[1] = 20;
  J(ReleaseIntArrayElements, values, elements, JNI_COMMIT);
  elements[0] = 10;
  J(ReleaseIntArrayElements, values, elements, JNI_ABORT);
  elements = J(GetPrimitiveArrayCritical, values, NULL);
  elements[2] = 30;
  J(ReleasePrimitiveArrayCritical, values, elements, 0);
  jdouble sixteen = 16, read;
  jdoubleArray doubles = J(NewDoubleArray, 2);
  J(SetDoubleArrayRegion, doubles, 1, 1, &sixteen);
  J(GetDoubleArrayRegion, doubles, 1, 1, &read);
  J(SetStaticIntField, type, J(GetStaticFieldID, type, "count", "I"), read);
  return J(NewObjectArray, 2, J(FindClass, "java/lang/String"), J(NewStringUTF, "a"));
}
