// Finds the files that go into a link besides the program: jaot's runtime, libc and libgcc. Only
// a static executable takes the machine's libc. The others are linked to stubs of glibc 2.28.

#ifndef JAOT_LINK_TOOLCHAIN_H
#define JAOT_LINK_TOOLCHAIN_H

#include "model/Target.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace jaot {

/// Arguments of lld.
struct Toolchain {
  /// `supportFolder` is lib/jaot. `sysroot` may be empty. The error names the package to install.
  static llvm::Expected<Toolchain> find(const Target &target, llvm::StringRef supportFolder,
                                        llvm::StringRef sysroot);

  std::vector<std::string> beforeProgram;
  std::vector<std::string> afterProgram;
};

} // namespace jaot

#endif
