#include "model/NamePattern.h"

#include <gtest/gtest.h>

using namespace jaot;

static bool names(NamePattern pattern, StringRef owner, StringRef name,
                  StringRef descriptor = "()V") {
  Class type;
  type.name = owner;
  return pattern.matches(Member{&type, name, descriptor});
}

TEST(NamePattern, AClassStandsForItsOwnMembers) {
  EXPECT_TRUE(names("p/C", "p/C", "run"));
  EXPECT_FALSE(names("p/C", "p/C$Inner", "run"));
}

TEST(NamePattern, AMemberMatchesWholeUnlessItEndsInAStar) {
  EXPECT_TRUE(names("p/C.run", "p/C", "run"));
  EXPECT_FALSE(names("p/C.run", "p/C", "runAll"));
  EXPECT_TRUE(names("p/C.run*", "p/C", "runAll"));
  EXPECT_FALSE(names("p/C.run*", "p/D", "runAll"));
}

TEST(NamePattern, ADescriptorMatchesByItsStart) {
  EXPECT_TRUE(names("p/C.run(I", "p/C", "run", "(IJ)V"));
  EXPECT_FALSE(names("p/C.run(I)", "p/C", "run", "(IJ)V"));
}

TEST(NamePattern, AStarInTheClassCoversPackagesBelow) {
  EXPECT_TRUE(names("p/*", "p/q/C", "run"));
  EXPECT_FALSE(names("p/*", "pq/C", "run"));
}
