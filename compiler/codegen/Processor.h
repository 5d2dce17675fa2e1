// The processor that code is generated for.

#ifndef JAOT_CODEGEN_PROCESSOR_H
#define JAOT_CODEGEN_PROCESSOR_H

#include "model/Target.h"
#include "llvm/Support/Error.h"
#include <string>

namespace jaot::codegen {

struct Processor {
  /// As LLVM spells them.
  std::string name;
  std::string features;
  /// As in abi::Image.
  uint32_t featureBits = 0;
};

/// Takes the value of -march, which is empty for the default.
llvm::Expected<Processor> findProcessor(Architecture architecture, llvm::StringRef march);

} // namespace jaot::codegen

#endif
