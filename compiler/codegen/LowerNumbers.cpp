// Java's arithmetic in LLVM's terms: integers wrap, shifts mask, conversions saturate.

#include "codegen/Lowering.h"

namespace jaot::codegen {

namespace Intrinsic = llvm::Intrinsic;

llvm::Value *Lowering::lowerArithmetic(Arithmetic arithmetic, llvm::Value *left,
                                       llvm::Value *right) {
  using Llvm = llvm::Instruction;
  constexpr Llvm::BinaryOps onReals[] = {Llvm::FAdd, Llvm::FSub, Llvm::FMul, Llvm::FDiv};
  constexpr Llvm::BinaryOps onIntegers[] = {Llvm::Add,  Llvm::Sub, Llvm::Mul,  Llvm::SDiv,
                                            Llvm::SRem, Llvm::Shl, Llvm::AShr, Llvm::LShr,
                                            Llvm::And,  Llvm::Or,  Llvm::Xor};
  llvm::Type *type = left->getType();
  if (!type->isIntegerTy() && arithmetic == Arithmetic::Rem)
    return remainderOfReals(left, right);
  if (!type->isIntegerTy())
    return builder.CreateBinOp(onReals[static_cast<size_t>(arithmetic)], left, right);
  if (arithmetic == Arithmetic::Div || arithmetic == Arithmetic::Rem)
    return divide(arithmetic == Arithmetic::Rem, left, right);
  if (arithmetic >= Arithmetic::Shl && arithmetic <= Arithmetic::UShr)
    right = builder.CreateZExt(builder.CreateAnd(right, type->getIntegerBitWidth() - 1), type);
  return builder.CreateBinOp(onIntegers[static_cast<size_t>(arithmetic)], left, right);
}

/// A remainder is exact, so that of two floats can be taken as doubles.
llvm::Value *Lowering::remainderOfReals(llvm::Value *left, llvm::Value *right) {
  llvm::Type *real = builder.getDoubleTy();
  llvm::CallInst *result = builder.CreateCall(
      unit.cFunction("jaot_remainder", llvm::FunctionType::get(real, {real, real}, false)),
      {builder.CreateFPExt(left, real), builder.CreateFPExt(right, real)});
  result->setDoesNotAccessMemory();
  result->setDoesNotThrow();
  result->addFnAttr(llvm::Attribute::WillReturn);
  return builder.CreateFPTrunc(result, left->getType());
}

/// The processor traps on MIN / -1.
llvm::Value *Lowering::divide(bool wantsRemainder, llvm::Value *left, llvm::Value *right) {
  auto compute = [&] {
    return wantsRemainder ? builder.CreateSRem(left, right) : builder.CreateSDiv(left, right);
  };
  if (auto *constant = dyn_cast<llvm::ConstantInt>(right); constant && !constant->isMinusOne())
    return compute();
  llvm::Type *type = left->getType();
  return unless(builder.CreateICmpEQ(right, llvm::Constant::getAllOnesValue(type)),
                wantsRemainder ? llvm::Constant::getNullValue(type) : builder.CreateNeg(left),
                compute);
}

llvm::Value *Lowering::widen(llvm::Value *value, Kind kind) {
  if (kind == ir::stackType(kind))
    return value;
  return builder.CreateIntCast(value, builder.getInt32Ty(),
                               kind == Kind::Byte || kind == Kind::Short);
}

llvm::Value *Lowering::convert(llvm::Value *value, Kind to) {
  llvm::Type *type = unit.typeOf(to);
  if (to == Kind::Boolean)
    return builder.CreateAnd(value, 1);
  if (value->getType()->isIntegerTy())
    return type->isIntegerTy() ? widen(builder.CreateSExtOrTrunc(value, type), to)
                               : builder.CreateSIToFP(value, type);
  return type->isIntegerTy() ? builder.CreateIntrinsic(type, Intrinsic::fptosi_sat, value)
                             : builder.CreateFPCast(value, type);
}

llvm::Value *Lowering::compare(llvm::Value *left, llvm::Value *right, int32_t ifUnordered) {
  using Compare = llvm::CmpInst;
  auto bit = [&](Compare::Predicate predicate) {
    return builder.CreateZExt(builder.CreateCmp(predicate, left, right), builder.getInt32Ty());
  };
  if (left->getType()->isIntegerTy()) {
    llvm::Value *greater = bit(Compare::ICMP_SGT);
    return builder.CreateSub(greater, bit(Compare::ICMP_SLT));
  }
  // LLVM folds a later comparison with zero through this shape.
  bool unorderedIsLess = ifUnordered < 0;
  llvm::Value *ordered =
      builder.CreateCmp(unorderedIsLess ? Compare::FCMP_OGT : Compare::FCMP_OLT, left, right);
  llvm::Value *rest = builder.CreateSelect(builder.CreateFCmpOEQ(left, right), builder.getInt32(0),
                                           builder.getInt32(ifUnordered));
  return builder.CreateSelect(ordered, builder.getInt32(-ifUnordered), rest);
}

llvm::Value *Lowering::test(Condition condition, llvm::Value *left, llvm::Value *right) {
  using Compare = llvm::CmpInst;
  constexpr Compare::Predicate predicates[] = {Compare::ICMP_EQ,  Compare::ICMP_NE,
                                               Compare::ICMP_SLT, Compare::ICMP_SGE,
                                               Compare::ICMP_SGT, Compare::ICMP_SLE};
  return builder.CreateICmp(predicates[static_cast<size_t>(condition)], left, right);
}

llvm::Value *Lowering::lowerMath(ir::MathFunction math) {
  llvm::Value *first = operand(0);
  llvm::Type *type = first->getType();
  bool isInteger = type->isIntegerTy();
  auto unary = [&](Intrinsic::ID id) { return builder.CreateUnaryIntrinsic(id, first); };
  auto binary = [&](Intrinsic::ID id) {
    return builder.CreateBinaryIntrinsic(id, first, operand(1));
  };
  // The flag says that no input gives poison.
  auto total = [&](Intrinsic::ID id) {
    return builder.CreateBinaryIntrinsic(id, first, builder.getFalse());
  };
  auto count = [&](llvm::Value *bits) { return builder.CreateTrunc(bits, builder.getInt32Ty()); };
  auto highHalf = [&](bool isSigned) {
    llvm::Value *left = builder.CreateIntCast(first, builder.getInt128Ty(), isSigned);
    llvm::Value *right = builder.CreateIntCast(operand(1), builder.getInt128Ty(), isSigned);
    return builder.CreateTrunc(builder.CreateLShr(builder.CreateMul(left, right), 64), type);
  };
  using enum ir::MathFunction;
  switch (math) {
  case Sqrt:
    return unary(Intrinsic::sqrt);
  case Fma:
    return builder.CreateIntrinsic(type, Intrinsic::fma, {first, operand(1), operand(2)});
  case Floor:
    return unary(Intrinsic::floor);
  case Ceil:
    return unary(Intrinsic::ceil);
  case Rint:
    return unary(Intrinsic::roundeven);
  case Abs:
    return isInteger ? total(Intrinsic::abs) : unary(Intrinsic::fabs);
  case Min:
    return binary(isInteger ? Intrinsic::smin : Intrinsic::minimum);
  case Max:
    return binary(isInteger ? Intrinsic::smax : Intrinsic::maximum);
  case BitCount:
    return count(unary(Intrinsic::ctpop));
  case LeadingZeros:
    return count(total(Intrinsic::ctlz));
  case TrailingZeros:
    return count(total(Intrinsic::cttz));
  case ReverseBytes:
    return unary(Intrinsic::bswap);
  case MultiplyHigh:
    return highHalf(true);
  case UnsignedMultiplyHigh:
    return highHalf(false);
  }
  llvm_unreachable("unknown math function");
}

} // namespace jaot::codegen
