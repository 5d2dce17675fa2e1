#include "heap/Arithmetic.h"
#include "Support.h"
#include "llvm/ADT/APInt.h"
#include <cmath>

namespace jaot {
namespace {

using enum Arithmetic;

/// JLS 15.17 to 15.22, in LLVM's integers of a fixed width.
llvm::APInt expected(Arithmetic arithmetic, const llvm::APInt &a, const llvm::APInt &b) {
  unsigned distance = b.urem(a.getBitWidth());
  const llvm::APInt results[] = {a + b,
                                 a - b,
                                 a * b,
                                 a.sdiv(b),
                                 a.srem(b),
                                 a.shl(distance),
                                 a.ashr(distance),
                                 a.lshr(distance),
                                 a & b,
                                 a | b,
                                 a ^ b};
  return results[static_cast<size_t>(arithmetic)];
}

TEST(Arithmetic, IntegersWrapAndShiftAsInJava) {
  Random random;
  const int64_t edges[] = {1, -1, 31, 32, 64, INT32_MIN, INT32_MAX, INT64_MIN, INT64_MAX};
  for (int round = 0; round < 2000; ++round) {
    Kind kind = round % 2 ? Kind::Int : Kind::Long;
    auto any = [&] {
      return Value::fromBits(kind, random.below(2) ? random.bits()
                                                   : edges[random.below(std::size(edges))]);
    };
    auto wide = [&](Value value) { return llvm::APInt(8 * sizeOf(kind), value.bits, true); };
    Value a = any(), b = any();
    if (b.bits == 0)
      continue;
    for (Arithmetic each : {Add, Sub, Mul, Div, Rem, Shl, Shr, UShr, And, Or, Xor})
      ASSERT_EQ(evaluate(each, kind, a, b).asLong(),
                expected(each, wide(a), wide(b)).getSExtValue())
          << a.asLong() << ", " << b.asLong() << ", operation " << static_cast<int>(each);
  }
}

TEST(Arithmetic, RealsKeepTheirSigns) {
  EXPECT_EQ(evaluate(Rem, Kind::Double, -5.5, 2.0).asDouble(), -1.5);
  EXPECT_EQ(evaluate(Rem, Kind::Float, 5.0F, INFINITY).asFloat(), 5.0F);
  EXPECT_EQ(evaluate(Div, Kind::Float, 1.0F, -0.0F).asFloat(), -INFINITY);
  EXPECT_TRUE(std::signbit(negate(Kind::Double, 0.0).asDouble()));
}

TEST(Arithmetic, TheLeastIntIsItsOwnNegation) {
  EXPECT_EQ(negate(Kind::Int, INT32_MIN).asLong(), INT32_MIN);
}

TEST(Arithmetic, RealsSaturateWhenConverted) {
  EXPECT_EQ(convert(Kind::Float, Kind::Int, NAN).asLong(), 0);
  EXPECT_EQ(convert(Kind::Float, Kind::Int, 0x1p31F).asLong(), INT32_MAX);
  EXPECT_EQ(convert(Kind::Double, Kind::Int, -1.9).asLong(), -1);
  EXPECT_EQ(convert(Kind::Double, Kind::Long, 0x1p63).asLong(), INT64_MAX);
  EXPECT_EQ(convert(Kind::Double, Kind::Long, -1e300).asLong(), INT64_MIN);
}

// By way of a double, this would round down twice.
TEST(Arithmetic, ALongIsRoundedToAFloatOnce) {
  int64_t justAboveHalfway = (int64_t{1} << 60) + (int64_t{1} << 36) + 1;
  EXPECT_EQ(convert(Kind::Long, Kind::Float, justAboveHalfway).asFloat(), 0x1.000002p60F);
}

TEST(Arithmetic, NarrowingKeepsTheLowBits) {
  EXPECT_EQ(convert(Kind::Int, Kind::Byte, 0x180).asLong(), -128);
  EXPECT_EQ(convert(Kind::Int, Kind::Char, -1).asLong(), 0xFFFF);
  EXPECT_EQ(convert(Kind::Int, Kind::Boolean, 2).asLong(), 0);
}

TEST(Arithmetic, NanIsUnorderedAndZerosAreEqual) {
  EXPECT_EQ(compare(Kind::Float, NAN, NAN, -1), -1);
  EXPECT_EQ(compare(Kind::Float, 0.0F, NAN, 1), 1);
  EXPECT_EQ(compare(Kind::Double, 0.0, -0.0, 1), 0);
  EXPECT_EQ(compare(Kind::Long, INT64_MIN, INT64_MAX, 0), -1);
}

TEST(Arithmetic, KnowsWhatOpcodesCompute) {
  EXPECT_EQ(arithmeticOf(Opcode::Frem), std::pair(Rem, Kind::Float));
  EXPECT_EQ(arithmeticOf(Opcode::Lushr), std::pair(UShr, Kind::Long));
  EXPECT_EQ(conversionOf(Opcode::D2f), std::pair(Kind::Double, Kind::Float));
}

} // namespace
} // namespace jaot
