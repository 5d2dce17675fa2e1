#include "codegen/LivePlaces.h"

#include "codegen/SavedRegisters.h"
#include "llvm/CodeGen/LiveRegUnits.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/TargetFrameLowering.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"

namespace jaot::codegen {

using llvm::MachineBasicBlock;
using llvm::MachineInstr;
using llvm::SmallBitVector;

class LivePlaces::SlotsPass final : public llvm::MachineFunctionPass {
public:
  explicit SlotsPass(LivePlaces &places) : MachineFunctionPass(id), places(places) {}

  void getAnalysisUsage(llvm::AnalysisUsage &usage) const override {
    usage.setPreservesAll();
    MachineFunctionPass::getAnalysisUsage(usage);
  }

  bool runOnMachineFunction(llvm::MachineFunction &function) override {
    places.findSlots(function);
    return false;
  }

private:
  static inline char id = 0;
  LivePlaces &places;
};

llvm::Pass *LivePlaces::newSlotsPass() { return new SlotsPass(*this); }

namespace {

/// A store to part of a slot counts as one to all of it, since a reference is stored whole.
template <typename Visitor> void forEachSlot(const MachineInstr &instruction, Visitor visit) {
  for (const llvm::MachineOperand &operand : instruction.operands())
    if (operand.isFI() && operand.getIndex() >= 0 && !instruction.isDebugInstr())
      visit(operand.getIndex(), /*isRead=*/!instruction.mayStore() || instruction.mayLoad() ||
                                    instruction.isCall() || instruction.isInlineAsm());
}

/// By the number of the block.
std::vector<SmallBitVector> findSlotsLiveAtStarts(const llvm::MachineFunction &function) {
  SmallBitVector none(function.getFrameInfo().getObjectIndexEnd());
  std::vector<SmallBitVector> live(function.getNumBlockIDs(), none), written = live;
  if (none.empty())
    return live;
  for (const MachineBasicBlock &block : function)
    for (const MachineInstr &each : llvm::reverse(block))
      forEachSlot(each, [&](int slot, bool isRead) {
        live[block.getNumber()][slot] = isRead;
        written[block.getNumber()][slot] = !isRead;
      });
  for (bool hasGrown = true; std::exchange(hasGrown, false);)
    for (const MachineBasicBlock &block : llvm::reverse(function)) {
      SmallBitVector passing = none;
      for (const MachineBasicBlock *next : block.successors())
        passing |= live[next->getNumber()];
      passing.reset(written[block.getNumber()]);
      hasGrown |= passing.test(live[block.getNumber()]);
      live[block.getNumber()] |= passing;
    }
  return live;
}

} // namespace

void LivePlaces::findSlots(const llvm::MachineFunction &function) {
  analysed = &function;
  slotsByLocation.clear();
  const llvm::MachineFrameInfo &frame = function.getFrameInfo();
  const llvm::TargetInstrInfo &info = *function.getSubtarget().getInstrInfo();
  std::vector<SmallBitVector> atStarts = findSlotsLiveAtStarts(function);
  SmallBitVector variables(frame.getObjectIndexEnd());
  for (int slot = 0; slot < frame.getObjectIndexEnd(); ++slot)
    variables[slot] = !frame.isSpillSlotObjectIndex(slot);
  for (const MachineBasicBlock &block : function) {
    SmallBitVector always = variables, live(variables.size());
    for (const MachineBasicBlock *next : block.successors())
      (next->isEHPad() ? always : live) |= atStarts[next->getNumber()];
    uint64_t argumentBytes = 0;
    for (const MachineInstr &each : llvm::reverse(block)) {
      if (info.isFrameInstr(each))
        argumentBytes = info.getFrameSize(each);
      if (each.isCall()) {
        Slots &slots = slotsByLocation[each.getDebugLoc().get()];
        slots.live |= live | always;
        slots.argumentBytes = std::max(slots.argumentBytes, argumentBytes);
      }
      forEachSlot(each, [&](int slot, bool isRead) { live[slot] = isRead; });
    }
  }
}

LivePlaces::ByCall LivePlaces::atCalls(const llvm::MachineFunction &function) const {
  assert(analysed == &function && "a pass over the whole module has come in between");
  constexpr int64_t wordSize = 8;
  const llvm::MachineFrameInfo &frame = function.getFrameInfo();
  const llvm::TargetSubtargetInfo &target = function.getSubtarget();
  SavedRegisterList saved = listSavedRegisters(function);
  int64_t fromStackPointer = static_cast<int64_t>(frame.getStackSize()) -
                             target.getFrameLowering()->getOffsetOfLocalArea();
  size_t placeCount = saved.size() + fromStackPointer / wordSize;
  auto addWords = [&](SmallBitVector &places, int64_t start, uint64_t bytes) {
    if (bytes >= wordSize)
      places.set(saved.size() + start / wordSize, saved.size() + (start + bytes) / wordSize);
  };
  ByCall byCall;
  llvm::LiveRegUnits live(*target.getRegisterInfo()), inPads(*target.getRegisterInfo());
  for (const MachineBasicBlock &block : function) {
    if (llvm::none_of(block, [](const MachineInstr &each) { return each.isCall(); }))
      continue;
    live.clear();
    inPads.clear();
    for (const MachineBasicBlock *next : block.successors())
      for (const MachineBasicBlock::RegisterMaskPair &each : next->liveins())
        (next->isEHPad() ? inPads : live).addReg(each.PhysReg);
    for (const MachineInstr &each : llvm::reverse(block)) {
      const Slots *slots = each.isCall() ? &slotsByLocation.at(each.getDebugLoc().get()) : nullptr;
      if (slots && (&each != &block.back() || !block.succ_empty() || slots->argumentBytes != 0)) {
        SmallBitVector &places = byCall.try_emplace(&each, placeCount).first->second;
        for (auto [index, reg] : llvm::enumerate(saved))
          places[index] = reg && !(live.available(reg) && inPads.available(reg));
        addWords(places, 0, slots->argumentBytes);
        for (int slot : slots->live.set_bits())
          if (!frame.isDeadObjectIndex(slot))
            addWords(places, frame.getObjectOffset(slot) + fromStackPointer,
                     frame.getObjectSize(slot));
      }
      if (!each.isDebugInstr())
        live.stepBackward(each);
    }
  }
  return byCall;
}

} // namespace jaot::codegen
