#include "codegen/ExportThunks.h"

#include "llvm/IR/IRBuilder.h"

namespace jaot::codegen {

void defineThunk(Unit &unit, const ExportedFunction &exported) {
  SmallVector<llvm::Type *> types;
  for (Kind kind : exported.parameters)
    types.push_back(unit.typeOf(kind));
  // The stub has extended a narrow result, as some callers expect.
  llvm::Type *resultType = unit.typeOf(ir::stackType(exported.result));
  auto *thunk = llvm::Function::Create(llvm::FunctionType::get(resultType, types, false),
                                       llvm::Function::ExternalLinkage, exported.name, unit.module);
  thunk->addFnAttr("frame-pointer", "all");
  llvm::IRBuilder<> builder(llvm::BasicBlock::Create(unit.context, "", thunk));
  llvm::Type *word = builder.getInt64Ty();
  llvm::Value *words = builder.CreateAlloca(llvm::ArrayType::get(word, types.size() + 1));
  for (auto [index, kind] : llvm::enumerate(exported.parameters)) {
    llvm::Value *bits =
        builder.CreateBitCast(thunk->getArg(index), builder.getIntNTy(8 * sizeOf(kind)));
    builder.CreateStore(
        builder.CreateIntCast(bits, word, kind == Kind::Byte || kind == Kind::Short),
        builder.CreateConstGEP1_64(word, words, index));
  }
  llvm::Type *pointer = builder.getPtrTy();
  llvm::Value *result = builder.CreateCall(
      unit.cFunction("jaot_call_export", llvm::FunctionType::get(word, {pointer, pointer}, false)),
      {&unit.functionFor(*exported.stub), words});
  if (resultType->isVoidTy())
    builder.CreateRetVoid();
  else
    builder.CreateRet(builder.CreateBitCast(
        builder.CreateTrunc(result, builder.getIntNTy(resultType->getScalarSizeInBits())),
        resultType));
}

} // namespace jaot::codegen
