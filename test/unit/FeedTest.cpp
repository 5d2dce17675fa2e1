#include "reach/Feed.h"

#include <gtest/gtest.h>

using namespace jaot;

TEST(Feed, GivesALateReaderWhatCameBefore) {
  Feed<int> feed;
  std::vector<int> early, late;
  feed.subscribe([&](int item) { early.push_back(item); });
  feed.add(1);
  EXPECT_TRUE(feed.deliver());
  feed.add(2);
  feed.subscribe([&](int item) { late.push_back(item); });
  EXPECT_TRUE(feed.deliver());
  EXPECT_FALSE(feed.deliver());
  EXPECT_EQ(early, (std::vector{1, 2}));
  EXPECT_EQ(late, early);
}

TEST(Feed, LetsAReaderAddItemsAndReaders) {
  constexpr int count = 100;
  Feed<int> feed;
  int deliveries = 0;
  feed.subscribe([&](int item) {
    if (item < count)
      feed.add(item + 1);
    feed.subscribe([&](int) { ++deliveries; });
  });
  feed.add(1);
  while (feed.deliver()) {
  }
  EXPECT_EQ(deliveries, count * count);
}
