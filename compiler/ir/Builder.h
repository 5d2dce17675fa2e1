// Bytecode to IR.

#ifndef JAOT_IR_BUILDER_H
#define JAOT_IR_BUILDER_H

#include "heap/Heap.h"
#include "ir/Ir.h"
#include "model/Target.h"

namespace jaot::ir {

/// The methods that implement instructions or their slow paths.
enum class Helper : uint8_t {
  ThrowNullPointer,
  ThrowDivideByZero,
  ThrowIndexOutOfBounds,
  ThrowClassCast,
  ThrowArrayStore,
  ThrowIncompatibleReceiver,
  ThrowNoClassDef,
  ThrowStackOverflow,
  NewInstance,
  NewArray,
  NewMultiArray,
  MonitorEnter,
  MonitorExit,
  Initialize,
};

constexpr unsigned helperCount = static_cast<unsigned>(Helper::Initialize) + 1;

/// Appends instructions to the block being built.
class Emitter {
public:
  virtual ~Emitter() = default;

  virtual Instruction *emit(const Details &details, ArrayRef<Instruction *> operands = {}) = 0;

  Instruction *constant(Kind type, Value value) {
    return emit({.op = Op::Constant, .type = type, .value = value});
  }
};

/// Stands for a call. It gives the result, or null for void.
using Intrinsic = std::function<Instruction *(Emitter &, ArrayRef<Instruction *> arguments)>;

/// What the IR needs to know of the class library.
class Library {
public:
  virtual ~Library() = default;

  virtual Method &helper(Helper helper) = 0;
  /// The field of a mirror that tells whether its class has been initialised.
  virtual Field &initializedFlag() = 0;
  /// The field of a weak reference that the collector clears.
  virtual Field &referent() = 0;
  /// Null for an ordinary method.
  virtual const Intrinsic *findIntrinsic(const Method &method) = 0;

  Target target;
};

/// A method whose code is ill-formed becomes one that throws VerifyError.
std::unique_ptr<Function> build(Method &method, Heap &heap, Library &library);

} // namespace jaot::ir

#endif
