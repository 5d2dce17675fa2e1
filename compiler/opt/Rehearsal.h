// Runs a method's calls in the abstract, to find the loops that will call its lambdas.
//
// A stream's loop lies many calls below the method that builds the stream, and calls a chain of
// objects that other calls have made. The rehearsal follows those calls with a heap of its own.
// What it finds are only guesses: where paths differ it keeps one, and it overlooks what the calls
// that it passes over do.

#ifndef JAOT_OPT_REHEARSAL_H
#define JAOT_OPT_REHEARSAL_H

#include "opt/Passes.h"

namespace jaot::opt {

/// What a value is likely to be. A null pointer stands for a value of which nothing is known.
struct Guess {
  /// The class of an object that was made in the rehearsal or lies in the image, or null.
  Class *knownClass() const { return isMade || constant ? stamp.exactClass() : nullptr; }

  Stamp stamp = {};
  std::optional<Value> constant = {};
  bool isMade = false;
  std::map<const Field *, Guess *> fields;
};

/// A call on the way to such a loop.
struct RehearsedCall {
  ir::Instruction *call = nullptr;
  Method *target = nullptr;
  /// Set if the call is virtual.
  Class *receiver = nullptr;
  SmallVector<Guess *, 4> arguments = {};
  /// Whether the target has the loop. If not, `inner` has its calls that lead to one.
  bool hasLoop = false;
  std::vector<RehearsedCall> inner = {};
};

class Rehearsal {
public:
  explicit Rehearsal(WholeProgram &world) : world(world) {}

  /// `lambdas` are the calls that make them. The result lasts until the next run.
  std::vector<RehearsedCall> run(const ir::Function &function,
                                 ArrayRef<const ir::Instruction *> lambdas);

  /// The value of a field of an object, which need not be one that the rehearsal made.
  Guess *load(Guess *object, Field &field);

  /// Of all runs together.
  size_t stepsTaken() const { return steps; }

private:
  class Frame;

  Guess *make(Guess guess) { return &guesses.emplace_back(std::move(guess)); }
  Guess *constant(Kind type, Value value);
  Guess *call(RehearsedCall &call, unsigned depth);
  Class *likelyReceiver(const ir::Instruction &call, const Guess *receiver);

  WholeProgram &world;
  std::deque<Guess> guesses;
  SmallVector<Class *> lambdaClasses;
  /// The outermost call whose target is in a loop now.
  RehearsedCall *looping = nullptr;
  /// Where a receiver is in doubt, each attempt takes the next likely class.
  size_t attempt = 0, attempts = 0;
  size_t steps = 0, stepLimit = 0;
};

} // namespace jaot::opt

#endif
