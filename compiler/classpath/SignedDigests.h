// The digests in the manifest of a signed jar. `java` refuses an entry that differs from its
// digest.

#ifndef JAOT_CLASSPATH_SIGNEDDIGESTS_H
#define JAOT_CLASSPATH_SIGNEDDIGESTS_H

#include "classpath/Manifest.h"

namespace jaot {

class SignedDigests {
public:
  SignedDigests() = default;
  explicit SignedDigests(llvm::StringRef manifest);

  static bool isSignature(llvm::StringRef entryName);
  bool accept(llvm::StringRef entryName, llvm::StringRef bytes) const;

private:
  llvm::StringMap<Manifest> sections;
};

} // namespace jaot

#endif
