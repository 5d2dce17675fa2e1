#include "reach/Losses.h"

namespace jaot {

Losses::Losses(const Chains &chains)
    : links(chains.links()), incoming(chains.steps().size()), outgoing(incoming.size()),
      isInDoubt(incoming.size()), isRemoved(incoming.size()) {
  for (auto [index, link] : llvm::enumerate(links)) {
    // The start of the program is a root, even if it is called again.
    if (!chains.steps()[link.to].previous)
      continue;
    incoming[link.to].push_back(index);
    outgoing[link.from].push_back(index);
    if (link.alsoFrom != link.from)
      outgoing[link.alsoFrom].push_back(index);
  }
}

std::vector<uint32_t> Losses::without(ArrayRef<uint32_t> removed) {
  // A step is in doubt if its own chain is broken.
  std::vector<uint32_t> doubted(removed);
  for (uint32_t step : removed)
    isInDoubt[step] = isRemoved[step] = true;
  for (size_t next = 0; next < doubted.size(); ++next)
    for (uint32_t index : outgoing[doubted[next]])
      if (uint32_t to = links[index].to; incoming[to].front() == index && !isInDoubt[to]) {
        isInDoubt[to] = true;
        doubted.push_back(to);
      }

  // Any other link that holds saves it.
  std::vector<uint32_t> untried;
  for (uint32_t step : ArrayRef(doubted).drop_front(removed.size()))
    llvm::append_range(untried, incoming[step]);
  while (!untried.empty()) {
    const Chains::Link &link = links[untried.back()];
    untried.pop_back();
    if (isInDoubt[link.to] && !isRemoved[link.to] && holds(link)) {
      isInDoubt[link.to] = false;
      llvm::append_range(untried, outgoing[link.to]);
    }
  }

  std::vector<uint32_t> lost;
  for (uint32_t step : doubted) {
    if (isInDoubt[step] && !isRemoved[step])
      lost.push_back(step);
    isInDoubt[step] = isRemoved[step] = false;
  }
  return lost;
}

} // namespace jaot
