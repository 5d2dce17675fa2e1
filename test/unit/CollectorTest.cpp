#include "Support.h"
#include "gc/Bursts.h"
#include "gc/Pacing.h"
#include "gc/Sizing.h"
#include "gc/WorkList.h"
#include "gc/generational/SizeClasses.h"

namespace jaot::gc {
namespace {

/// The initial size and the limit, in megabytes.
using Megabytes = std::pair<size_t, size_t>;

Megabytes sizesFor(std::initializer_list<const char *> options) {
  settings = {};
  for (const char *option : options) {
    settings.read(option);
    EXPECT_EQ(settings.expected, nullptr) << option;
  }
  HeapSizes sizes = chooseHeapSizes();
  return {sizes.initial / megabyte, sizes.limit / megabyte};
}

TEST(HeapSizing, TakesAQuarterOfALargeMachineAndHalfOfASmallOne) {
  EXPECT_EQ(sizesFor({"-XX:MaxRAM=8g"}), Megabytes(0, 2048));
  EXPECT_EQ(sizesFor({"-XX:MaxRAM=400m"}), Megabytes(0, 125));
  EXPECT_EQ(sizesFor({"-XX:MaxRAM=200m"}), Megabytes(0, 100));
}

TEST(HeapSizing, SizesGoBeforePercentages) {
  EXPECT_EQ(sizesFor({"-XX:MaxRAM=1g", "-XX:MaxRAMPercentage=75", "-XX:InitialRAMPercentage=12.5"}),
            Megabytes(128, 768));
  EXPECT_EQ(sizesFor({"-XX:MaxRAM=1g", "-Xmx64m", "-XX:InitialRAMPercentage=50"}),
            Megabytes(64, 64));
  EXPECT_EQ(sizesFor({"-XX:MaxRAM=1g", "-Xms0x200M"}), Megabytes(512, 512));
}

TEST(HeapSizing, RefusesWhatIsNoSize) {
  for (const char *option : {"-Xmx", "-Xmx1m", "-Xmx-4g", "-Xmx4gb", "-Xmx1.5g", "-Xmx16777217t",
                             "-XX:MaxRAMPercentage=101", "-XX:MaxRAMPercentage=nan"}) {
    abi::Settings read;
    read.read(option);
    EXPECT_NE(read.expected, nullptr) << option;
  }
}

// Pacing.h says which cost the room is to keep low. This finds the least by trying.
TEST(Pacing, ComesCloseToTheLeastCost) {
  for (auto [inUse, timeWeight] : {std::pair(megabyte, 4.0),
                                   {30 * megabyte, 4},
                                   {1000 * megabyte, 4},
                                   {megabyte, 12},
                                   {1000 * megabyte, 12}})
    for (double pause = 1e4; pause < 1e11; pause *= 2) { // NOLINT(bugprone-float-loop-counter)
      auto cost = [&](double room) {
        return (double(inUse + bytesOutsideHeap) + room) * std::pow(1 + pause / room, timeWeight);
      };
      double chosen = cost(bestRoom(inUse, pause, timeWeight));
      for (size_t room = 1000; room < size_t{1} << 42; room += room / 20)
        ASSERT_LT(chosen, 1.03 * cost(double(room))) << inUse << " in use, a pause of " << pause;
    }
}

constexpr uint64_t millisecond = 1'000'000;

/// A collection after 10 ms in which the program has allocated 32 MB.
Pacing::Cycle cycleOf(uint64_t pause, size_t oldBefore, size_t oldAfter) {
  return {.running = 10 * millisecond,
          .start = 10 * millisecond,
          .end = 10 * millisecond + pause,
          .allocated = 32 * megabyte,
          .oldBefore = oldBefore * megabyte,
          .oldAfter = oldAfter * megabyte,
          .runningThreads = 1,
          .limit = 1000 * megabyte};
}

size_t roomAfter(const Pacing::Cycle &cycle) {
  Pacing pacing;
  pacing.noteYoung(cycle);
  return pacing.room() / megabyte;
}

TEST(Pacing, KeepsTheRoomWithinItsBounds) {
  EXPECT_EQ(roomAfter(cycleOf(0, 400, 400)), 2U);
  EXPECT_EQ(roomAfter(cycleOf(50 * millisecond, 0, 0)), 9U);
  EXPECT_EQ(roomAfter(cycleOf(50 * millisecond, 400, 400)), 128U);
}

TEST(Pacing, GivesMoreRoomToAProgramThatGoesOnRunning) {
  Pacing::Cycle early = cycleOf(millisecond, 20, 20), late = early;
  late.start += 2000 * millisecond;
  late.end += 2000 * millisecond;
  EXPECT_GT(roomAfter(late), 2 * roomAfter(early));
}

TEST(Pacing, ShrinksTheRoomSlowly) {
  Pacing pacing;
  pacing.noteYoung(cycleOf(50 * millisecond, 400, 400));
  pacing.noteYoung(cycleOf(0, 400, 400));
  EXPECT_EQ(pacing.room() / megabyte, 115U);
}

TEST(Pacing, ShortensThePausesInWhichMuchSurvives) {
  EXPECT_EQ(roomAfter(cycleOf(20 * millisecond, 400, 430)), 23U);
  EXPECT_EQ(roomAfter(cycleOf(500 * millisecond, 400, 430)), 16U);
}

TEST(Pacing, StartsATraceWellBeforeTheLimit) {
  Pacing pacing;
  pacing.noteFull(cycleOf(500 * millisecond, 800, 800), 500 * millisecond, false);
  EXPECT_FALSE(pacing.isFullDue(899 * megabyte));
  EXPECT_TRUE(pacing.isFullDue(900 * megabyte));
}

TEST(Pacing, NoticesTheEndOfASpike) {
  Pacing pacing;
  pacing.noteYoung(cycleOf(millisecond, 10, 40));
  EXPECT_FALSE(pacing.hasSettled(40 * megabyte));
  pacing.noteYoung(cycleOf(millisecond, 40, 40));
  EXPECT_TRUE(pacing.hasSettled(40 * megabyte));
  pacing.noteTraceStart(40 * megabyte);
  EXPECT_FALSE(pacing.hasSettled(40 * megabyte));
}

TEST(SizeClasses, GiveEachSizeTheLeastCellThatFits) {
  for (size_t bytes = abi::granuleSize; bytes <= largestCell; bytes += abi::granuleSize) {
    size_t sizeClass = sizeClassOf(bytes);
    ASSERT_GE(cellSizes[sizeClass], bytes);
    ASSERT_LT(cellSizes[sizeClass - 1], bytes);
  }
}

TEST(SizeClasses, LetAProductFindEachCell) {
  for (size_t size : llvm::drop_begin(cellSizes, 2)) {
    size_t bytes = pagesFor(size) * pageSize - offsetFor(size);
    Span span = {.first = 1,
                 .cellSize = size,
                 .reciprocal = uint32_t(UINT32_MAX / size + 1),
                 .cellCount = uint16_t(bytes / size)};
    ASSERT_NE(span.cellCount, 0) << size;
    for (size_t index = 0; index < span.cellCount; ++index) {
      ASSERT_EQ(cellIndexAt(span, pageSize + index * size), index) << size;
      ASSERT_EQ(cellIndexAt(span, pageSize + (index + 1) * size - 1), index) << size;
    }
  }
}

TEST(Bursts, KeepsMemoryOnlyWhileTheyRepeat) {
  constexpr uint64_t second = 1'000'000'000;
  Bursts bursts;
  EXPECT_EQ(bursts.bytesToKeep(500, 50, second, true), 50U);
  EXPECT_EQ(bursts.bytesToKeep(520, 50, 2 * second, true), 500U);
  EXPECT_EQ(bursts.bytesToKeep(40, 50, 3 * second, true), 500U);
  EXPECT_EQ(bursts.bytesToKeep(40, 50, 2 * second + Bursts::longestGap, true), 50U);
}

TEST(Bursts, KeepsNothingForAnIdleProgram) {
  Bursts bursts;
  bursts.bytesToKeep(500, 50, 1, true);
  EXPECT_EQ(bursts.bytesToKeep(500, 50, 2, true), 500U);
  EXPECT_EQ(bursts.bytesToKeep(40, 50, 3, false), 50U);
}

TEST(WorkList, IsAStackThatGrows) {
  WorkList<size_t> list;
  for (size_t i = 0; i < 100'000; ++i)
    list.push(i);
  for (size_t i = 100'000; i-- != 0;)
    ASSERT_EQ(list.pop(), i);
  EXPECT_TRUE(list.isEmpty());
  list.shrink();
}

TEST(WorkList, GivesAwayItsOldestItems) {
  WorkList<int> giver, taker;
  for (int i : {1, 2, 3, 4, 5})
    giver.push(i);
  taker.takeFrom(giver, 2);
  EXPECT_EQ(std::vector(taker.begin(), taker.end()), std::vector({1, 2}));
  EXPECT_EQ(std::vector(giver.begin(), giver.end()), std::vector({5, 4, 3}));
}

} // namespace
} // namespace jaot::gc
