#include "codegen/Thunks.h"

#include "abi/Thread.h"

#include "llvm/BinaryFormat/ELF.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/MC/MCSectionELF.h"
#include "llvm/MC/MCStreamer.h"

namespace jaot::codegen {

constexpr uint32_t numberOffset = offsetof(abi::Thread, thunk);

/// The instruction or operand that is written next refers to the symbol.
static void relocateNext(llvm::MCStreamer &out, StringRef type, StringRef symbol, int64_t addend) {
  llvm::MCContext &context = out.getContext();
  llvm::MCSymbol *here = context.createTempSymbol();
  out.emitLabel(here);
  out.emitRelocDirective(
      *llvm::MCSymbolRefExpr::create(here, context), type,
      llvm::MCBinaryExpr::createAdd(
          llvm::MCSymbolRefExpr::create(context.getOrCreateSymbol(symbol), context),
          llvm::MCConstantExpr::create(addend, context), context));
}

static void writeForX86(llvm::MCStreamer &out, const image::Links::Thunk &thunk) {
  static_assert(numberOffset <= INT8_MAX);
  // movl $number, offset(%rdi)
  out.emitBytes("\xC7\x47");
  out.emitInt8(numberOffset);
  out.emitInt32(thunk.number);
  // jmp entry
  out.emitBytes("\xE9");
  relocateNext(out, "R_X86_64_PC32", thunk.entry, -4);
  out.emitInt32(0);
}

static void writeForAArch64(llvm::MCStreamer &out, const image::Links::Thunk &thunk) {
  // movz w16, #low; movk w16, #high, lsl #16; str w16, [x0, #offset]; b entry
  out.emitInt32(0x52800010 | (thunk.number & 0xFFFF) << 5);
  out.emitInt32(0x72A00010 | (thunk.number >> 16) << 5);
  out.emitInt32(0xB9000010 | numberOffset / 4 << 10);
  relocateNext(out, "R_AARCH64_JUMP26", thunk.entry, 0);
  out.emitInt32(0x14000000);
}

void writeThunks(llvm::MCStreamer &out, const Plan &plan) {
  if (plan.links.thunks.empty())
    return;
  llvm::MCContext &context = out.getContext();
  out.switchSection(context.getELFSection(".text.jaot_thunks", llvm::ELF::SHT_PROGBITS,
                                          llvm::ELF::SHF_ALLOC | llvm::ELF::SHF_EXECINSTR));
  out.emitValueToAlignment(llvm::Align(4));
  for (const image::Links::Thunk &thunk : plan.links.thunks) {
    llvm::MCSymbol *symbol = context.getOrCreateSymbol(symbolOf(*thunk.method, thunk.selects));
    if (!thunk.selects) {
      out.emitSymbolAttribute(symbol, llvm::MCSA_Global);
      out.emitSymbolAttribute(symbol, llvm::MCSA_Hidden);
    }
    out.emitLabel(symbol);
    (plan.target.isAArch64() ? writeForAArch64 : writeForX86)(out, thunk);
  }
}

} // namespace jaot::codegen
