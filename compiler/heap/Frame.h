// One activation of a method in the build-time interpreter.

#ifndef JAOT_HEAP_FRAME_H
#define JAOT_HEAP_FRAME_H

#include "heap/Interpreter.h"

namespace jaot {

/// Trusts the types in the code unless Purity watches it. A long or double takes two
/// slots, and is held in the first.
class Frame {
public:
  Frame(Interpreter &interpreter, Method &method, Value *locals);

  Value run();

private:
  void push(Kind kind, Value value) {
    *top = value;
    top += slotsOf(kind);
  }
  Value pop(Kind kind) { return *(top -= slotsOf(kind)); }
  Value popNarrowed(Kind kind);
  /// These abort, and give null, where a JVM would throw.
  Object *popObject();
  template <typename T> T *orAbort(Resolved<T> resolved);

  void execute(const Bytecode &instruction);
  void compute(Opcode opcode);
  void branch(const Bytecode &instruction);
  void duplicate(unsigned count, unsigned under);
  void loadConstant(const Bytecode &instruction);
  void accessElement(Kind kind, bool isStore);
  void accessField(const Bytecode &instruction);
  void invoke(const Bytecode &instruction);
  void useClass(const Bytecode &instruction);
  Object *newArray(Class &type, ArrayRef<Value> lengths);
  bool enterHandler(size_t thrower);

  Interpreter &interpreter;
  Heap &heap;
  Program &program;
  Method &method;
  const DecodedCode &code;
  Pool &pool;
  Value *locals;
  Value *top;
  size_t next = 0;
};

} // namespace jaot

#endif
