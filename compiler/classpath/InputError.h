// The form of every complaint about an input file.

#ifndef JAOT_CLASSPATH_INPUTERROR_H
#define JAOT_CLASSPATH_INPUTERROR_H

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/Error.h"

namespace jaot {

inline llvm::Error inputError(const llvm::Twine &file, const llvm::Twine &cause) {
  return llvm::createStringError(file + ": " + cause);
}

inline llvm::Error inputError(const llvm::Twine &file, std::error_code code) {
  return inputError(file, llvm::StringRef(code.message()).lower());
}

} // namespace jaot

#endif
