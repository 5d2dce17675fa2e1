#include "heap/Arithmetic.h"

#include <cmath>
#include <limits>

namespace jaot {

std::pair<Arithmetic, Kind> arithmeticOf(Opcode opcode) {
  if (opcode <= Opcode::Drem) {
    unsigned place = opcode - Opcode::Iadd;
    return {static_cast<Arithmetic>(place / 4), opcodeKinds[place % 4]};
  }
  unsigned place = opcode - Opcode::Ishl;
  return {static_cast<Arithmetic>(static_cast<unsigned>(Arithmetic::Shl) + place / 2),
          opcodeKinds[place % 2]};
}

std::pair<Kind, Kind> conversionOf(Opcode opcode) {
  using enum Kind;
  constexpr std::pair<Kind, Kind> conversions[] = {
      {Int, Long},    {Int, Float},    {Int, Double}, {Long, Int},     {Long, Float},
      {Long, Double}, {Float, Int},    {Float, Long}, {Float, Double}, {Double, Int},
      {Double, Long}, {Double, Float}, {Int, Byte},   {Int, Char},     {Int, Short}};
  return conversions[opcode - Opcode::I2l];
}

template <typename T> static T evaluateInteger(Arithmetic arithmetic, T left, T right) {
  using Unsigned = std::make_unsigned_t<T>;
  auto a = static_cast<Unsigned>(left);
  auto b = static_cast<Unsigned>(right);
  unsigned distance = b & (sizeof(T) * 8 - 1);
  switch (arithmetic) {
  case Arithmetic::Add:
    return static_cast<T>(a + b);
  case Arithmetic::Sub:
    return static_cast<T>(a - b);
  case Arithmetic::Mul:
    return static_cast<T>(a * b);
  case Arithmetic::Div:
    return right == -1 ? static_cast<T>(0 - a) : left / right;
  case Arithmetic::Rem:
    return right == -1 ? 0 : left % right;
  case Arithmetic::Shl:
    return static_cast<T>(a << distance);
  case Arithmetic::Shr:
    return left >> distance;
  case Arithmetic::UShr:
    return static_cast<T>(a >> distance);
  case Arithmetic::And:
    return left & right;
  case Arithmetic::Or:
    return left | right;
  case Arithmetic::Xor:
    return left ^ right;
  }
  llvm_unreachable("unknown arithmetic");
}

template <typename T> static T evaluateReal(Arithmetic arithmetic, T left, T right) {
  switch (arithmetic) {
  case Arithmetic::Add:
    return left + right;
  case Arithmetic::Sub:
    return left - right;
  case Arithmetic::Mul:
    return left * right;
  case Arithmetic::Div:
    return left / right;
  case Arithmetic::Rem:
    return std::fmod(left, right);
  default:
    llvm_unreachable("bitwise arithmetic on reals");
  }
}

Value evaluate(Arithmetic arithmetic, Kind kind, Value left, Value right) {
  switch (kind) {
  case Kind::Long:
    return evaluateInteger(arithmetic, left.asLong(), right.asLong());
  case Kind::Float:
    return evaluateReal(arithmetic, left.asFloat(), right.asFloat());
  case Kind::Double:
    return evaluateReal(arithmetic, left.asDouble(), right.asDouble());
  default:
    return evaluateInteger(arithmetic, left.asInt(), right.asInt());
  }
}

Value negate(Kind kind, Value value) {
  if (kind == Kind::Float)
    return -value.asFloat();
  if (kind == Kind::Double)
    return -value.asDouble();
  return Value::fromBits(kind, 0 - value.bits);
}

static double asReal(Kind kind, Value value) {
  return kind == Kind::Float ? value.asFloat() : value.asDouble();
}

template <typename T> static T saturate(double real) {
  constexpr auto lowest = static_cast<double>(std::numeric_limits<T>::min());
  if (std::isnan(real))
    return 0;
  if (real >= -lowest)
    return std::numeric_limits<T>::max();
  return static_cast<T>(std::max(real, lowest));
}

Value convert(Kind from, Kind to, Value value) {
  if (from == Kind::Float || from == Kind::Double) {
    double real = asReal(from, value);
    switch (to) {
    case Kind::Int:
      return saturate<int32_t>(real);
    case Kind::Long:
      return saturate<int64_t>(real);
    case Kind::Float:
      return static_cast<float>(real);
    default:
      return real;
    }
  }
  if (to == Kind::Float)
    return static_cast<float>(value.asLong());
  if (to == Kind::Double)
    return static_cast<double>(value.asLong());
  return Value::fromBits(to, to == Kind::Boolean ? value.bits & 1 : value.bits);
}

int32_t compare(Kind kind, Value left, Value right, int32_t ifUnordered) {
  std::partial_ordering order = kind == Kind::Long ? left.asLong() <=> right.asLong()
                                                   : asReal(kind, left) <=> asReal(kind, right);
  return order == std::partial_ordering::unordered ? ifUnordered : (order > 0) - (order < 0);
}

bool holds(Condition condition, Value left, Value right) {
  switch (condition) {
  case Condition::Equal:
    return left == right;
  case Condition::NotEqual:
    return left != right;
  case Condition::Less:
    return left.asLong() < right.asLong();
  case Condition::GreaterOrEqual:
    return left.asLong() >= right.asLong();
  case Condition::Greater:
    return left.asLong() > right.asLong();
  case Condition::LessOrEqual:
    return left.asLong() <= right.asLong();
  }
  llvm_unreachable("unknown condition");
}

} // namespace jaot
