// Merges frames until nothing changes, for class files from before stack maps. Frames that hold
// different return addresses stay apart, so a subroutine is checked once for each caller, as the IR
// builder copies it.

#include "model/verify/MethodCheck.h"
#include "llvm/ADT/BitVector.h"
#include <map>
#include <set>

namespace jaot::verify {

namespace {

class Inference {
public:
  explicit Inference(MethodCheck &check)
      : check(check), instructions(check.code.instructions), isTarget(instructions.size()) {}

  void run() {
    check.checkCatchTypes();
    for (const Bytecode &instruction : instructions)
      check.forEachTarget(instruction, [&](uint32_t target) { isTarget.set(target); });
    for (const Handler &handler : check.code.handlers)
      isTarget.set(handler.target);
    for (const Bytecode &instruction : instructions)
      if (instruction.opcode == Opcode::Ret && !addressIsUsed.contains(instruction.operand) &&
          check.ok())
        addressIsUsed[instruction.operand] = findUses(instruction.operand);
    goTo(0, check.firstFrame());
    while (!pending.empty() && check.ok()) {
      Place place = std::move(pending.extract(pending.begin()).value());
      check.frame = frames[place];
      walkFrom(place.first);
    }
  }

private:
  /// An instruction, and each return address in the frame with its slot.
  using Place = std::pair<uint32_t, std::vector<std::pair<uint32_t, uint32_t>>>;

  /// The instructions from which a `ret` may read what is now in the slot.
  llvm::BitVector findUses(int32_t slot) {
    llvm::BitVector used(instructions.size());
    for (size_t before = -1; before != used.count() && check.ok();) {
      before = used.count();
      check.spend(instructions.size() * (1 + check.code.handlers.size()));
      bool isUsedAfterReturn = false;
      for (size_t i = 0; i + 1 < instructions.size(); ++i)
        isUsedAfterReturn |= instructions[i].opcode == Opcode::Jsr && used[i + 1];
      for (size_t i = instructions.size(); i-- != 0;) {
        const Bytecode &instruction = instructions[i];
        bool isUsed =
            instruction.opcode == Opcode::Ret && (instruction.operand == slot || isUsedAfterReturn);
        bool overwrites = instruction.opcode == Opcode::Astore && instruction.operand == slot;
        isUsed |= instruction.fallsThrough() && !overwrites && used[i + 1];
        check.forEachTarget(instruction, [&](uint32_t target) { isUsed |= used[target]; });
        for (const Handler &handler : check.code.handlers)
          isUsed |= i >= handler.start && i < handler.end && used[handler.target];
        used[i] = used[i] || isUsed;
      }
    }
    return used;
  }

  /// Forgets the addresses that are never used, which would keep ever more frames apart.
  Place placeOf(uint32_t target, Frame &frame) const {
    Place place{target, {}};
    for (auto [slot, type] : llvm::enumerate(frame.locals))
      if (type.sort == Sort::ReturnAddress) {
        auto uses = addressIsUsed.find(static_cast<int32_t>(slot));
        if (uses != addressIsUsed.end() && uses->second[target])
          place.second.emplace_back(slot, uint32_t{type.detail});
        else
          type = Sort::Top;
      }
    for (auto [depth, type] : llvm::enumerate(frame.stack))
      if (type.sort == Sort::ReturnAddress)
        place.second.emplace_back(check.attribute.maxLocals + depth, uint32_t{type.detail});
    return place;
  }

  void goTo(uint32_t target, Frame frame) {
    // Even an empty frame takes a look-up in a map. That is reckoned as copying this many slots.
    constexpr size_t costOfFrame = 32;
    check.spend(costOfFrame + frame.size());
    Place place = placeOf(target, frame);
    auto [entry, isNew] = frames.try_emplace(place, frame);
    if (isNew || mergeInto(entry->second, frame))
      pending.insert(std::move(place));
  }

  bool mergeInto(Frame &known, const Frame &frame) {
    if (!check.require(known.stack.size() == frame.stack.size(), "Inconsistent stack height"))
      return false;
    bool hasChanged = frame.awaitsSuperConstructor && !known.awaitsSuperConstructor;
    known.awaitsSuperConstructor |= frame.awaitsSuperConstructor;
    auto merge = [&](Type &type, Type other) {
      Type merged = check.types.merge(type, other);
      hasChanged |= std::exchange(type, merged) != merged;
      return merged;
    };
    for (auto [slot, type] : llvm::enumerate(known.locals))
      merge(type, frame.local(slot));
    for (auto [type, other] : llvm::zip(known.stack, frame.stack))
      check.require(merge(type, other) != Sort::Top, "Mismatched stack types");
    return hasChanged;
  }

  void goToHandlers() {
    check.spend(check.code.handlers.size());
    for (const Handler &handler : check.code.handlers)
      if (check.number >= handler.start && check.number < handler.end && check.ok())
        goTo(handler.target, check.frameOfHandler(handler));
  }

  void leaveSubroutine(uint32_t slot) {
    Type address = check.frame.local(slot);
    if (!check.require(address.sort == Sort::ReturnAddress &&
                           address.detail + 1U < instructions.size(),
                       "Register does not contain return address"))
      return;
    llvm::replace(check.frame.locals, address, Type());
    llvm::replace(check.frame.stack, address, Type());
    goTo(address.detail + 1, check.frame);
  }

  void walkFrom(uint32_t first) {
    for (uint32_t number = first; check.ok(); ++number) {
      if (number != first && isTarget[number]) {
        goTo(number, check.frame);
        return;
      }
      const Bytecode &instruction = instructions[number];
      check.number = number;
      check.spend(1);
      goToHandlers();
      check.execute(number);
      if (check.callsConstructor(number))
        goToHandlers();
      if (instruction.opcode == Opcode::Ret)
        leaveSubroutine(instruction.operand);
      check.forEachTarget(instruction, [&](uint32_t target) {
        if (check.ok())
          goTo(target, check.frame);
      });
      if (!instruction.fallsThrough())
        return;
    }
  }

  MethodCheck &check;
  ArrayRef<Bytecode> instructions;
  llvm::BitVector isTarget;
  std::map<int32_t, llvm::BitVector> addressIsUsed;
  std::map<Place, Frame> frames;
  std::set<Place> pending;
};

} // namespace

void checkByInference(MethodCheck &check) { Inference(check).run(); }

} // namespace jaot::verify
