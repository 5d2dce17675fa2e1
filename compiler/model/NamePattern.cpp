#include "model/NamePattern.h"

namespace jaot {

bool NamePattern::resolvesIn(const Class &type) const {
  auto isMatch = [&](const Member *declared) { return matches(*declared); };
  return matches(type) && (text == owner || llvm::any_of(type.methods, isMatch) ||
                           llvm::any_of(type.fields, isMatch));
}

} // namespace jaot
