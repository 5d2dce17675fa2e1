#include "driver/TimeReport.h"

#include "llvm/Support/FormatVariadic.h"

namespace jaot {

using codegen::Effort;
using llvm::formatv;

static void printSteps(ArrayRef<StepCost> steps, llvm::raw_ostream &out) {
  auto print = [&](const StepCost &step) {
    out << formatv("{0,-12} {1,8:F2} s {2,8:F2} s {3,9:F0} MB\n", step.name, step.seconds,
                   step.processorSeconds, step.peakMegabytes);
  };
  out << formatv("{0,-12} {1,10} {2,10} {3,12}\n", "step", "time", "processor", "peak memory");
  StepCost total{"total", 0, 0, steps.back().peakMegabytes};
  for (const StepCost &step : steps) {
    print(step);
    total.seconds += step.seconds;
    total.processorSeconds += step.processorSeconds;
  }
  print(total);
}

static void printEfforts(std::map<Effort, std::pair<size_t, size_t>> work, llvm::raw_ostream &out) {
  constexpr std::pair<Effort, StringRef> efforts[] = {{Effort::Full, "full"},
                                                      {Effort::Light, "light"},
                                                      {Effort::Quick, "quick"},
                                                      {Effort::None, "none"}};
  out << formatv("{0,-12} {1,10} {2,14}\n", "optimisation", "methods", "instructions");
  for (auto [effort, name] : efforts) {
    auto [methods, instructions] = work[effort];
    out << formatv("{0,-12} {1,10:N} {2,14:N}\n", name, methods, instructions);
  }
}

void printTimeReport(ArrayRef<StepCost> steps, const codegen::Output &output,
                     llvm::raw_ostream &out) {
  printSteps(steps, out);
  out << '\n';
  printEfforts(output.work, out);
  out << formatv("\n{0:N} of {1:N} modules came from the cache\n", output.cachedModules,
                 output.modules);
}

} // namespace jaot
