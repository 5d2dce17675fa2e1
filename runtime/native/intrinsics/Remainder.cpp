// Java's % on floating-point numbers. Script interpreters keep whole numbers in doubles, and the C
// library's fmod takes a step for each bit of the quotient.

#include <cmath>
#include <cstdint>

extern "C" double jaot_remainder(double dividend, double divisor) {
  constexpr double largest = 0x1p53;
  if (std::abs(dividend) <= largest && std::abs(divisor) <= largest) {
    auto left = int64_t(dividend), right = int64_t(divisor);
    if (right != 0 && double(left) == dividend && double(right) == divisor)
      return std::copysign(double(left % right), dividend);
  }
  return std::fmod(dividend, divisor);
}
