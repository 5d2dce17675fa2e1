#include "codegen/FrameTables.h"

#include "abi/Image.h"
#include "codegen/SavedRegisters.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/CodeGen/AsmPrinter.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCSectionELF.h"
#include "llvm/MC/MCStreamer.h"

namespace jaot::codegen {

namespace {

using llvm::MCSymbol;

class FrameTables final : public llvm::AsmPrinterHandler {
public:
  FrameTables(llvm::AsmPrinter &printer, Unit &unit)
      : printer(printer), out(*printer.OutStreamer), context(printer.OutContext), unit(unit) {}

  void beginFunction(const llvm::MachineFunction *function) override {
    functions.push_back({.start = printer.CurrentFnSym});
    if (unit.plan.target.isAArch64())
      functions.back().shape = labelOfShape(frameShapeOnAArch64(*function));
    else
      functions.back().saved = savedRegistersOnX86(*function);
    padsByLabel.clear();
    for (const llvm::LandingPadInfo &pad : function->getLandingPads()) {
      for (MCSymbol *label : pad.BeginLabels)
        padsByLabel[label] = pad.LandingPadLabel;
    }
    currentPad = nullptr;
    findInlinedLoops(*function);
  }

  void beginInstruction(const llvm::MachineInstr *instruction) override {
    current = instruction;
    // If an inlined loop starts at this block, its first instruction gets an entry in the table.
    if (auto loop = loopStarts.find(instruction->getParent()); loop != loopStarts.end()) {
      functions.back().calls.push_back({newLabel(), loop->second, nullptr});
      loopStarts.erase(loop);
    }
  }

  void endInstruction() override {
    if (current->isEHLabel())
      currentPad = padsByLabel.lookup(current->getOperand(0).getMCSymbol());
    if (uint32_t site = current->isBranch() ? loopEnds.lookup(current) : 0)
      functions.back().calls.push_back({newLabel(), site, nullptr});
    if (!current->isCall() && !current->isInlineAsm())
      return;
    CallSite site = unit.siteAt(current->getDebugLoc());
    if (current->isCall())
      functions.back().calls.push_back({newLabel(), numberOf(site), currentPad});
    else if (site.isNullCheck)
      functions.back().calls.push_back({newLabel(), numberOf(site), nullptr, /*isAccess=*/true});
  }

  void markFunctionEnd() override { functions.back().end = newLabel(); }

  void endFunction(const llvm::MachineFunction *function) override {
    Function &ended = functions.back();
    if (llvm::any_of(ended.calls, [](const Call &call) { return call.site != 0; }))
      return;
    ended.calls.insert(ended.calls.begin(),
                       {ended.start, numberOf(unit.entryOf(function->getFunction())), nullptr});
  }

  void endModule() override {
    for (StringRef region : image::regionSymbols)
      out.emitSymbolAttribute(context.getOrCreateSymbol(region), llvm::MCSA_Global);
    enterSection(".rodata.jaot_frames");
    for (Function &function : functions)
      writeCalls(function);
    out.emitValueToAlignment(llvm::Align(alignof(abi::Site)));
    MCSymbol *siteTable = writeSites();
    writeMethods();
    writeNullMessages();
    for (auto [shape, label] : shapes) {
      out.emitLabel(label);
      out.emitBytes(shape);
    }
    writeTexts();
    enterSection("jaot_functions");
    out.emitValueToAlignment(llvm::Align(alignof(abi::Function)));
    for (const Function &function : functions) {
      writeAddress(function.start);
      printer.emitLabelDifference(function.end, function.start, sizeof(uint32_t));
      writeAddress(function.table);
      writeAddress(siteTable);
      if (function.shape)
        printer.emitLabelDifference(function.shape, siteTable, sizeof(uint32_t));
      else
        out.emitInt32(function.saved);
    }
  }

private:
  struct Call {
    MCSymbol *returnAddress;
    uint32_t site;
    MCSymbol *pad;
    /// See ImplicitChecks.h.
    bool isAccess = false;
  };
  struct Function {
    MCSymbol *start;
    /// abi::Function::savedRegisters is `saved` on x86-64, and leads to `shape` on AArch64.
    uint32_t saved = 0;
    MCSymbol *shape = nullptr;
    MCSymbol *end = nullptr;
    MCSymbol *table = nullptr;
    std::vector<Call> calls = {};
  };
  /// A method, a bytecode index, the number of the caller's site, and whether it is a null check.
  using SiteKey = std::tuple<Method *, unsigned, uint32_t, uint8_t>;

  /// A loop without calls has no entry in the table, so the trace of a thread that spins there
  /// would miss an inlined method. Such a loop gets an entry at each end.
  void findInlinedLoops(const llvm::MachineFunction &function) {
    loopStarts.clear();
    loopEnds.clear();
    // LLVM's own jumps have no site, so they take that of the latest branch, if it is in the loop.
    const ir::Site *latest = nullptr;
    unsigned latestPosition = 0;
    llvm::DenseMap<const llvm::MachineBasicBlock *, unsigned> positions;
    for (auto [position, block] : llvm::enumerate(function)) {
      positions[&block] = position;
      for (const llvm::MachineInstr &branch : block.terminators()) {
        if (const ir::Site *site = unit.siteAt(branch.getDebugLoc()).site) {
          latest = site;
          latestPosition = position;
        }
        if (!latest || !latest->caller)
          continue;
        for (const llvm::MachineOperand &target : branch.operands())
          if (target.isMBB() && positions.lookup_or(target.getMBB(), UINT_MAX) <= latestPosition)
            loopStarts.try_emplace(target.getMBB(), loopEnds[&branch] = numberOf({latest}));
      }
    }
  }

