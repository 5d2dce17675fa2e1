// Merges frames until nothing changes, for class files from before stack maps (JVMS 4.10.2). A
// subroutine is checked once, for all its callers. It returns to each of them that caller's own
// types for the locals that it did not touch (JVMS 4.10.2.5).
//
// Which classes a merge loads, and whether a jsr counts as recursive, depend on the order of the
// walk. So, as on HotSpot, every instruction keeps a frame, and the walk sweeps the code.

#include "model/verify/MethodCheck.h"
#include "llvm/ADT/BitVector.h"
#include <map>

namespace jaot::verify {

namespace {

struct Subroutine {
  uint32_t start;
  /// The locals that have been read or written since the jsr.
  llvm::BitVector touched;
};

/// Those that are running on every path to an instruction, outermost first.
using Subroutines = std::vector<Subroutine>;

/// Most instructions leave the locals alone, so their states share them.
using Locals = std::shared_ptr<const SmallVector<Type, 8>>;

Locals share(ArrayRef<Type> locals) { return std::make_shared<SmallVector<Type, 8>>(locals); }

class Inference {
public:
  explicit Inference(MethodCheck &check)
      : check(check), instructions(check.code.instructions), states(instructions.size()),
        pending(instructions.size()) {}

  void run() {
    check.checkCatchTypes();
    for (auto [number, instruction] : llvm::enumerate(instructions)) {
      check.number = number;
      checkOperands(check);
      if (instruction.opcode == Opcode::Jsr)
        callers[instruction.operand].push_back(number);
    }
    check.frame = check.firstFrame();
    locals = share(check.frame.locals);
    jumpTo(0, locals, {});
    while (pending.any())
      for (int number = pending.find_first(); number >= 0; number = pending.find_next(number)) {
        if (!check.ok() || check.types.missing)
          return;
        step(number);
      }
  }

private:
  struct State {
    Locals locals;
    SmallVector<Type, 4> stack;
    bool awaitsSuperConstructor;
    Subroutines running;
  };

  void jumpTo(uint32_t target, const Locals &arriving, ArrayRef<Type> stack) {
    check.spend(arriving->size());
    goTo(target, arriving, stack);
  }

  void goTo(uint32_t target, const Locals &arriving, ArrayRef<Type> stack) {
    // Making a state is reckoned as copying this many slots.
    constexpr size_t costOfState = 32;
    check.spend(costOfState + stack.size() + running.size() * (1 + check.attribute.maxLocals / 8));
    std::unique_ptr<State> &state = states[target];
    bool hasChanged = !state || mergeInto(*state, arriving, stack);
    if (!state)
      state = std::make_unique<State>(arriving, SmallVector<Type, 4>(stack),
                                      check.frame.awaitsSuperConstructor, running);
    if (mergeRunningInto(state->running) || hasChanged)
      pending.set(target);
  }

  bool mergeInto(State &known, const Locals &arriving, ArrayRef<Type> stack) {
    if (!check.require(known.stack.size() == stack.size(), "Inconsistent stack height"))
      return false;
    bool hasChanged = check.frame.awaitsSuperConstructor && !known.awaitsSuperConstructor;
    known.awaitsSuperConstructor |= hasChanged;
    hasChanged |= mergeStackInto(known.stack, stack);
    if (lastMerge.known != known.locals || lastMerge.arriving != arriving)
      lastMerge = {known.locals, arriving, mergeLocals(known.locals, arriving)};
    return std::exchange(known.locals, lastMerge.result) != lastMerge.result || hasChanged;
  }

  /// If one operand does not fit, all are merged.
  bool mergeStackInto(llvm::MutableArrayRef<Type> known, ArrayRef<Type> stack) {
    size_t depth = known.size();
    while (depth > 0 && check.types.isAssignable(stack[depth - 1], known[depth - 1]))
      --depth;
    if (depth == 0)
      return false;
    for (auto [type, other] : llvm::zip(known, stack)) {
      type = check.types.merge(type, other);
      check.require(type != Sort::Top, "Mismatched stack types");
    }
    return true;
  }

  /// The locals are merged from the first that does not fit.
  Locals mergeLocals(const Locals &known, const Locals &arriving) {
    check.spend(known->size());
    SmallVector<Type, 8> merged = *known;
    bool hasChanged = false;
    for (auto [slot, type] : llvm::enumerate(merged)) {
      Type other = slot < arriving->size() ? (*arriving)[slot] : Type();
      hasChanged = hasChanged || !check.types.isAssignable(other, type);
      if (hasChanged)
        type = check.types.merge(other, type);
    }
    return !hasChanged ? known : merged == *arriving ? arriving : share(merged);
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
        jumpTo(handler.target, locals, check.frameOfHandler(handler).stack);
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
      pending.set(known->second);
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
    // The last caller comes first, so it does not yet see what the return to an earlier one brings.
    for (uint32_t caller : llvm::reverse(callers[start])) {
      check.spend(1);
      if (!states[caller] || !check.require(caller + 1 < instructions.size(), fallsOffEnd))
        continue;
      SmallVector<Type, 8> returned = *states[caller]->locals;
      returned.resize(std::max(returned.size(), check.frame.locals.size()));
      for (auto [slot, type] : llvm::enumerate(returned))
        if (touched[slot])
          type = check.frame.local(slot);
      jumpTo(caller + 1, share(returned), check.frame.stack);
    }
  }

  void resumeAt(uint32_t number) {
    const State &state = *states[number];
    pending.reset(number);
    check.number = number;
    if (std::exchange(locals, state.locals) != state.locals) {
      check.spend(locals->size());
      check.frame.locals = *locals;
    }
    check.frame.stack = state.stack;
    check.frame.awaitsSuperConstructor = state.awaitsSuperConstructor;
    running = state.running;
  }

  void step(uint32_t number) {
    using enum Opcode;
    const Bytecode &instruction = instructions[number];
    Opcode opcode = instruction.opcode;
    resumeAt(number);
    check.require(!check.code.fallsOffEnd || number + 1 < instructions.size(), fallsOffEnd);
    goToHandlers();
    if (running.empty())
      check.execute(number);
    else
      executeInSubroutine(number);
    if (opcode == Jsr)
      enterSubroutine(instruction.operand);
    if (opcode == Ret)
      leaveSubroutine(check.frame.local(instruction.operand));
    bool constructs = check.callsConstructor(number);
    if (constructs || isBetween(opcode, Istore, Astore) ||
        llvm::is_contained({New, Jsr, Ret}, opcode)) {
      check.spend(check.frame.locals.size());
      if (check.frame.locals != *locals)
        locals = share(check.frame.locals);
    }
    if (constructs)
      goToHandlers();
    if (instruction.fallsThrough() && check.ok())
      goTo(number + 1, locals, check.frame.stack);
    check.forEachTarget(instruction, [&](uint32_t target) {
      if (check.ok())
        jumpTo(target, locals, check.frame.stack);
    });
  }

  MethodCheck &check;
  ArrayRef<Bytecode> instructions;
  /// Before each instruction that has been reached.
  std::vector<std::unique_ptr<State>> states;
  llvm::BitVector pending;
  /// By the start of a subroutine: its jsr instructions, and its one ret.
  std::map<uint32_t, std::vector<uint32_t>> callers;
  std::map<uint32_t, uint32_t> returns;
  /// These two go with the check's frame.
  Locals locals;
  Subroutines running;
  /// A run of instructions repeats one merge.
  struct {
    Locals known, arriving, result;
  } lastMerge;
};

} // namespace

void checkByInference(MethodCheck &check) { Inference(check).run(); }

} // namespace jaot::verify
