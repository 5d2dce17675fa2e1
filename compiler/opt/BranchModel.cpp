#include "opt/BranchModel.h"

#include "opt/BranchFeatures.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringExtras.h"
#include <cmath>

namespace jaot::opt {

/// A guess is never so sure that the other way would be compiled as if it did not run.
constexpr float leastProbability = 0.02F;
/// A loop is taken to go round many times, unless a guess is at least this sure that it does not.
/// LLVM would not vectorise a loop that seems short.
constexpr float leastEarlyExit = 0.6F;

static StringRef takeWord(StringRef &line) {
  auto [word, rest] = line.split(' ');
  line = rest;
  return word;
}

bool BranchModel::read(std::string file) {
  text = std::move(file);
  for (StringRef line : llvm::split(StringRef(text).trim(), '\n')) {
    StringRef kind = takeWord(line);
    if (kind == "method") {
      StringRef name = takeWord(line);
      methods[name] = line;
      continue;
    }
    for (int16_t &weight : kind == "output" ? output : features[takeWord(line)])
      if (takeWord(line).getAsInteger(10, weight))
        return false;
  }
  return true;
}

void BranchModel::annotate(ir::Function &function) const {
  if (function.blocks.size() < 3)
    return;
  const Method &method = function.method;
  llvm::SmallDenseMap<unsigned, unsigned> known;
  if (method.owner->origin != Origin::Application)
    if (StringRef line = methods.lookup(Profile::escape(method.fullName()));
        !line.empty() && takeWord(line) == Profile::shapeOf(method))
      for (StringRef pair : llvm::split(line, ' '))
        if (unsigned index = 0; !pair.consumeInteger(10, index))
          pair.drop_front().getAsInteger(10, known[index]);

  BranchFeatures describer(function);
  auto predict = [&](const ir::Block &block) {
    std::array<int, unitCount> units = {};
    llvm::SmallPtrSet<const Weights *, 32> seen;
    describer.describe(block, [&](StringRef name) {
      if (auto found = features.find(name);
          found != features.end() && seen.insert(&found->second).second)
        for (auto [unit, weight] : llvm::zip(units, found->second))
          unit += weight;
    });
    int sum = 0;
    for (auto [unit, weight] : llvm::zip(units, output))
      sum += std::max(unit, 0) * weight;
    return std::round(1000 / (1 + std::exp(static_cast<float>(-sum) / weightScale / weightScale)));
  };
  for (ir::Block *block : function.blocks) {
    ir::Instruction &branch = *block->terminator();
    std::optional<unsigned> index = block->branchIndex();
    if (!index || branch.probability >= 0 || !describer.isOpenQuestion(*block))
      continue;
    auto found = known.find(*index);
    float yes = (found != known.end() ? static_cast<float>(found->second) : predict(*block)) / 1000;
    float first = std::clamp(BranchFeatures::yesOf(*block) == 0 ? yes : 1 - yes, leastProbability,
                             1 - leastProbability);
    if ((describer.leavesLoop(*block, 0) && first < leastEarlyExit) ||
        (describer.leavesLoop(*block, 1) && 1 - first < leastEarlyExit))
      continue;
    branch.probability = first;
    branch.isGuessed = true;
  }
}

void printCountedBranches(const ir::Function &function, const Profile &profile,
                          llvm::raw_ostream &out) {
  BranchFeatures describer(function);
  for (ir::Block *block : function.blocks) {
    std::optional<unsigned> index = block->branchIndex();
    if (!index || !describer.isOpenQuestion(*block))
      continue;
    ArrayRef<uint64_t> counts = profile.countsOfBranch(function.method, *index);
    if (counts.size() != 2 || counts[0] + counts[1] == 0)
      continue;
    size_t yes = BranchFeatures::yesOf(*block);
    out << Profile::escape(function.method.fullName()) << ' ' << Profile::shapeOf(function.method)
        << ' ' << *index << ' ' << counts[yes] << ' ' << counts[1 - yes];
    describer.describe(*block, [&](StringRef name) { out << ' ' << name; });
    out << '\n';
  }
}

} // namespace jaot::opt
