#include "support.h"

void Java_PendingExceptions_fail(JNIEnv *env, jclass type, jint how) {
  jint room[4];
  switch (how) {
  case 0: J(ThrowNew, J(FindClass, "java/io/FileNotFoundException"), "from C"); break;
  case 1: J(FindClass, "no/Such"); break;
  case 2: J(GetStaticMethodID, type, "main", "()V"); break;
  case 3: J(GetFieldID, type, "z", "I"); break;
  case 4: J(GetIntArrayRegion, J(NewIntArray, 2), 1, 2, room); break;
  case 5: J(SetObjectArrayElement, J(NewObjectArray, 1, type, NULL), 0, type); break;
  case 6: J(GetStringRegion, J(NewStringUTF, "a"), 1, 1, (jchar *)room); break;
  case 7: J(MonitorExit, type); break;
  case 8: J(AllocObject, J(FindClass, "java/lang/Number")); break;
  }
  jthrowable pending = J(ExceptionOccurred);
  J(ExceptionClear);
  if (!J(ExceptionCheck)) J(Throw, pending);
}
