#include "opt/Waves.h"

#include "llvm/Support/Parallel.h"

namespace jaot::opt {

Waves::Waves(ArrayRef<Method *> methods, ArrayRef<Methods> callees) : nodes(methods.size()) {
  for (auto [position, method] : llvm::enumerate(methods))
    positions[method] = position;
  // A search in depth. A method waits for the callees that the search has left before it.
  enum State : uint8_t { New, Entered, Left };
  std::vector<State> states(nodes.size(), New);
  std::vector<std::pair<uint32_t, bool>> pending;
  for (uint32_t root = nodes.size(); root-- != 0;)
    pending.emplace_back(root, false);
  while (!pending.empty()) {
    auto [next, leaves] = pending.back();
    pending.pop_back();
    if (!leaves && states[next] != New)
      continue;
    if (!leaves)
      pending.emplace_back(next, true);
    states[next] = Entered;
    for (Method *callee : callees[next]) {
      auto found = positions.find(callee);
      if (found == positions.end())
        continue;
      if (!leaves)
        pending.emplace_back(found->second, false);
      else if (nodes[next].asked.insert(found->second).second && states[found->second] == Left)
        wait(next, found->second);
    }
    states[next] = leaves ? Left : Entered;
  }
}

void Waves::wait(uint32_t waiter, uint32_t callee) {
  nodes[waiter].awaited.push_back(callee);
  nodes[callee].waiters.push_back(waiter);
  ++nodes[waiter].unfinishedCount;
}

bool Waves::isWorthWaitingFor(size_t position, const Method &callee) const {
  auto found = positions.find(&callee);
  return found != positions.end() && !nodes[found->second].isFinished &&
         !nodes[position].asked.contains(found->second);
}

/// Whether `from` waits for `to`. It gives up on a long search, which keeps the time linear.
bool Waves::mayLeadTo(uint32_t from, uint32_t to) {
  constexpr size_t mostVisits = 1000;
  ++searchCount;
  SmallVector<uint32_t> found = {from};
  for (size_t i = 0; i < found.size(); ++i) {
    if (found[i] == to || i == mostVisits)
      return true;
    for (uint32_t next : nodes[found[i]].awaited)
      if (!nodes[next].isFinished &&
          std::exchange(nodes[next].lastSearch, searchCount) != searchCount)
        found.push_back(next);
  }
  return false;
}

void Waves::run(Step step, function_ref<void(size_t)> onFinished) {
  std::vector<uint32_t> wave;
  for (auto [position, node] : llvm::enumerate(nodes))
    if (node.unfinishedCount == 0)
      wave.push_back(position);
  while (!wave.empty()) {
    std::vector<Methods> wishes(wave.size());
    llvm::parallelFor(0, wave.size(), [&](size_t i) { wishes[i] = step(wave[i]); });
    std::vector<uint32_t> next;
    for (auto [position, wished] : llvm::zip(wave, wishes)) {
      if (!wished.empty())
        continue;
      nodes[position].isFinished = true;
      onFinished(position);
      for (uint32_t waiter : nodes[position].waiters)
        if (--nodes[waiter].unfinishedCount == 0)
          next.push_back(waiter);
    }
    for (auto [position, wished] : llvm::zip(wave, wishes)) {
      for (Method *method : wished)
        if (uint32_t callee = positions.at(method); nodes[position].asked.insert(callee).second &&
                                                    !nodes[callee].isFinished &&
                                                    !mayLeadTo(callee, position))
          wait(position, callee);
      if (!wished.empty() && nodes[position].unfinishedCount == 0)
        next.push_back(position);
    }
    wave = std::move(next);
  }
}

} // namespace jaot::opt
