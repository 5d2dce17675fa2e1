// Writes files so that a failure leaves the old ones whole.

#ifndef JAOT_LINK_OUTPUTFILE_H
#define JAOT_LINK_OUTPUTFILE_H

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Error.h"

namespace jaot {

/// A fresh name in the output's folder. Its file is removed at the end of the scope, or on a
/// signal.
class ScratchFile {
public:
  explicit ScratchFile(llvm::StringRef output);
  ScratchFile(const ScratchFile &) = delete;
  ScratchFile &operator=(const ScratchFile &) = delete;
  ~ScratchFile();

  const char *path() { return name.c_str(); }
  llvm::Error write(llvm::function_ref<void(llvm::raw_ostream &)> print, bool isExecutable = false);

private:
  std::string output;
  llvm::SmallString<256> name;
};

/// Fails if nothing could be written here, so that a build can stop before the slow part.
llvm::Error checkOutput(llvm::StringRef output);

llvm::Error writeOutput(llvm::StringRef output, llvm::StringRef bytes, bool isExecutable = false);

} // namespace jaot

#endif
