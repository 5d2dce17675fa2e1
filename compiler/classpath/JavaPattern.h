// Reads the regular expressions that builds write for java.util.regex.

#ifndef JAOT_CLASSPATH_JAVAPATTERN_H
#define JAOT_CLASSPATH_JAVAPATTERN_H

#include "llvm/Support/Error.h"
#include <string>

namespace jaot {

/// Gives a valid pattern for llvm::Regex. Beyond what the two syntaxes share, it knows quotation
/// with \Q and \E, the classes \d, \s and \w, groups that do not capture, and reluctant repetition.
/// The error starts with `option`.
llvm::Expected<std::string> toPosixPattern(llvm::StringRef option, llvm::StringRef pattern);

} // namespace jaot

#endif
