#include "codegen/Processor.h"

#include "abi/Image.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/TargetParser/Host.h"
#include "llvm/TargetParser/SubtargetFeature.h"
#include "llvm/TargetParser/X86TargetParser.h"

namespace jaot::codegen {

using llvm::StringRef;

constexpr StringRef checkedFeatures[] = {
#define FEATURE(name, glibcName) name,
#include "abi/ProcessorFeatures.def"
};

static llvm::Expected<Processor> findAArch64(StringRef march) {
  if (march.empty() || march == "compatibility" || march == "armv8-a")
    return Processor{"generic", "+v8a,+neon"};
  if (march == "armv8.1-a")
    return Processor{"generic", "+v8.1a,+neon,+lse", abi::aarch64::needsAtomics};
  return llvm::createStringError(
      "for AArch64, -march needs compatibility, armv8-a or armv8.1-a, not '" + march + "'");
}

llvm::Expected<Processor> findProcessor(Architecture architecture, StringRef march) {
  if (architecture == Architecture::AArch64)
    return findAArch64(march);
  if (march.empty())
    march = "x86-64-v3";
  Processor processor{march == "compatibility" ? "x86-64" : march.str()};
  llvm::SmallVector<StringRef> present;
  llvm::StringMap<bool> host;
  if (march == "native") {
    // A virtual machine may lack some features of its model.
    processor.name = llvm::sys::getHostCPUName();
    host = llvm::sys::getHostCPUFeatures();
    llvm::SubtargetFeatures features;
    for (const auto &feature : host) {
      features.AddFeature(feature.first(), feature.second);
      if (feature.second)
        present.push_back(feature.first());
    }
    processor.features = features.getString();
  } else if (llvm::X86::parseArchX86(processor.name, /*Only64Bit=*/true) != llvm::X86::CK_None) {
    llvm::X86::getFeaturesForCPU(processor.name, present);
  } else {
    return llvm::createStringError("-march needs compatibility, native or the name of an x86-64 "
                                   "processor, such as x86-64-v2 or znver4, not '" +
                                   march + "'");
  }
  for (auto [bit, name] : llvm::enumerate(checkedFeatures))
    if (llvm::is_contained(present, name))
      processor.featureBits |= 1U << bit;
  return processor;
}

} // namespace jaot::codegen
