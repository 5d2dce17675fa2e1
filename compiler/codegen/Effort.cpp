#include "codegen/Effort.h"

#include "ir/Frequencies.h"
#include "ir/Graph.h"
#include "opt/Heat.h"
#include <cmath>

namespace jaot::codegen {

namespace {

/// Beyond this, LLVM's optimiser takes seconds on one method, and such methods mostly fill tables.
constexpr size_t hugeMethodSize = 6000;

/// In a large program, estimated heat spreads to most methods, and then says little about any one.
/// Above this many busy instructions, only the best ranked get more than quick effort.
constexpr size_t mostBusyInstructions = 250'000;
/// Then this many instructions get light effort, and one more for each so many in the program. The
/// figures are a budget for the build's time, most of which goes to LLVM's work on such code.
constexpr size_t leastLightInstructions = 50'000;
constexpr size_t instructionsPerLight = 25;

/// Full effort takes four times as long as quick. Without a profile, this many instructions may get
/// it, and one more for each so many in the program.
constexpr size_t leastFullInstructions = 80'000;
constexpr size_t instructionsPerFull = 20;

bool calls(const ir::Block &block) {
  return llvm::any_of(block.instructions, [](ir::Instruction *each) {
    return each->op >= ir::Op::Call && each->op <= ir::Op::CallAddress;
  });
}

/// The blocks of the loops that can go round without a call. LLVM can do little for any other.
SmallVector<ir::Block *> findTightLoops(const ir::Function &function) {
  std::vector<bool> isLeft = findColdBlocks(function);
  for (ir::Block *block : function.blocks)
    isLeft[block->id] = !isLeft[block->id] && !calls(*block);
  // Takes away, one by one, the blocks that nothing leads to, and then those that lead nowhere.
  using Edges = SmallVector<ir::Block *, 2> ir::Block::*;
  for (auto [in, out] : {std::pair<Edges, Edges>(&ir::Block::predecessors, &ir::Block::successors),
                         {&ir::Block::successors, &ir::Block::predecessors}}) {
    std::vector<size_t> edges(function.blockCount());
    SmallVector<ir::Block *> pending;
    for (ir::Block *block : function.blocks)
      if (edges[block->id] =
              llvm::count_if(block->*in, [&](ir::Block *each) { return bool(isLeft[each->id]); });
          isLeft[block->id] && edges[block->id] == 0)
        pending.push_back(block);
    while (!pending.empty()) {
      ir::Block &block = *pending.pop_back_val();
      isLeft[block.id] = false;
      for (ir::Block *next : block.*out)
        if (isLeft[next->id] && --edges[next->id] == 0)
          pending.push_back(next);
    }
  }
  return SmallVector<ir::Block *>(llvm::make_filter_range(
      function.blocks, [&](ir::Block *block) { return bool(isLeft[block->id]); }));
}

/// What full effort may gain for each instruction that it costs. It gains most on numbers and
/// arrays, and the estimate of heat is surer for the application than for the JDK.
float promiseOf(const ir::Function &function) {
  using enum ir::Op;
  float work = 0;
  for (ir::Block *block : findTightLoops(function))
    for (ir::Instruction *each : block->instructions)
      work +=
          llvm::is_contained(
              {Arithmetic, Convert, Math, LoadElement, StoreElement, RawLoad, RawStore}, each->op)
              ? 1
              : 0.1F;
  float trust = function.method.owner->origin == Origin::Application ? 3 : 1;
  return work / static_cast<float>(countInstructions(function)) * trust *
         std::sqrt(std::min(function.heat, opt::heat::busy));
}

/// Takes full effort from the least promising of the methods that have it only by an estimate.
void keepToBudget(ArrayRef<Method *> methods, const Reachability &reachability, Effort otherwise,
                  llvm::DenseMap<const Method *, Effort> &efforts) {
  std::vector<std::tuple<float, size_t, size_t>> ranking;
  size_t total = 0;
  for (auto [position, method] : llvm::enumerate(methods)) {
    const ir::Function &function = reachability.function(*method);
    size_t size = countInstructions(function);
    total += size;
    if (efforts[method] == Effort::Full && !function.isCounted && !method->runsOften)
      ranking.emplace_back(-promiseOf(function), position, size);
  }
  llvm::sort(ranking);
  size_t spent = 0;
  for (auto [promise, position, size] : ranking)
    if (spent += size; spent > leastFullInstructions + total / instructionsPerFull)
      efforts[methods[position]] = otherwise;
}

/// Gives light effort to the quick methods that have the most use for their size. Heat says how
/// often the busiest caller runs a method. This adds up all callers, which finds the shared code of
/// the JDK that every part of a program leans on.
void spendOnBestRanked(ArrayRef<Method *> methods, const Reachability &reachability,
                       llvm::DenseMap<const Method *, Effort> &efforts) {
  llvm::DenseMap<const Method *, float> uses;
  size_t total = 0;
  for (Method *caller : methods) {
    const ir::Function &function = reachability.function(*caller);
    total += countInstructions(function);
    if (function.heat < opt::heat::mild)
      continue;
    std::vector<float> frequencies = findFrequencies(function);
    for (ir::Block *block : function.blocks)
      for (ir::Instruction *call : block->instructions)
        if (call->op == ir::Op::Call)
          uses[call->method] +=
              std::min(function.heat * frequencies[block->id], opt::heat::highestEstimate);
  }
  std::vector<std::tuple<float, size_t, size_t>> ranking;
  for (auto [position, method] : llvm::enumerate(methods))
    if (const ir::Function &function = reachability.function(*method);
        efforts[method] == Effort::Quick && !function.isCounted &&
        function.heat >= opt::heat::mild) {
      size_t size = countInstructions(function);
      float use = method->runsOften ? INFINITY : std::max(uses.lookup(method), function.heat);
      ranking.emplace_back(-use / std::sqrt(static_cast<float>(size)), position, size);
    }
  llvm::sort(ranking);
  size_t spent = 0;
  for (auto [rank, position, size] : ranking)
    if (spent += size; spent <= leastLightInstructions + total / instructionsPerLight)
      efforts[methods[position]] = Effort::Light;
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
  if (function.heat * busiest < opt::heat::mild || (!isTrusted && findTightLoops(function).empty()))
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
  keepToBudget(methods, reachability,
               busyInstructions <= mostBusyInstructions ? Effort::Light : Effort::Quick, efforts);
  if (level == opt::Level::Speed && busyInstructions > mostBusyInstructions)
    spendOnBestRanked(methods, reachability, efforts);
  return efforts;
}

} // namespace jaot::codegen