  MCSymbol *labelOfShape(const abi::aarch64::FrameShape &shape) {
    MCSymbol *&label =
        shapes[strings.save(StringRef(reinterpret_cast<const char *>(&shape), sizeof shape))];
    return label ? label : label = context.createTempSymbol();
  }

  uint32_t numberOf(CallSite call) {
    const ir::Site *site = call.site;
    if (!site)
      return 0;
    SiteKey key(site->method, site->bytecodeIndex, numberOf({site->caller}), call.isNullCheck);
    return sites.try_emplace(key, sites.size() + 1).first->second;
  }

  MCSymbol *newLabel() {
    MCSymbol *label = context.createTempSymbol();
    out.emitLabel(label);
    return label;
  }

  void enterSection(StringRef name) {
    out.switchSection(context.getELFSection(name, llvm::ELF::SHT_PROGBITS, llvm::ELF::SHF_ALLOC));
  }

  /// As an abi::Relative.
  void writeAddress(const MCSymbol *symbol) {
    printer.emitLabelDifference(symbol, newLabel(), sizeof(int32_t));
  }

  void writeCalls(Function &function) {
    function.table = newLabel();
    out.emitULEB128IntValue(function.calls.size());
    const MCSymbol *previous = function.start;
    for (const Call &call : function.calls) {
      printer.emitLabelDifferenceAsULEB128(call.returnAddress, previous);
      previous = call.returnAddress;
      out.emitULEB128IntValue(call.site);
      if (call.pad)
        printer.emitLabelDifferenceAsULEB128(call.pad, function.start);
      else
        out.emitULEB128IntValue(call.isAccess ? abi::nullCheckMark : 0);
    }
  }

  /// Refers to something that is written later.
  void writeForward(MCSymbol *&label) {
    if (!label)
      label = context.createTempSymbol();
    writeAddress(label);
  }

  MCSymbol *writeSites() {
    MCSymbol *table = newLabel();
    for (auto [method, bytecodeIndex, caller, isNullCheck] : sites.keys()) {
      writeForward(methods[method]);
      out.emitInt16(method->lineAt(bytecodeIndex));
      out.emitInt16(bytecodeIndex);
      out.emitInt32(caller);
      ir::Site site{method, static_cast<uint16_t>(bytecodeIndex), nullptr};
      if (std::optional<NullMessage> message = unit.nullMessageOf({&site, isNullCheck != 0}))
        writeForward(nullMessages[{strings.save(message->action), strings.save(message->cause)}]);
      else
        out.emitInt32(0);
    }
    return table;
  }

  void writeMethods() {
    for (auto [method, label] : methods) {
      out.emitLabel(label);
      writeAddress(context.getOrCreateSymbol(unit.symbolOfRecord(*method->owner)));
      writeForward(texts[method->name]);
      out.emitInt32(methodFlags(*method));
      if (unit.plan.readsDescriptors)
        writeForward(texts[method->descriptor]);
    }
  }

  void writeNullMessages() {
    for (auto [message, label] : nullMessages) {
      out.emitLabel(label);
      writeForward(texts[message.first]);
      writeForward(texts[message.second]);
    }
  }

  void writeTexts() {
    // The linker merges equal strings in such a section.
    out.switchSection(context.getELFSection(
        ".rodata.str1.1", llvm::ELF::SHT_PROGBITS,
        llvm::ELF::SHF_ALLOC | llvm::ELF::SHF_MERGE | llvm::ELF::SHF_STRINGS, 1));
    for (auto [text, label] : texts) {
      out.emitLabel(label);
      out.emitBytes(text);
      out.emitInt8(0);
    }
  }

  llvm::AsmPrinter &printer;
  llvm::MCStreamer &out;
  llvm::MCContext &context;
  Unit &unit;

  std::vector<Function> functions;
  llvm::MapVector<SiteKey, uint32_t> sites;
  llvm::MapVector<const Method *, MCSymbol *> methods;
  llvm::MapVector<std::pair<StringRef, StringRef>, MCSymbol *> nullMessages;
  llvm::MapVector<StringRef, MCSymbol *> texts;
  llvm::MapVector<StringRef, MCSymbol *> shapes;
  llvm::BumpPtrAllocator arena;
  llvm::UniqueStringSaver strings{arena};

  /// The call of an invoke lies between two labels, of which the first is here.
  llvm::DenseMap<const MCSymbol *, MCSymbol *> padsByLabel;
  MCSymbol *currentPad = nullptr;
  llvm::DenseMap<const llvm::MachineBasicBlock *, uint32_t> loopStarts;
  llvm::DenseMap<const llvm::MachineInstr *, uint32_t> loopEnds;
  const llvm::MachineInstr *current = nullptr;
};

} // namespace

std::unique_ptr<llvm::AsmPrinterHandler> newFrameTables(llvm::AsmPrinter &printer, Unit &unit) {
  return std::make_unique<FrameTables>(printer, unit);
}

} // namespace jaot::codegen
