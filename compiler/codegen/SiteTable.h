// Writes the sites of a module's functions, with the records that they refer to: see abi/Site.h.

#ifndef JAOT_CODEGEN_SITETABLE_H
#define JAOT_CODEGEN_SITETABLE_H

#include "codegen/Unit.h"
#include "llvm/MC/MCStreamer.h"

namespace jaot::codegen {

class SiteTable {
public:
  SiteTable(Unit &unit, llvm::MCContext &context) : unit(unit), context(context) {}

  /// Adds the site if it is new. Zero if there is none.
  uint32_t offsetOf(CallSite call);
  /// Gives the label that the offsets count from, and leaves the streamer in another section.
  llvm::MCSymbol *write(llvm::MCStreamer &out);

private:
  uint32_t offsetOf(const Method &method);
  uint32_t offsetOf(const NullMessage &message);
  void addShort(uint16_t value);
  void addAddress(llvm::MCSymbol *symbol);
  void addText(StringRef text);

  Unit &unit;
  llvm::MCContext &context;
  /// Nothing lies at offset zero.
  std::string bytes = {'\0'};
  /// Each abi::Relative in `bytes`, in order.
  std::vector<std::pair<uint32_t, llvm::MCSymbol *>> addresses;
  /// By method, bytecode index, offset of the caller's site, and whether it is a null check.
  llvm::DenseMap<std::tuple<Method *, unsigned, uint32_t, uint8_t>, uint32_t> sites;
  llvm::DenseMap<const Method *, uint32_t> methods;
  llvm::StringMap<uint32_t> nullMessages;
  llvm::MapVector<StringRef, llvm::MCSymbol *> texts;
  llvm::BumpPtrAllocator arena;
  llvm::UniqueStringSaver strings{arena};
};

} // namespace jaot::codegen

#endif
