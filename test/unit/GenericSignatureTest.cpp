#include "metadata/GenericSignature.h"
#include "Support.h"

namespace jaot::jdk {
namespace {

Strings classesIn(StringRef signature) {
  Strings names;
  forEachNamedClass(signature, [&](StringRef name) { names.emplace_back(name); });
  return names;
}

TEST(GenericSignature, NamesArgumentsBoundsAndExceptions) {
  EXPECT_EQ(classesIn("<T:La;:Lb;>(I[Lc<+Ld;*-[Le;>;J)Lf;^Lg;"),
            (Strings{"a", "b", "c", "d", "e", "f", "g"}));
}

TEST(GenericSignature, DoesNotTakeAVariableForAClass) {
  EXPECT_EQ(classesIn("<LIST:La;TL::Lb;>(TLIST;TTL;)V"), (Strings{"a", "b"}));
}

TEST(GenericSignature, JoinsAnInnerClassToItsOuterOne) {
  EXPECT_EQ(classesIn("Lp/Outer<Lq<La;>;>.Inner<Lb;>.Last;"),
            (Strings{"p/Outer", "q", "a", "p/Outer$Inner", "b", "p/Outer$Inner$Last"}));
}

// No JVM checks this attribute, so it may hold anything.
TEST(GenericSignature, FindsNoMoreClassesInNonsenseThanCanStartThere) {
  Random random;
  for (int round = 0; round < 2000; ++round) {
    std::string text = random.text(16, "LTa<>;.:");
    EXPECT_LE(classesIn(text).size(), StringRef(text).count('L') + StringRef(text).count('.'));
  }
}

} // namespace
} // namespace jaot::jdk
