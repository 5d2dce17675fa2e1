// One function of the IR to LLVM IR. Lowering.cpp has control flow and calls, LowerNumbers.cpp
// arithmetic, LowerObjects.cpp memory and types, LowerAllocation.cpp new objects, and
// LowerMonitors.cpp the marks of monitors.

#ifndef JAOT_CODEGEN_LOWERING_H
#define JAOT_CODEGEN_LOWERING_H

#include "codegen/Unit.h"
#include "llvm/IR/IRBuilder.h"

namespace jaot::codegen {

class Lowering {
public:
  Lowering(Unit &unit, const ir::Function &source);

  llvm::Function &run();

private:
  using Instruction = ir::Instruction;

  struct Pad {
    llvm::BasicBlock *block = nullptr;
    SmallVector<llvm::PHINode *> phis;
  };

  // Control flow and calls.
  void setLocal(unsigned slot, llvm::Value *value);
  void checkStack();
  llvm::Value *stackArguments();
  void lowerBlock(const ir::Block &block);
  llvm::Value *lower(const Instruction &instruction);
  void lowerTerminator(const Instruction &terminator);
  llvm::PHINode &phiFor(const Instruction &value) { return *cast<llvm::PHINode>(values[value.id]); }
  void addIncoming(const ir::Block &target, function_ref<llvm::PHINode &(size_t)> phiAt);
  llvm::BasicBlock *edgeTo(const ir::Block &target);
  llvm::BasicBlock *edgeToPadOf(const ir::Block &handler);
  llvm::BasicBlock *newBlock();
  llvm::Value *valueOf(const Instruction &instruction);
  llvm::Value *operand(size_t index) { return valueOf(*current->operand(index)); }
  /// Goes to the block's handler if the callee throws.
  llvm::CallBase *call(llvm::FunctionCallee callee, ArrayRef<llvm::Value *> arguments);
  llvm::CallBase *callHelper(ir::Helper helper, ArrayRef<llvm::Value *> arguments);
  llvm::Value *lowerCall(const Instruction &instruction);
  llvm::Value *lowerCCall(const Method &method);
  llvm::Value *callC(StringRef name, Kind result, ArrayRef<llvm::Value *> arguments);
  void throwUnless(llvm::Value *condition, ir::Helper helper, ArrayRef<llvm::Value *> arguments);
  /// Gives `fallback` where `condition` holds, and otherwise what `compute` makes.
  llvm::Value *unless(llvm::Value *condition, llvm::Value *fallback,
                      function_ref<llvm::Value *()> compute);
  void branchLikely(llvm::Value *condition, llvm::BasicBlock *likely, llvm::BasicBlock *unlikely);

  // Numbers.
  llvm::Value *lowerArithmetic(Arithmetic arithmetic, llvm::Value *left, llvm::Value *right);
  llvm::Value *remainderOfReals(llvm::Value *left, llvm::Value *right);
  llvm::Value *divide(bool wantsRemainder, llvm::Value *left, llvm::Value *right);
  llvm::Value *convert(llvm::Value *value, Kind to);
  llvm::Value *compare(llvm::Value *left, llvm::Value *right, int32_t ifUnordered);
  llvm::Value *test(Condition condition, llvm::Value *left, llvm::Value *right);
  llvm::Value *lowerMath(ir::MathFunction function);
  /// From how a `kind` lies in memory to its type on the operand stack.
  llvm::Value *widen(llvm::Value *value, Kind kind);

  // Objects.
  llvm::Value *lowerObjectOp(const Instruction &instruction);
  llvm::Value *at(llvm::Value *base, uint64_t offset);
  llvm::LoadInst *load(llvm::Type *type, llvm::Value *address, StringRef alias);
  llvm::Value *loadMetadata(llvm::Type *type, llvm::Value *address);
  llvm::Value *fromImageAddress(llvm::Value *address);
  llvm::Value *recordOf(llvm::Value *object);
  llvm::Value *headerFor(const Class &type);
  llvm::Value *lengthOf(llvm::Value *array);
  llvm::Value *accessAddress(const Instruction &access);
  llvm::Value *lowerAccess(const Instruction &access);
  llvm::Value *lowerAtomic(const Instruction &access);
  llvm::Value *tryCopyAnything();
  llvm::Value *tryCopyNumbers(Kind kind);
  void count(const Instruction &instruction);
  void emptyAssembly(StringRef constraints, ArrayRef<llvm::Value *> inputs);
  /// Keeps the object in a register or on the stack up to here, where the collector finds it.
  void hold(llvm::Value *object);
  void fence(ir::Ordering ordering);
  llvm::Value *interfaceEntry(llvm::Value *record, const Class &interface);
  llvm::Value *selectedCode(llvm::Value *receiver, const Method &method);
  llvm::Value *isInstance(llvm::Value *object, const Class &type);
  llvm::Value *callIsSubtype(llvm::Value *sub, llvm::Value *super);
  void checkStore(llvm::Value *array, llvm::Value *value, const Class &safeArray);
  void checkInitialized(const Class &type);

  // New objects.
  llvm::Value *allocate(const Class &type, llvm::Value *length);
  void inheritFreshObjects(const ir::Block &block);
  void trackFreshObjects(const Instruction &instruction);
  bool isFresh(const Instruction &object) const;

  // The marks of monitors.
  void makeRoomForMarks();
  llvm::Value *nextMark(bool enters);
  void markMonitor(const Instruction &instruction);

  Unit &unit;
  const Plan &plan;
  const ir::Function &source;
  llvm::Function &function;
  llvm::IRBuilder<> builder;
  llvm::Value *thread;
  Effort effort;
  bool isOptimized;
  std::vector<bool> coldBlocks;
  std::vector<bool> blocksInLoops;

  std::vector<llvm::BasicBlock *> blocks;
  std::vector<llvm::Value *> values;
  /// By block, as far as it has been lowered: the objects that abi/Cards.h exempts from barriers.
  std::vector<SmallVector<const Instruction *, 2>> freshObjects;
  llvm::DenseMap<const ir::Block *, Pad> pads;
  /// For a debugger, by slot.
  std::map<unsigned, llvm::AllocaInst *> locals;
  uint32_t markCount = 0;
  /// Null if there is no mark.
  llvm::AllocaInst *marks = nullptr;
  /// Null unless there are several.
  llvm::AllocaInst *heldCount = nullptr;
  const ir::Block *currentBlock = nullptr;
  const Instruction *current = nullptr;
  CallSite site;
};

inline llvm::Function &lower(Unit &unit, const ir::Function &source) {
  return Lowering(unit, source).run();
}

} // namespace jaot::codegen

#endif
