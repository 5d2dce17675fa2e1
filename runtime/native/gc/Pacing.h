// How much the program may allocate between two collections, and when a full one is due.

#ifndef JAOT_GC_PACING_H
#define JAOT_GC_PACING_H

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>

namespace jaot::gc {

constexpr size_t megabyte = 1 << 20;

/// Lets a short program, such as one that prints its usage, end without any collection.
constexpr size_t firstCycleBytes = 4 * megabyte;
/// These bound the pause of a young collection in which much survives. The goal is in nanoseconds.
constexpr size_t largestNursery = 128 * megabyte;
constexpr size_t leastBoundedNursery = 16 * megabyte;
constexpr double pauseGoal = 15e6;
/// A smaller heap is traced in a pause of a few milliseconds.
constexpr size_t leastBytesToTraceConcurrently = 32 * megabyte;

/// A choice: one percent of a short run's time is worth this many percent of its memory.
constexpr double firstTimeWeight = 4;
/// The time of a program that goes on running counts for more. This gives the factor, from the
/// nanoseconds since the start.
inline double generosityAt(uint64_t uptime) { return std::clamp(double(uptime) / 0.4e9, 1.0, 3.0); }
/// A round figure for the code, image and stacks of a small process, which count as its memory too.
constexpr size_t bytesOutsideHeap = 8 * megabyte;

/// Gives the room: the bytes by which the heap may grow before the next collection. `pauseBytes` is
/// the cost of the last one, as what the heap would have grown by in that time.
///
/// More room makes collections rarer and the process larger. With `base` bytes in use in and
/// outside the heap, the memory is `base + room`, and the time is proportional to `1 + pauseBytes /
/// room`. The aim is the least `memory * pow(time, timeWeight)`. Setting its derivative to zero
/// gives a room of `(timeWeight - 1) * pauseBytes` for a long pause, and of `sqrt(timeWeight *
/// pauseBytes * base)` for a short one. Their sum would be too much in between, so the second is
/// scaled down. A unit test shows that the result is within 3% of the least cost.
inline double bestRoom(size_t inUse, double pauseBytes, double timeWeight) {
  double base = double(inUse + bytesOutsideHeap);
  return (timeWeight - 1) * pauseBytes + std::sqrt(timeWeight / 2 * pauseBytes * base);
}

/// Times are in nanoseconds.
class Pacing {
public:
  struct Cycle {
    /// `running` is the time since the collection before.
    uint64_t running, start, end;
    size_t allocated, oldBefore, oldAfter;
    size_t runningThreads;
    size_t limit;
  };

  constexpr void start(size_t initialHeap) { youngRoom = initial = initialHeap; }

  size_t room() const { return youngRoom; }

  bool isFullDue(size_t old) const { return old >= live + oldRoom; }
  /// Dead old objects keep young ones alive, so in a small heap a full collection may cost less
  /// than a young one. Now and then a young one shows whether that still holds.
  bool isFullCheaper() const { return fullCost < youngCost && fullsInARow < 8; }
  /// The program promotes objects faster than the background traces them.
  bool hasOutrunTrace(size_t old) const { return old >= 2 * oldAtTraceStart + youngRoom; }

  /// Whether the heap has just stopped growing. That may be the end of a spike, whose memory only a
  /// full collection can give back.
  bool hasSettled(size_t old) const { return !isGrowing && growth >= old / 2; }

  /// Garbage may hold memory or a weak reference for as long as no full collection comes. So one
  /// comes now and then in any case, too rarely to add much to the time.
  bool isOverdue(uint64_t now) const { return now - fullEnd >= 50 * fullCost; }

  /// An object outside the heap may hold ever more of it, so one is due when the heap has doubled.
  bool isThoroughDue(uint64_t now) const {
    return live >= 2 * std::max(liveAfterThorough, firstCycleBytes) ||
           (cyclesSinceThorough >= 32 && isOverdue(now));
  }

  void noteYoung(const Cycle &cycle) {
    size_t promoted = cycle.oldAfter - std::min(cycle.oldAfter, cycle.oldBefore);
    isGrowing = promoted > cycle.allocated / 16;
    growth += isGrowing ? promoted : 0;
    youngCost = cycle.end - cycle.start;
    fullsInARow = 0;
    // One cheap collection says little of the next, and memory that goes back must be faulted in.
    constexpr double slowestDecay = 0.9;
    wantedRoom =
        std::max(bestRoomAfter(cycle), std::min(wantedRoom, double(youngRoom)) * slowestDecay);
    // A pause that grows with the room is not made cheaper by it, only longer.
    if (isGrowing)
      wantedRoom =
          std::min(wantedRoom, std::max(double(leastBoundedNursery),
                                        double(cycle.allocated) * pauseGoal *
                                            generosityAt(cycle.end) / double(youngCost + 1)));
    endCycle(cycle);
  }

