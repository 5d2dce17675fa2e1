#include "support.h"

#define UPDATE(Type, name, descriptor, change) \
  ({ jfieldID id = J(GetFieldID, type, name, descriptor); \
     J(Set##Type##Field, self, id, J(Get##Type##Field, self, id) change); })

void Java_Fields_fields(JNIEnv *env, jobject self) {
  jclass type = J(GetObjectClass, self);
  UPDATE(Boolean, "z", "Z", + 1);
  UPDATE(Byte, "b", "B", - 3);
  UPDATE(Char, "c", "C", + 1);
  UPDATE(Float, "f", "F", * 2);
  UPDATE(Double, "d", "D", * 2);
  UPDATE(Long, "j", "J", * -1);
  UPDATE(Object, "text", STRING, ?: J(NewStringUTF, "set"));
  jfieldID count = J(GetStaticFieldID, type, "count", "I");
  J(SetStaticIntField, type, count, J(GetStaticIntField, type, count) + 1);
}
