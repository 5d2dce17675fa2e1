#include "Support.h"
#include "gc/Pacing.h"
#include "gc/Sizing.h"
#include "gc/WorkList.h"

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

TEST(Pacing, StaysWithinItsBounds) {
  EXPECT_EQ(bytesForNextCycle(0, 0), 2 * megabyte);
  EXPECT_EQ(bytesForNextCycle(0, 1e12), 8 * megabyte);
  EXPECT_EQ(bytesForNextCycle(400 * megabyte, 0), 100 * megabyte);
  EXPECT_EQ(bytesForNextCycle(400 * megabyte, 1e12), 2000 * megabyte);
}

// Pacing.h says which cost the room is to keep low. This finds the least by trying.
TEST(Pacing, ComesCloseToTheLeastCost) {
  for (size_t inUse : {megabyte, 30 * megabyte, 1000 * megabyte})
    for (double pause = 1e4; pause < 1e11; pause *= 2) { // NOLINT(bugprone-float-loop-counter)
      auto cost = [&](size_t room) {
        return double(inUse + bytesOutsideHeap + room) *
               std::pow(1 + pause / double(room), timeWeight);
      };
      double chosen = cost(bytesForNextCycle(inUse, pause));
      for (size_t room = bytesForNextCycle(inUse, 0); room < bytesForNextCycle(inUse, 1e15);
           room += room / 20)
        ASSERT_LT(chosen, 1.03 * cost(room)) << inUse << " in use, a pause of " << pause;
    }
}

TEST(Pacing, IsThoroughWhenTheHeapHasDoubledOrAfterManyCycles) {
  EXPECT_FALSE(isThoroughCollectionDue(199 * megabyte, 100 * megabyte, 31));
  EXPECT_TRUE(isThoroughCollectionDue(200 * megabyte, 100 * megabyte, 0));
  EXPECT_TRUE(isThoroughCollectionDue(megabyte, 100 * megabyte, 32));
  EXPECT_FALSE(isThoroughCollectionDue(4 * megabyte, 0, 0));
}

TEST(WorkList, IsAStackThatCanBeFilled) {
  std::vector<void *> objects(10000);
  WorkList list(objects.size() * sizeof(void *));
  EXPECT_EQ(list.pop(), nullptr);
  for (void *&object : objects)
    list.push(static_cast<void *>(&object));
  for (void *&object : llvm::reverse(objects))
    ASSERT_EQ(list.pop(), static_cast<void *>(&object));
  EXPECT_EQ(list.pop(), nullptr);
}

} // namespace
} // namespace jaot::gc
