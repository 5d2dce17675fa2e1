// Allocation from the runs of abi/Thread.h, and which objects are too new to need a write barrier.

#include "abi/Thread.h"
#include "codegen/Lowering.h"
#include "llvm/IR/IntrinsicsAArch64.h"

namespace jaot::codegen {

using ir::Helper;
using ir::Op;

/// `length` is null for an instance.
llvm::Value *Lowering::allocate(const Class &type, llvm::Value *length) {
  auto callSlowPath = [&] {
    llvm::CallBase *made = length ? callHelper(Helper::NewArray, {unit.mirrorOf(type), length})
                                  : callHelper(Helper::NewInstance, unit.mirrorOf(type));
    made->addRetAttr(llvm::Attribute::NonNull);
    return made;
  };
  uint32_t flags = image::classFlags(type);
  bool isBoehm = plan.target.collector == Collector::Boehm;
  if (!isOptimized || plan.level == opt::Level::Size || coldBlocks[currentBlock->id] ||
      (isBoehm && (flags & abi::IsReference) != 0) || type.instanceSize > abi::maxInlineSize)
    return callSlowPath();

  llvm::BasicBlock *done = newBlock();
  llvm::BasicBlock *slow = newBlock();
  auto continueIf = [&](llvm::Value *condition) {
    llvm::BasicBlock *next = newBlock();
    branchLikely(condition, next, slow);
    builder.SetInsertPoint(next);
  };
  llvm::Value *size = builder.getInt64(abi::cellSizeFor(type.instanceSize, !isBoehm));
  if (length) {
    unsigned elementSize = sizeOf(type.component->kind);
    continueIf(builder.CreateICmpULE(
        length, builder.getInt32((abi::maxInlineSize - sizeof(abi::Array)) / elementSize)));
    size = builder.CreateAnd(
        builder.CreateAdd(builder.CreateMul(builder.CreateZExt(length, builder.getInt64Ty()),
                                            builder.getInt64(elementSize)),
                          builder.getInt64(sizeof(abi::Array) + abi::granuleSize - 1)),
        -abi::granuleSize);
  }
  llvm::Type *pointer = unit.rawPointerType();
  llvm::Value *runs = at(load(pointer, at(thread, offsetof(abi::Thread, runs)), "thread"),
                         (flags & abi::HasReferences) != 0 ? sizeof(abi::Run) : 0);
  llvm::Value *run = builder.CreateInBoundsPtrAdd(
      runs, builder.CreateMul(size, builder.getInt64(2 * sizeof(abi::Run) / sizeof(void *))));

  // A collection can start between any two instructions. Volatile keeps these accesses in order.
  llvm::LoadInst *cell = load(pointer, at(run, offsetof(abi::Run, cursor)), "run");
  llvm::LoadInst *limit = load(pointer, at(run, offsetof(abi::Run, limit)), "run");
  cell->setVolatile(true);
  limit->setVolatile(true);
  continueIf(builder.CreateICmpULT(cell, limit));
  auto store = [&](llvm::Value *value, llvm::Value *address, bool isVolatile, StringRef alias) {
    builder.CreateStore(value, address, isVolatile)
        ->setMetadata(llvm::LLVMContext::MD_tbaa, unit.aliasTag(alias));
  };
  store(builder.CreateInBoundsPtrAdd(cell, size), at(run, offsetof(abi::Run, cursor)), true, "run");
  store(headerFor(type), cell, true, "header");
  if (length)
    store(length, at(cell, offsetof(abi::Array, length)), false, "length");
  // A thread that gets the object through a race must see these stores, and no load need wait.
  constexpr uint32_t innerShareableStores = 0b1010;
  if (plan.target.isAArch64())
    builder.CreateIntrinsic(llvm::Intrinsic::aarch64_dmb, {},
                            builder.getInt32(innerShareableStores));
  else
    fence(ir::Ordering::Release);
  llvm::BasicBlock *fast = builder.GetInsertBlock();
  builder.CreateBr(done);

  builder.SetInsertPoint(slow);
  llvm::Value *fromSlowPath = callSlowPath();
  slow = builder.GetInsertBlock();
  builder.CreateBr(done);
  builder.SetInsertPoint(done);
  llvm::PHINode *object = builder.CreatePHI(unit.typeOf(Kind::Reference), 2);
  object->addIncoming(cell, fast);
  object->addIncoming(fromSlowPath, slow);
  return object;
}

static bool makesSmallObject(const ir::Instruction &instruction) {
  if (instruction.op == Op::New)
    return instruction.classType->instanceSize <= abi::maxInlineSize;
  constexpr uint32_t longest = (abi::maxInlineSize - sizeof(abi::Array)) / sizeof(void *);
  return instruction.op == Op::NewArray && instruction.operand(0)->isConstant() &&
         static_cast<uint32_t>(instruction.operand(0)->value.asInt()) <= longest;
}

void Lowering::inheritFreshObjects(const ir::Block &block) {
  if (block.predecessors.size() == 1 && !block.isHandler())
    freshObjects[block.id] = freshObjects[block.predecessors.front()->id];
}

void Lowering::trackFreshObjects(const Instruction &instruction) {
  // Enough for the objects that one expression builds, and it keeps the time linear.
  constexpr size_t most = 16;
  auto &fresh = freshObjects[currentBlock->id];
  constexpr Op calls[] = {Op::Call, Op::CallVirtual, Op::CallAddress, Op::CallC, Op::Initialize};
  if (llvm::is_contained(calls, instruction.op)) {
    fresh.clear();
  } else if (makesSmallObject(instruction)) {
    if (fresh.size() == most)
      fresh.erase(fresh.begin());
    fresh.push_back(&instruction);
  }
}

bool Lowering::isFresh(const Instruction &object) const {
  return llvm::is_contained(freshObjects[currentBlock->id], &object);
}

} // namespace jaot::codegen
