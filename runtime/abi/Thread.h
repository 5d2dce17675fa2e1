// The thread block: the hidden first parameter of every compiled method.

#ifndef JAOT_ABI_THREAD_H
#define JAOT_ABI_THREAD_H

#include "abi/Object.h"

namespace jaot::abi {

/// The size of an object in the heap is a multiple of this. The generational collector also has the
/// sizes in between for small instances, which most objects are.
constexpr size_t granuleSize = 16;
constexpr size_t largestFineSize = 128;

/// Larger objects are never allocated inline.
constexpr size_t maxInlineSize = 384;

/// The bytes that an instance takes in the heap.
constexpr size_t cellSizeFor(size_t bytes, bool hasFineSizes) {
  size_t step = hasFineSizes && bytes > granuleSize && bytes <= largestFineSize ? 8 : granuleSize;
  return (bytes + step - 1) / step * step;
}

/// Zeroed cells of one size, side by side. Compiled code loads `cursor` and then `limit`, and calls
/// jaot.objects.Allocation if no cell is left. A collection between any two of its instructions
/// sets `limit` to zero, and keeps the cell that a register points to.
struct Run {
  char *cursor;
  char *limit;
};

/// By the size of the cell in words, and then by whether the object HasReferences.
struct Runs {
  Run inlined[maxInlineSize / sizeof(void *) + 1][2];
};

/// Lies in a frame for as long as that holds a monitor, so that a dump of threads can find it.
struct MonitorMark {
  static constexpr uint32_t held = 0x71A5'ED07;

  /// Is `held` from after the other fields are set until before the monitor is left.
  uint32_t state;
  /// The thread's number as a lock word has it. The bits below that say how deeply the method is
  /// inlined in the frame.
  uint32_t ownerAndDepth;
  Object *object;
};
constexpr uint32_t maxMarkedDepth = 127;

struct MethodRecord;

/// One call of an interpreted method. It lies among the interpreter's slots, just above its
/// MonitorMarks, of which the oldest is the highest.
struct InterpretedFrame {
  const InterpretedFrame *caller;
  /// The last instruction that could call or throw.
  char *instruction;
  const MethodRecord *method;
};

/// Such an instruction has its site at this offset: the ImageAddress of a Site, or, until a trace
/// needs one, twice its bytecode index plus one.
constexpr size_t siteInInstruction = 12;

/// The interpreter's locals and operands lie in a chain of arrays, the chunks. See
/// jaot.interpreter.Slots.
struct InterpreterStack {
  const InterpretedFrame *frame;
  /// The part of the current chunk from `top` to `end` is dead.
  char *top;
  char *end;
  Object *chunk;
};

/// The part that compiled code knows. The runtime keeps more after it.
struct Thread {
  /// A method whose frame lies below this address throws StackOverflowError.
  uintptr_t stackLimit;
  /// Those of the carrier thread, so compiled code reads this again after a call.
  Runs *runs;
  /// The java.lang.Thread.
  Object *current;
  /// What the latest thunk stands for. See Links.h.
  uint32_t thunk;
  /// What it allocates now is the run-time linker's, and may pass the limit of the heap.
  bool isLinking;
  InterpreterStack interpreter;
  /// The lock word of an object that this thread has entered once.
  uint32_t lockOwner;
};

} // namespace jaot::abi

#endif
