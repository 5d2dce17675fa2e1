// What the start of a library needs of JNI.

#ifndef JAOT_JNI_FUNCTIONS_H
#define JAOT_JNI_FUNCTIONS_H

#include <cstdint>

namespace jaot::foreign {

enum Status : int32_t { Ok = 0, Failed = -1, Detached = -2, BadVersion = -3, Exists = -5 };

/// Gives the JavaVM, and the JNIEnv of the calling thread.
void describeJavaVm(void **vm, const void **env);

/// Null in an executable, which only its launcher ends.
extern int32_t (*destroyJavaVm)();

/// An executable exports this too, for a JNI library that has no JNI_OnLoad.
extern "C" int32_t JNI_GetCreatedJavaVMs(void **vms, int32_t capacity, int32_t *count);

} // namespace jaot::foreign

#endif
