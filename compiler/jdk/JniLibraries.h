// The JDK's own JNI libraries, for the modules whose natives jaot does not rewrite. An open build
// embeds them, and jaot.jni.JdkLibraries loads them.

#ifndef JAOT_JDK_JNILIBRARIES_H
#define JAOT_JDK_JNILIBRARIES_H

#include "model/Class.h"
#include "model/Target.h"

namespace jaot::jdk {

/// Whether the natives of this class are in one of those libraries.
bool needsJniLibrary(const Class &type);

/// The libraries and settings under java.home that a module's natives need. A JDK may lack some.
ArrayRef<StringRef> nativeFilesOf(StringRef module);

/// Why the output could not load this JDK's libraries, or nothing if it could.
StringRef obstacleToJniLibraries(const Target &target, StringRef jdkHome);

} // namespace jaot::jdk

#endif
