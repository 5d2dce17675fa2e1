#include "codegen/Effort.h"

#include "ir/Frequencies.h"
#include "ir/Graph.h"
#include "opt/Heat.h"

namespace jaot::codegen {

namespace {

/// Beyond this, LLVM's optimiser takes seconds on one method, and such methods mostly fill tables.
constexpr size_t hugeMethodSize = 6000;

/// In a large program, estimated heat spreads to most methods, and then says little about any one.
/// Above this many busy instructions it is not trusted. The figure is a budget for the build's
/// time, most of which goes to LLVM's work on such code.
constexpr size_t mostBusyInstructions = 250'000;

bool calls(const ir::Block &block) {
  return llvm::any_of(block.instructions, [](ir::Instruction *each) {
    return each->op >= ir::Op::Call && each->op <= ir::Op::CallAddress;
  });
}

/// Whether some loop can go round without a call. LLVM can do little for any other.
bool hasTightLoop(const ir::Function &function) {
  std::vector<bool> cold = findColdBlocks(function);
  auto isTight = [&](const ir::Block *block) { return !cold[block->id] && !calls(*block); };
  // What remains, when blocks that nothing leads to are taken away one by one, has a cycle.
  std::vector<unsigned> edgesIn(function.blockCount());
  SmallVector<ir::Block *> tight(llvm::make_filter_range(function.blocks, isTight));
  for (ir::Block *block : tight)
    for (ir::Block *next : block->successors)
      ++edgesIn[next->id];
  SmallVector<ir::Block *> removed(
      llvm::make_filter_range(tight, [&](ir::Block *block) { return edgesIn[block->id] == 0; }));
  for (size_t i = 0; i < removed.size(); ++i)
    for (ir::Block *next : removed[i]->successors)
      if (--edgesIn[next->id] == 0 && isTight(next))
        removed.push_back(next);
  return removed.size() != tight.size();
}

Effort effortForSpeed(const ir::Function &function, bool isEstimateSharp) {
  if (function.heat == opt::heat::cold)
    return Effort::None;
  bool loops = llvm::is_contained(findBlocksInLoops(function), true);
  if (function.heat <= opt::heat::rare)
    return loops ? Effort::Quick : Effort::None;
  bool isTrusted = function.isCounted || isEstimateSharp;
  if (!loops)
    return isTrusted && function.heat > opt::heat::ordinary ? Effort::Light : Effort::Quick;
  float busiest = function.isCounted ? *llvm::max_element(findFrequencies(function)) : 1;
  if (function.heat * busiest < opt::heat::mild || (!isTrusted && !hasTightLoop(function)))
    return Effort::Quick;
  return countInstructions(function) < hugeMethodSize ? Effort::Full : Effort::Light;
}

} // namespace

llvm::DenseMap<const Method *, Effort>
chooseEfforts(ArrayRef<Method *> methods, const Reachability &reachability, opt::Level level) {
  size_t busyInstructions = 0;
  for (Method *method : methods)
    if (const ir::Function &function = reachability.function(*method);
        !function.isCounted && function.heat > opt::heat::ordinary)
      busyInstructions += countInstructions(function);
  llvm::DenseMap<const Method *, Effort> efforts;
  for (Method *method : methods)
    // Even a quick build may spend most of its time in the interpreter.
    if (method->isInterpreterLoop)
      efforts[method] = Effort::Light;
    else if (level == opt::Level::Speed)
      efforts[method] =
          effortForSpeed(reachability.function(*method), busyInstructions <= mostBusyInstructions);
    else
      efforts[method] = level == opt::Level::Size ? Effort::Light : Effort::None;
  return efforts;
}

} // namespace jaot::codegen
