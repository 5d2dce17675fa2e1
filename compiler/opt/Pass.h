// The names of the steps that a function goes through, for --after and the verifier's messages.

#ifndef JAOT_OPT_PASS_H
#define JAOT_OPT_PASS_H

#include "llvm/ADT/StringRef.h"
#include <cstdint>

namespace jaot::opt {

enum class Pass : uint8_t {
  /// The function as it was made from bytecode, before any pass.
  Builder,
  Simplify,
  RedundantChecks,
  /// Gives the branches their odds, counted or guessed, and adds the counters of --pgo-instrument.
  Profile,
  /// Copies the loops that call a method's lambdas into it.
  Specialize,
  /// Drops what follows a call that never returns.
  NoReturn,
  /// Inlines calls, and turns virtual ones into class tests and direct calls.
  Inline,
  MergedObjects,
  Threading,
  FinalFields,
  Allocations,
  Recursion,
  /// Inlines the boxing and locking that no pass could remove.
  LateInline,
  LoopChecks,
};

constexpr llvm::StringRef passNames[] = {
    "builder",     "simplify",  "redundant-checks", "profile",    "specialize",
    "no-return",   "inline",    "merged-objects",   "threading",  "final-fields",
    "allocations", "recursion", "late-inline",      "loop-checks"};
static_assert(std::size(passNames) == static_cast<size_t>(Pass::LoopChecks) + 1);

inline llvm::StringRef nameOf(Pass pass) { return passNames[static_cast<size_t>(pass)]; }

} // namespace jaot::opt

#endif
