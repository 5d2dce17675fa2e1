#include "codegen/FrameTables.h"

#include "abi/Image.h"
#include "abi/Numbers.h"
#include "codegen/SavedRegisters.h"
#include "codegen/SiteTable.h"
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
  FrameTables(llvm::AsmPrinter &printer, Unit &unit, const LivePlaces &livePlaces)
      : printer(printer), out(*printer.OutStreamer), context(printer.OutContext), unit(unit),
        livePlaces(livePlaces) {}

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
    liveAtCalls = livePlaces.atCalls(*function);
    live.clear();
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
      functions.back().calls.push_back(
          {newLabel(), sites.offsetOf(site), currentPad, /*isAccess=*/false, packLiveChanges()});
    else if (site.isNullCheck)
      functions.back().calls.push_back(
          {newLabel(), sites.offsetOf(site), nullptr, /*isAccess=*/true});
  }

  void markFunctionEnd() override { functions.back().end = newLabel(); }

  void endFunction(const llvm::MachineFunction *function) override {
    Function &ended = functions.back();
    if (llvm::any_of(ended.calls, [](const Call &call) { return call.site != 0; }))
      return;
    ended.calls.insert(
        ended.calls.begin(),
        {ended.start, sites.offsetOf(unit.entryOf(function->getFunction())), nullptr});
  }

  void endModule() override {
    for (StringRef region : image::regionSymbols)
      out.emitSymbolAttribute(context.getOrCreateSymbol(region), llvm::MCSA_Global);
    enterSection(".rodata.jaot_frames");
    for (Function &function : functions)
      writeCalls(function);
    for (auto [shape, label] : shapes) {
      out.emitLabel(label);
      out.emitBytes(shape);
    }
    MCSymbol *siteTable = sites.write(out);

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
    std::string liveChanges = {};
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

  std::string packLiveChanges() {
    std::string bytes;
    auto found = liveAtCalls.find(current);
    if (found == liveAtCalls.end())
      return bytes;
    llvm::SmallBitVector changed = std::exchange(live, found->second) ^ found->second;
    for (int place : changed.set_bits())
      abi::appendUleb128(bytes, 2 * place + (place != changed.find_last()));
    return bytes;
  }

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
            loopStarts.try_emplace(target.getMBB(),
                                   loopEnds[&branch] = sites.offsetOf(CallSite{latest}));
      }
    }
  }

  MCSymbol *labelOfShape(const abi::aarch64::FrameShape &shape) {
    MCSymbol *&label =
        shapes[strings.save(StringRef(reinterpret_cast<const char *>(&shape), sizeof shape))];
    return label ? label : label = context.createTempSymbol();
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
    for (uint32_t site = 0; const Call &call : function.calls) {
      printer.emitLabelDifferenceAsULEB128(call.returnAddress, previous);
      previous = call.returnAddress;
      abi::CallKind kind = call.pad        ? abi::CallKind::Handled
                           : call.isAccess ? abi::CallKind::NullCheck
                                           : abi::CallKind::Plain;
      out.emitULEB128IntValue(
          abi::toZigzag(static_cast<int32_t>(call.site - site)) << abi::callFlagBits |
          (call.liveChanges.empty() ? 0 : abi::changesLiveBit) | static_cast<uint32_t>(kind));
      site = call.site;
      if (call.pad)
        printer.emitLabelDifferenceAsULEB128(call.pad, function.start);
      out.emitBytes(call.liveChanges);
    }
  }

  llvm::AsmPrinter &printer;
  llvm::MCStreamer &out;
  llvm::MCContext &context;
  Unit &unit;
  const LivePlaces &livePlaces;

  std::vector<Function> functions;
  SiteTable sites{unit, context};
  llvm::MapVector<StringRef, MCSymbol *> shapes;
  llvm::BumpPtrAllocator arena;
  llvm::UniqueStringSaver strings{arena};

  /// The call of an invoke lies between two labels, of which the first is here.
  llvm::DenseMap<const MCSymbol *, MCSymbol *> padsByLabel;
  MCSymbol *currentPad = nullptr;
  llvm::DenseMap<const llvm::MachineBasicBlock *, uint32_t> loopStarts;
  llvm::DenseMap<const llvm::MachineInstr *, uint32_t> loopEnds;
  LivePlaces::ByCall liveAtCalls;
  /// As the table has it so far.
  llvm::SmallBitVector live;
  const llvm::MachineInstr *current = nullptr;
};

} // namespace

std::unique_ptr<llvm::AsmPrinterHandler> newFrameTables(llvm::AsmPrinter &printer, Unit &unit,
                                                        const LivePlaces &livePlaces) {
  return std::make_unique<FrameTables>(printer, unit, livePlaces);
}

} // namespace jaot::codegen
