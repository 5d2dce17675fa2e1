// What may be extended, written or called from outside the compiled code. In a closed build that is
// nothing. In an open one the analysis only predicts what will run, and these rules are all that
// the later stages may rely on.

#ifndef JAOT_REACH_OPENNESS_H
#define JAOT_REACH_OPENNESS_H

#include "heap/Interpreter.h"
#include "ir/Library.h"

namespace jaot {

class Openness {
public:
  Openness(bool isOpen, const Interpreter &interpreter, ir::Library &library)
      : isOpen(isOpen), interpreter(interpreter), library(library) {}

  /// Whether interpreted code or reflection may use the field. Only compiled code names the fields
  /// that jaot itself has added.
  bool isExposed(const Field &field) const;
  /// Whether they may also assign it in an object that is already constructed.
  bool mayAssign(const Field &field) const;
  /// Whether the method's class file says all that it does, so that it needs no machine code.
  bool canInterpret(const Method &method) const;

  const bool isOpen;

private:
  const Interpreter &interpreter;
  ir::Library &library;
};

} // namespace jaot

#endif
