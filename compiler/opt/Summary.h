// What a caller wants to know of an optimised method before it inlines it.

#ifndef JAOT_OPT_SUMMARY_H
#define JAOT_OPT_SUMMARY_H

#include "opt/Passes.h"
#include "llvm/ADT/SmallBitVector.h"

namespace jaot::opt {

struct Summary {
  /// Roughly in machine instructions. Cold code counts for less.
  size_t size = 0;
  bool returns = false;
  bool returnsNewObject = false;

  // By parameter.

  /// Its class selects a method or decides a test.
  llvm::SmallBitVector dispatchesOn;
  /// Its value decides a branch.
  llvm::SmallBitVector branchesOn;
  /// A warm path stores it or hands it to code that may.
  llvm::SmallBitVector escapes;
  /// See FastPath.h. May be null.
  std::shared_ptr<const ir::Function> fastPath = nullptr;
  size_t fastSize = 0;
};

using Summaries = llvm::DenseMap<const Method *, Summary>;

size_t sizeOf(const ir::Block &block);
size_t sizeOf(const ir::Function &function);

/// A callee that has no summary yet may do anything.
Summary summarize(const ir::Function &function, const Summaries &callees,
                  const WholeProgram &world);

} // namespace jaot::opt

#endif
