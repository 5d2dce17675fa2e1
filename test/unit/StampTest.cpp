#include "opt/Stamp.h"
#include "Support.h"
#include <deque>

namespace jaot::opt {
namespace {

class StampTest : public testing::Test {
protected:
  Class &define(Class *super, Class *interface = nullptr, uint16_t flags = 0) {
    Class &type = classes.emplace_back(Class{.flags = flags, .super = super});
    if (super) {
      type.depth = super->depth + 1;
      type.allInterfaces = super->allInterfaces;
    }
    if (interface)
      type.allInterfaces.push_back(interface);
    return type;
  }

  Stamp any(Random &random) {
    Stamp stamp = Stamp().orNull(random.below(2));
    for (size_t parts = random.below(4); parts != 0; --parts) {
      Class &type = classes[random.below(classes.size())];
      stamp.join(type.isInterface() || random.below(4) == 0 ? Stamp::within(&type)
                                                            : Stamp::exactly(type));
    }
    return stamp;
  }

  std::deque<Class> classes;
  Class &object = define(nullptr);
  Class &shape = define(&object, nullptr, AccInterface);
  Class &base = define(&object);
};

TEST_F(StampTest, ListsFourClassesAndThenTakesTheirSuperclass) {
  Stamp stamp;
  for (int i = 0; i < 4; ++i)
    EXPECT_TRUE(stamp.join(Stamp::exactly(define(&base))));
  EXPECT_EQ(stamp.classes().size(), 4U);
  EXPECT_FALSE(stamp.admits(base));
  EXPECT_TRUE(stamp.join(Stamp::exactly(define(&base))));
  EXPECT_TRUE(stamp == Stamp::within(&base));
}

TEST_F(StampTest, TakesTheHintIfAllClassesImplementIt) {
  Stamp stamp;
  for (int i = 0; i < 5; ++i)
    stamp.join(Stamp::exactly(define(&object, &shape)), &shape);
  EXPECT_EQ(stamp.bound(), &shape);
  stamp.join(Stamp::exactly(base), &shape);
  EXPECT_EQ(stamp.bound(), nullptr);
}

TEST_F(StampTest, ACastKeepsNullAndTheClassesThatPass) {
  Stamp stamp = Stamp::null();
  stamp.join(Stamp::exactly(object));
  stamp.join(Stamp::exactly(base));
  EXPECT_TRUE(stamp.narrowed(base, Stamp::within(&base)) == Stamp::exactly(base).orNull());
}

// A stamp that loses a class, or claims too much, makes the optimiser drop a check that can fail.
TEST_F(StampTest, JoinLosesNothingAndItsClaimsHoldForEachClass) {
  Random random;
  for (int i = 0; i < 12; ++i) {
    Class &super = classes[random.below(classes.size())];
    define(super.isInterface() ? &object : &super, random.below(3) == 0 ? &shape : nullptr);
  }
  for (int round = 0; round < 1000; ++round) {
    Stamp left = any(random), right = any(random), both = left;
    bool changed = both.join(right, random.below(2) ? &shape : nullptr);
    ASSERT_EQ(changed, both != left);
    ASSERT_EQ(both.mayBeNull(), left.mayBeNull() || right.mayBeNull());
    ASSERT_FALSE(Stamp(both).join(right));
    Class &tested = classes[random.below(classes.size())];
    for (Class &type : classes) {
      if (type.isInterface())
        continue;
      ASSERT_TRUE(both.admits(type) || !(left.admits(type) || right.admits(type)));
      if (both.admits(type))
        ASSERT_FALSE(type.isSubtypeOf(tested) ? both.excludes(tested) : both.isWithin(tested));
    }
  }
}

} // namespace
} // namespace jaot::opt