  void noteTraceStart(size_t old) {
    oldAtTraceStart = old;
    growth = isGrowing ? growth : 0;
  }

  void noteFull(const Cycle &cycle, uint64_t cost, bool wasThorough) {
    size_t promoted = std::max(cycle.oldBefore, cycle.oldAfter) - std::min(cycle.oldBefore, live);
    uint64_t running = cycle.end - fullEnd - std::min(cost, cycle.end - fullEnd);
    live = cycle.oldAfter;
    // A concurrent trace keeps all that was promoted while it ran.
    size_t unjudged =
        oldAtTraceStart ? cycle.oldBefore - std::min(cycle.oldBefore, oldAtTraceStart) : 0;
    size_t traced = live - std::min(live, unjudged);
    oldAtTraceStart = 0;
    double generosity = generosityAt(cycle.end);
    double room = bestRoom(live, double(promoted) * double(cost) / double(running + 1),
                           firstTimeWeight * generosity);
    // One pause is a noisy measure, so round bounds limit the harm of a very short or long one.
    oldRoom = within(room, std::max(firstCycleBytes, traced / 4),
                     std::max(size_t(generosity * 8 * megabyte), traced));
    // A concurrent trace must have time to end before the limit.
    oldRoom = std::min(oldRoom, (cycle.limit - std::min(cycle.limit, live)) / 2);
    growth = std::min(growth, live);
    fullEnd = cycle.end;
    fullCost = cost;
    ++fullsInARow;
    endCycle(cycle);
    if (wasThorough) {
      liveAfterThorough = live;
      cyclesSinceThorough = 0;
    }
  }

  /// For a collector without generations, after noteFull.
  void leaveRoomForFull(const Cycle &cycle) {
    size_t least = std::max({2 * megabyte, live / 4, initial - std::min(initial, live)});
    youngRoom = within(bestRoomAfter(cycle), least, std::max({least, 8 * megabyte, 5 * live}));
  }

  /// The size of the heap that the next cycles are likely to need.
  size_t neededBytes(size_t old, size_t lastAllocated) const {
    return std::max(std::max(live + oldRoom, old) + 2 * std::max(youngRoom, lastAllocated),
                    initial);
  }

private:
  static double bestRoomAfter(const Cycle &cycle) {
    double share = double(cycle.end - cycle.start) / double(cycle.running + 1);
    return bestRoom(cycle.oldAfter, double(cycle.allocated) * share,
                    firstTimeWeight * generosityAt(cycle.end));
  }

  static size_t within(double bytes, size_t least, size_t most) {
    return size_t(std::clamp(bytes, double(least), double(most)));
  }

  void endCycle(const Cycle &cycle) {
    size_t old = cycle.oldAfter;
    size_t most = size_t(generosityAt(cycle.end) * double(std::max(8 * megabyte, 5 * old))) +
                  cycle.runningThreads * megabyte;
    size_t unused = initial - std::min(initial, old);
    youngRoom = std::min(std::max(within(wantedRoom, 2 * megabyte, most), unused), largestNursery);
    // Survivors leave holes that only objects of their size can fill, and a large array may need
    // the pages instead.
    youngRoom =
        std::min(youngRoom, std::max(megabyte, (cycle.limit - std::min(cycle.limit, old)) / 4));
    ++cyclesSinceThorough;
  }

  size_t initial = 0;
  size_t youngRoom = 0;
  double wantedRoom = firstCycleBytes;
  uint64_t youngCost = 0;
  unsigned fullsInARow = 0;

  /// After the last full collection.
  size_t live = 0;
  size_t oldRoom = firstCycleBytes;
  uint64_t fullEnd = 0, fullCost = 0;
  size_t oldAtTraceStart = 0;

  bool isGrowing = false;
  /// What was promoted in bulk since a trace last started in a quiet time.
  size_t growth = 0;

  size_t liveAfterThorough = 0;
  unsigned cyclesSinceThorough = 0;
};

} // namespace jaot::gc

#endif
