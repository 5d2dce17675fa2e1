// What the IR needs of the class library: helpers for instructions, and methods that are expanded
// in place.

#ifndef JAOT_IR_LIBRARY_H
#define JAOT_IR_LIBRARY_H

#include "ir/Ir.h"
#include <functional>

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

class Library {
public:
  virtual ~Library() = default;

  virtual Method &helper(Helper helper) = 0;
  /// The field of a mirror that tells whether its class has been initialised.
  virtual Field &initializedFlag() = 0;
  /// The field of a weak reference that the collector clears.
  virtual Field &referent() = 0;
  /// Takes the mirrors of a user and of the class that it names, and an object. Unless that is
  /// null, it throws if the module of the class does not export it to the user.
  virtual Method &exportCheck() = 0;
  /// Where a receiver can be of many classes, it is most often one of these. The likeliest are
  /// first.
  virtual std::vector<Class *> commonClasses() = 0;
  /// Null for an ordinary method.
  virtual const Intrinsic *findIntrinsic(const Method &method) = 0;
};

} // namespace jaot::ir

#endif
