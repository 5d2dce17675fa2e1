#include "driver/Progress.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/raw_ostream.h"
#include <sys/resource.h>

using namespace llvm;
using namespace jaot;

constexpr std::chrono::milliseconds redrawInterval{50};
constexpr size_t barWidth = 24;
constexpr StringLiteral eraseLine = "\r\033[K";

static double secondsSince(std::chrono::steady_clock::time_point start) {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

static double toSeconds(timeval time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

static bool canRedraw() {
  return errs().is_displayed() && sys::Process::GetEnv("TERM").value_or("dumb") != "dumb";
}

static std::string describeCount(size_t done, size_t total) {
  if (total == 0)
    return formatv("{0:N}", done);
  std::string bar(barWidth * std::min(done, total) / total, '=');
  bar.resize(barWidth, ' ');
  return formatv("[{0}] {1:N}/{2:N}", bar, done, total);
}

Progress::Progress(bool quiet) : quiet(quiet), isLive(!quiet && canRedraw()) {}

Progress::~Progress() { eraseLiveLine(); }

void Progress::step(StringRef name) {
  std::scoped_lock lock(mutex);
  endStep();
  stepName = name;
  stepStart = Clock::now();
  drawLiveLine("...");
}

void Progress::advance(size_t done, size_t total) {
  if (!isLive)
    return;
  std::scoped_lock lock(mutex);
  if (Clock::now() - lastDraw >= redrawInterval)
    drawLiveLine(describeCount(done, total));
}

void Progress::warn(const Twine &message) {
  if (quiet)
    return;
  std::scoped_lock lock(mutex);
  eraseLiveLine();
  errs() << ("jaot: warning: " + message + "\n").str();
  drawLiveLine("...");
}

void Progress::summarise(const Twine &line) {
  std::scoped_lock lock(mutex);
  endStep();
  if (!quiet)
    errs() << (line + "\n").str();
}

void Progress::finish(StringRef output, size_t classes, size_t methods, uint64_t bytes) {
  std::scoped_lock lock(mutex);
  endStep();
  if (!quiet)
    errs() << formatv("wrote {0}: {1:N} classes, {2:N} methods, {3:F1} MB in {4:F1} s\n", output,
                      classes, methods, static_cast<double>(bytes) / 1e6, secondsSince(buildStart))
                  .str();
}

void Progress::endStep() {
  if (stepName.empty())
    return;
  eraseLiveLine();
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  double processorSeconds = toSeconds(usage.ru_utime) + toSeconds(usage.ru_stime);
  costs.push_back({stepName, secondsSince(stepStart), processorSeconds - processorSecondsBefore,
                   static_cast<double>(usage.ru_maxrss) / 1024});
  processorSecondsBefore = processorSeconds;
  if (!quiet)
    errs() << formatv("  {0,-28} {1,6:F2} s\n", stepName, costs.back().seconds).str();
  stepName.clear();
}

void Progress::drawLiveLine(StringRef detail) {
  if (!isLive || stepName.empty())
    return;
  std::string line = formatv("  {0,-28} {1}", stepName, detail);
  // A line that wraps can't be erased.
  if (unsigned columns = sys::Process::StandardErrColumns(); columns > 0 && line.size() >= columns)
    line.resize(columns - 1);
  errs() << (eraseLine + line).str();
  lastDraw = Clock::now();
}

void Progress::eraseLiveLine() {
  if (isLive && !stepName.empty())
    errs() << eraseLine;
}
