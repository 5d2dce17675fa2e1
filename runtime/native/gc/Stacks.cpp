#include "gc/Stacks.h"

#include <algorithm>

namespace jaot::gc {
namespace {

/// Where a method has saved each register, in words from its frame pointer, or zero.
struct Shape {
  int slots[savedRegisterCount];
  int callersStack;
};

Shape shapeOf(const abi::Function &function) {
  Shape shape = {};
#ifdef __aarch64__
  const auto &packed = *reinterpret_cast<const abi::aarch64::FrameShape *>(
      function.sites.get() + int32_t(function.savedRegisters));
  std::ranges::copy(packed.slots, shape.slots);
  shape.callersStack = packed.callersStack; // NOLINT(bugprone-signed-char-misuse): a number
#else
  constexpr unsigned bits = abi::x86_64::savedRegisterBits;
  for (unsigned i = 0; i < savedRegisterCount; ++i)
    shape.slots[i] = -int((function.savedRegisters >> i * bits) % (1 << bits));
  shape.callersStack = sizeof(Frame) / sizeof(void *);
#endif
  return shape;
}

/// Moves the anchor up to the first frame that is not compiled.
void visitCompiledFrames(Anchor &anchor, void (*visit)(void *)) {
  LivePlaces live;
  const abi::Function *function = nullptr;
  // The frames of a recursion have the same call.
  for (uintptr_t known = 0;;) {
    if (anchor.frame.returnAddress != known) {
      known = anchor.frame.returnAddress;
      function = findFunction(known);
      if (function)
        live = findLivePlaces(*function, known);
    }
    if (!function)
      return;
    Shape shape = shapeOf(*function);
    auto **frame = reinterpret_cast<void **>(const_cast<Frame *>(anchor.frame.caller));
    for (unsigned i = 0; i < savedRegisterCount; ++i) {
      if (shape.slots[i] == 0)
        continue;
      if (live.contains(i))
        visit(anchor.registers[i]);
      anchor.registers[i] = frame[shape.slots[i]];
    }
    for (size_t place = savedRegisterCount; anchor.stackPointer != frame + shape.callersStack;
         ++place, ++anchor.stackPointer)
      if (live.contains(place))
        visit(*anchor.stackPointer);
    anchor.frame = *anchor.frame.caller;
  }
}

} // namespace

void forEachStackWord(const Mutator &thread, bool skipsDead, void (*visit)(void *word)) {
  void **word = thread.stoppedAt;
  if (thread.state & Mutator::Blocked) {
    Anchor anchor = thread.anchor;
    if (!anchor.stackPointer)
      return;
    if (skipsDead)
      visitCompiledFrames(anchor, visit);
    for (void *each : anchor.registers)
      visit(each);
    word = anchor.stackPointer;
  }
  visit(thread.newObject);
  for (; word < thread.stackBase; ++word)
    visit(*word);
}

} // namespace jaot::gc
