#include "exceptions/Context.h"

#include <algorithm>

namespace jaot {
namespace {

constexpr int framePointer = 29, linkRegister = 30;

// The encodings are those of the Arm Architecture Reference Manual, C4.1.

/// add x29, sp, #n
bool setsFramePointer(uint32_t instruction) { return (instruction & 0xFFC003FF) == 0x910003FD; }

/// ldp x29, x30, [sp ...]
bool restoresFramePointer(uint32_t instruction) { return (instruction & 0xFE407FFF) == 0xA8407BFD; }

bool isBranchOrSystem(uint32_t instruction) { return (instruction & 0x1C000000) == 0x14000000; }

constexpr unsigned instructionSize = 4;
constexpr uint32_t returnInstruction = 0xD65F03C0;

} // namespace

const int dwarfFramePointer = framePointer;

uintptr_t instructionOf(const ucontext_t &context) { return context.uc_mcontext.pc; }

const Frame *framePointerOf(const ucontext_t &context) {
  return reinterpret_cast<const Frame *>(context.uc_mcontext.regs[29]);
}

Frame frameOf(const abi::Function &function, const ucontext_t &context) {
  auto *start = static_cast<const uint32_t *>(function.start.get());
  const uint32_t *end = start + function.size / instructionSize;
  auto *next = reinterpret_cast<const uint32_t *>(instructionOf(context));
  const uint32_t *turn = std::find_if(next, end, [](uint32_t instruction) {
    return restoresFramePointer(instruction) || isBranchOrSystem(instruction);
  });
  bool hasFrame =
      std::any_of(start, next, setsFramePointer) && (turn == end || *turn != returnInstruction);
  const Frame *frame = framePointerOf(context);
  return hasFrame ? *frame : Frame{frame, context.uc_mcontext.regs[linkRegister]};
}

void undoCall(ucontext_t &context) {
  context.uc_mcontext.pc = context.uc_mcontext.regs[linkRegister] - sizeof(uint32_t);
}

} // namespace jaot
