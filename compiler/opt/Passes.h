// The passes over the IR. Each takes a function after cleanUp, and leaves it so.

#ifndef JAOT_OPT_PASSES_H
#define JAOT_OPT_PASSES_H

#include "reach/Reachability.h"

namespace jaot::opt {

/// The program after the analysis, when no class or object is added any more.
struct ClosedWorld {
  Heap &heap;
  const Interpreter &interpreter;
  const Reachability &reachability;
  /// For a bound on the receiver and a method: its one target, or null if there are several.
  llvm::DenseMap<std::pair<Class *, Method *>, Method *> soleTargets{0};
};

/// Folds constants and what the closed world decides, and makes virtual calls direct.
void simplify(ir::Function &function, ClosedWorld &world);

/// Drops the checks that an earlier check or branch has made.
void removeRedundantChecks(ir::Function &function);

/// Runs the passes on every reachable method, callees first, and inlines between them.
void optimize(ClosedWorld &world, bool inlines);

} // namespace jaot::opt

#endif
