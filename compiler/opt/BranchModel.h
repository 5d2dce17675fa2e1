// Guesses how often each branch is taken, where no profile says. The guess comes from a network
// with one hidden layer over the branch's features, or for the JDK from what it did in other
// programs. tools/fit-branches.cpp writes both to one file, whose lines are of three kinds:
//
//   output WEIGHT...                 One weight for each hidden unit.
//   feature NAME WEIGHT...           What the feature adds to each hidden unit.
//   method NAME SHAPE INDEX=ODDS...  How many runs in a thousand take the branch's `yes`.

#ifndef JAOT_OPT_BRANCHMODEL_H
#define JAOT_OPT_BRANCHMODEL_H

#include "opt/Profile.h"

namespace jaot::opt {

class BranchModel {
public:
  static constexpr size_t unitCount = 16;
  /// The file has each weight multiplied by this, so that sums are exact in any order.
  static constexpr float weightScale = 64;

  /// False if the text is damaged.
  bool read(std::string file);

  /// Gives a probability to each branch that has none.
  void annotate(ir::Function &function) const;

private:
  using Weights = std::array<int16_t, unitCount>;

  std::string text;
  Weights output = {};
  llvm::DenseMap<StringRef, Weights> features;
  /// The rest of each method's line.
  llvm::DenseMap<StringRef, StringRef> methods;
};

/// What tools/fit-branches.cpp learns from: a line for each branch that ran for the profile, with
/// its method, shape and bytecode index, its counts of `yes` and `no`, and its features.
void printCountedBranches(const ir::Function &function, const Profile &profile,
                          llvm::raw_ostream &out);

} // namespace jaot::opt

#endif
