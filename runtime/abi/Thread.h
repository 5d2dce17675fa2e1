// The thread block: the hidden first parameter of every compiled method.

#ifndef JAOT_ABI_THREAD_H
#define JAOT_ABI_THREAD_H

#include "abi/Object.h"

namespace jaot::abi {

/// The unit in which Boehm's collector allocates.
constexpr size_t granuleSize = 16;

/// Larger objects are never allocated inline. Boehm's own lists for each thread also end at 384
/// bytes.
constexpr size_t maxInlineGranules = 24;

/// Free cells by size in granules, linked through their first word and zero after it. Compiled
/// code stores the new head of the list, then the object's header over the link. It calls
/// jaot.objects.Allocation when a list is empty.
struct FreeLists {
  void *scanned[maxInlineGranules + 1];
  void *pointerFree[maxInlineGranules + 1];
};

struct MethodRecord;

/// One call of an interpreted method. It lies among the interpreter's slots.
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
  FreeLists *freeLists;
  /// The java.lang.Thread.
  Object *current;
  /// What the latest thunk stands for. See Links.h.
  uint32_t thunk;
  InterpreterStack interpreter;
};

} // namespace jaot::abi

#endif
