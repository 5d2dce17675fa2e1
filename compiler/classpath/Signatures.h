// Checks signed jars with the JDK's own verifier, so that jaot refuses what `java` refuses, and
// takes for unsigned what it does. That depends on the JDK's update and on its java.security.
// The verifier runs in a JVM, as jaot.tools.SignatureCheck, and no code of the jars does.

#ifndef JAOT_CLASSPATH_SIGNATURES_H
#define JAOT_CLASSPATH_SIGNATURES_H

#include "classpath/Jar.h"

namespace jaot {

/// Gives each jar its verdicts. One JVM serves them all.
llvm::Error checkSignatures(llvm::ArrayRef<Jar *> jars, llvm::StringRef jdkHome,
                            llvm::StringRef supportJar);

} // namespace jaot

#endif
