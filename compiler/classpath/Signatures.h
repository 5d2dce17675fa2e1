// Checks signed jars with the JDK's own verifier, so that jaot refuses what `java` refuses, and
// takes for unsigned what it does. That depends on the JDK's update and on its java.security.
// The verifier runs in a JVM, as jaot.tools.SignatureCheck, and no code of the jars does.

#ifndef JAOT_CLASSPATH_SIGNATURES_H
#define JAOT_CLASSPATH_SIGNATURES_H

#include "classpath/Container.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include <memory>

namespace jaot {

class Jar;

struct Verdict {
  std::string refusal;
  std::shared_ptr<const Signers> signers;
};

struct JarVerdicts {
  llvm::StringMap<Verdict> byEntry;
  /// For the entries that have none of their own.
  Verdict others;
};

/// Gives each jar its verdicts. One JVM serves them all.
llvm::Error checkSignatures(llvm::ArrayRef<Jar *> jars, llvm::StringRef jdkHome,
                            llvm::StringRef supportJar);

} // namespace jaot

#endif
