// Works through a call graph callees first, on all cores. Each wave has the methods whose callees
// are finished. What a method sees of the others depends only on the graph, so the result is the
// same for any number of threads.

#ifndef JAOT_OPT_WAVES_H
#define JAOT_OPT_WAVES_H

#include "model/Class.h"

namespace jaot::opt {

class Waves {
public:
  using Methods = std::vector<Method *>;
  /// Runs beside others of its wave. Gives the callees to wait for, or none if the method is done.
  using Step = function_ref<Methods(size_t position)>;

  /// `callees` has a list for each method. A call that closes a cycle is not waited for, nor is one
  /// of a method that is not among `methods`.
  Waves(ArrayRef<Method *> methods, ArrayRef<Methods> callees);

  /// `onFinished` runs between waves.
  void run(Step step, function_ref<void(size_t position)> onFinished);
  /// For a step: whether the callee is unfinished, and its method has not asked for it before.
  bool isWorthWaitingFor(size_t position, const Method &callee) const;

private:
  struct Node {
    SmallVector<uint32_t, 4> awaited, waiters;
    /// Those that it has asked for, whether or not it could wait.
    llvm::SmallDenseSet<uint32_t, 4> asked;
    uint32_t unfinishedCount = 0;
    uint32_t lastSearch = 0;
    bool isFinished = false;
  };

  void wait(uint32_t waiter, uint32_t callee);
  bool mayLeadTo(uint32_t from, uint32_t to);

  llvm::DenseMap<const Method *, uint32_t> positions;
  std::vector<Node> nodes;
  uint32_t searchCount = 0;
};

} // namespace jaot::opt

#endif
