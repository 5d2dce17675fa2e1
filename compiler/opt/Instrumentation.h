// Makes a program count its calls, branches and receivers, for a later build with the profile.

#ifndef JAOT_OPT_INSTRUMENTATION_H
#define JAOT_OPT_INSTRUMENTATION_H

#include "ir/Ir.h"

namespace jaot::opt {

class Instrumentation {
public:
  /// The function has had nothing inlined.
  void add(ir::Function &function);

  /// As abi/Profile.h describes it.
  std::string profileText() const;
  size_t counterCount() const { return counters; }

private:
  ir::Instruction *newCount(ir::Function &function, ArrayRef<ir::Instruction *> operands = {});
  void countBranch(ir::Function &function, ir::Block &block);
  void countReceivers(ir::Function &function, ir::Block &block, SmallVector<std::string> &texts);

  std::vector<std::string> methods;
  int64_t counters = 0;
};

} // namespace jaot::opt

#endif
