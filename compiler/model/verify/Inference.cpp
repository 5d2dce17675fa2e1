// Merges frames until nothing changes, for class files from before stack maps (JVMS 4.10.2). A
// subroutine is checked once, for all its callers. It returns to each of them that caller's own
// types for the locals that it did not touch (JVMS 4.10.2.5).

#include "model/verify/MethodCheck.h"
#include "llvm/ADT/BitVector.h"
#include <map>
#include <set>

namespace jaot::verify {

namespace {

struct Subroutine {
  uint32_t start;
  /// The locals that have been read or written since the jsr.
  llvm::BitVector touched;
};

/// Those that are running on every path to an instruction, outermost first.
using Subroutines = std::vector<Subroutine>;

class Inference {
public:
  explicit Inference(MethodCheck &check)
      : check(check), instructions(check.code.instructions), keepsState(instructions.size()) {}

  void run() {
    check.checkCatchTypes();
    for (auto [number, instruction] : llvm::enumerate(instructions)) {
      check.forEachTarget(instruction, [&](uint32_t target) { keepsState.set(target); });
      if (instruction.opcode == Opcode::Jsr)
        callers[instruction.operand].push_back(number);
      if (instruction.opcode == Opcode::Jsr || instruction.opcode == Opcode::Ret)
        keepsState.set(number);
    }
    for (const Handler &handler : check.code.handlers)
      keepsState.set(handler.target);
    goTo(0, check.firstFrame());
    // Whether a jsr counts as recursive depends on the order, and HotSpot sweeps the code.
    while (!pending.empty() && check.ok()) {
      auto next = pending.lower_bound(check.number + 1);
      walkFrom(pending.extract(next == pending.end() ? pending.begin() : next).value());
    }
  }

private:
  struct State {
    Frame frame;
    Subroutines running;
  };

  void goTo(uint32_t target, const Frame &frame) {
    // Even an empty frame takes a look-up in a map. That is reckoned as copying this many slots.
    constexpr size_t costOfFrame = 32;
    check.spend(costOfFrame + frame.size() + running.size() * (1 + check.attribute.maxLocals / 8));
    auto [entry, isNew] = states.try_emplace(target, frame, running);
    bool hasChanged = isNew || mergeInto(entry->second.frame, frame);
    if (mergeRunningInto(entry->second.running) || hasChanged)
      pending.insert(target);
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
      check.require(type == Sort::Top || merge(type, other) != Sort::Top, "Mismatched stack types");
    return hasChanged;
  }

  bool mergeRunningInto(Subroutines &known) const {
    bool hasChanged = false;
    Subroutines common;
    auto rest = running.begin();
    for (Subroutine &each : known) {
      auto same = std::ranges::find(rest, running.end(), each.start, &Subroutine::start);
      hasChanged |= same == running.end() || same->touched.test(each.touched);
      if (same != running.end()) {
        common.emplace_back(std::move(each)).touched |= same->touched;
        rest = same + 1;
      }
    }
    known = std::move(common);
    return hasChanged;
  }

  void goToHandlers() {
    check.spend(check.code.handlers.size());
    for (const Handler &handler : check.code.handlers)
      if (check.number >= handler.start && check.number < handler.end && check.ok())
        goTo(handler.target, check.frameOfHandler(handler));
  }

  void touch(uint32_t slot, uint32_t count = 1) {
    for (Subroutine &each : running)
      each.touched.set(slot, slot + count);
  }

  /// Notes the locals that the instruction names, and those that hold an object that it affects.
  void executeInSubroutine(uint32_t number) {
    using enum Opcode;
    const Bytecode &instruction = instructions[number];
    check.spend(check.frame.size() + running.size());
    SmallVector<Type, 8> before = check.frame.locals;
    check.execute(number);
    Opcode opcode = instruction.opcode;
    if (isBetween(opcode, Iload, Aload) || isBetween(opcode, Istore, Astore))
      touch(instruction.operand, slotsOf(opcodeKinds[opcode - (opcode <= Aload ? Iload : Istore)]));
    else if (opcode == Iinc || opcode == Ret)
      touch(instruction.operand);
    else
      for (auto [slot, type] : llvm::enumerate(before))
        if (type != check.frame.locals[slot])
          touch(slot);
  }

  /// A subroutine's callers could not tell such objects apart.
  void forgetUninitialized() {
    for (Type &type : llvm::concat<Type>(check.frame.locals, check.frame.stack))
      if (type.sort == Sort::Uninitialized)
        type = Sort::Top;
  }

  void enterSubroutine(uint32_t start) {
    check.require(std::ranges::find(running, start, &Subroutine::start) == running.end(),
                  "Recursive call to jsr entry");
    forgetUninitialized();
    running.push_back({start, llvm::BitVector(check.attribute.maxLocals)});
    if (auto known = returns.find(start); known != returns.end())
      pending.insert(known->second);
  }

  void leaveSubroutine(Type address) {
    uint32_t start = address.detail;
    auto left = std::ranges::find(running, start, &Subroutine::start);
    if (!check.require(address.sort == Sort::ReturnAddress,
                       "Register does not contain return address") ||
        !check.require(left != running.end(), "Illegal return from subroutine") ||
        !check.require(returns.try_emplace(start, check.number).first->second == check.number,
                       "Multiple returns to single jsr"))
      return;
    llvm::BitVector touched = std::move(left->touched);
    running.erase(left, running.end());
    forgetUninitialized();
    for (uint32_t caller : callers[start]) {
      check.spend(1);
      auto atCall = states.find(caller);
      if (atCall == states.end() ||
          !check.require(caller + 1 < instructions.size(), "Falling off the end of the code"))
        continue;
      Frame frame = check.frame;
      frame.locals = atCall->second.frame.locals;
      frame.locals.resize(std::max(frame.locals.size(), check.frame.locals.size()));
      for (auto [slot, type] : llvm::enumerate(frame.locals))
        if (touched[slot])
          type = check.frame.local(slot);
      goTo(caller + 1, frame);
    }
  }

  void walkFrom(uint32_t first) {
    check.frame = states[first].frame;
    running = states[first].running;
    for (uint32_t number = first; check.ok(); ++number) {
      if (number != first && keepsState[number]) {
        goTo(number, check.frame);
        return;
      }
      const Bytecode &instruction = instructions[number];
      check.number = number;
      check.spend(1);
      goToHandlers();
      if (running.empty())
        check.execute(number);
      else
        executeInSubroutine(number);
      if (check.callsConstructor(number))
        goToHandlers();
      if (instruction.opcode == Opcode::Jsr)
        enterSubroutine(instruction.operand);
      if (instruction.opcode == Opcode::Ret)
        leaveSubroutine(check.frame.local(instruction.operand));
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
  llvm::BitVector keepsState;
  /// By the start of a subroutine: its jsr instructions, and its one ret.
  std::map<uint32_t, std::vector<uint32_t>> callers;
  std::map<uint32_t, uint32_t> returns;
  std::map<uint32_t, State> states;
  std::set<uint32_t> pending;
  /// Goes with the check's frame.
  Subroutines running;
};

} // namespace

void checkByInference(MethodCheck &check) { Inference(check).run(); }

} // namespace jaot::verify
