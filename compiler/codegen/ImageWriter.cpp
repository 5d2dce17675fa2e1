#include "codegen/ImageWriter.h"

#include "codegen/Thunks.h"
#include "image/ImageData.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/CodeGen/AsmPrinter.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCSectionELF.h"
#include "llvm/MC/MCStreamer.h"

namespace jaot::codegen {

namespace {

class ImageWriter final : public llvm::AsmPrinterHandler {
public:
  ImageWriter(llvm::AsmPrinter &printer, const Plan &plan) : printer(printer), plan(plan) {}

  void beginFunction(const llvm::MachineFunction * /*function*/) override {}
  void endFunction(const llvm::MachineFunction * /*function*/) override {}

  void endModule() override {
    for (image::DataBlock &block : image::buildImageData(plan))
      write(block);
    writeThunks(*printer.OutStreamer, plan);
  }

private:
  const llvm::MCExpr *at(const llvm::MCSymbol *symbol, uint64_t offset) const {
    llvm::MCContext &context = printer.OutContext;
    return llvm::MCBinaryExpr::createAdd(llvm::MCSymbolRefExpr::create(symbol, context),
                                         llvm::MCConstantExpr::create(offset, context), context);
  }

  void write(image::DataBlock &block) {
    llvm::MCStreamer &out = *printer.OutStreamer;
    llvm::MCContext &context = printer.OutContext;
    // Constants that need relocation go to .data.rel.ro, which the loader makes read-only
    // afterwards.
    bool isRelocated = plan.target.isPositionIndependent;
    StringRef kind = block.isWritable ? ".data." : isRelocated ? ".data.rel.ro." : ".rodata.";
    out.switchSection(context.getELFSection(
        kind + block.symbol, llvm::ELF::SHT_PROGBITS,
        llvm::ELF::SHF_ALLOC | (block.isWritable || isRelocated ? llvm::ELF::SHF_WRITE : 0U)));
    out.emitValueToAlignment(llvm::Align(16));
    llvm::MCSymbol *symbol = context.getOrCreateSymbol(block.symbol);
    out.emitSymbolAttribute(symbol, llvm::MCSA_Global);
    out.emitSymbolAttribute(symbol, llvm::MCSA_Hidden);
    out.emitLabel(symbol);

    llvm::sort(block.relocations, [](const image::Relocation &a, const image::Relocation &b) {
      return a.offset < b.offset;
    });
    StringRef bytes = block.bytes;
    uint64_t written = 0;
    for (const image::Relocation &relocation : block.relocations) {
      out.emitBytes(bytes.slice(written, relocation.offset));
      llvm::MCSymbol *target =
          relocation.code
              ? context.getOrCreateSymbol(symbolOf(*relocation.code, relocation.selects))
              : context.getOrCreateSymbol(
                    image::regionSymbols[static_cast<size_t>(relocation.data.region)]);
      if (relocation.isRelative)
        out.emitValue(llvm::MCBinaryExpr::createSub(at(target, relocation.data.offset),
                                                    at(symbol, relocation.offset), context),
                      relocation.size);
      else
        printer.emitLabelPlusOffset(target, relocation.data.offset, relocation.size);
      written = relocation.offset + relocation.size;
    }
    out.emitBytes(bytes.drop_front(written));
  }

  llvm::AsmPrinter &printer;
  const Plan &plan;
};

} // namespace

std::unique_ptr<llvm::AsmPrinterHandler> newImageWriter(llvm::AsmPrinter &printer,
                                                        const Plan &plan) {
  return std::make_unique<ImageWriter>(printer, plan);
}

} // namespace jaot::codegen
