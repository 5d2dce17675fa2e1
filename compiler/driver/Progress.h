// Tells the user how a build is going, on standard error. A terminal gets a line that is redrawn
// in place; anything else gets a plain line as each step ends.

#ifndef JAOT_DRIVER_PROGRESS_H
#define JAOT_DRIVER_PROGRESS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"
#include <chrono>
#include <mutex>
#include <string>

namespace jaot {

struct StepCost {
  std::string name;
  double seconds;
  /// The time of all threads together.
  double processorSeconds;
  /// The most that the process has had so far.
  double peakMegabytes;
};

/// Thread-safe.
class Progress {
public:
  explicit Progress(bool quiet);
  /// Erases an unfinished step, so that an error printed next has a line of its own.
  ~Progress();

  /// Ends the step before, and starts this one.
  void step(llvm::StringRef name);
  /// `total` is zero if it is not known.
  void advance(size_t done, size_t total);
  void warn(const llvm::Twine &message);
  /// Adds a line to the summary, before the last.
  void summarise(const llvm::Twine &line);
  void finish(llvm::StringRef output, size_t classes, size_t methods, uint64_t bytes);
  /// Those that have ended.
  llvm::ArrayRef<StepCost> steps() const { return costs; }

private:
  using Clock = std::chrono::steady_clock;

  void endStep();
  void drawLiveLine(llvm::StringRef detail);
  void eraseLiveLine();

  const bool quiet;
  const bool isLive;
  std::mutex mutex;
  /// Empty between steps.
  std::string stepName;
  Clock::time_point buildStart = Clock::now();
  Clock::time_point stepStart;
  Clock::time_point lastDraw;
  std::vector<StepCost> costs;
  double processorSecondsBefore = 0;
};

} // namespace jaot

#endif
