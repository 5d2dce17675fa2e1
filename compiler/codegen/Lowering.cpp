#include "codegen/Lowering.h"

#include "abi/Thread.h"
#include "ir/Frequencies.h"
#include "ir/Graph.h"
#include "llvm/IR/MDBuilder.h"

namespace jaot::codegen {

using ir::Helper;
using ir::Op;

Lowering::Lowering(Unit &unit, const ir::Function &source)
    : unit(unit), plan(unit.plan), source(source), function(unit.functionFor(source.method)),
      builder(unit.context), thread(function.getArg(0)), effort(plan.efforts.at(&source.method)),
      isOptimized(effort != Effort::None), coldBlocks(findColdBlocks(source)),
      blocksInLoops(findBlocksInLoops(source)), blocks(source.blockCount()),
      values(source.instructionCount()), freshObjects(source.blockCount()) {}

llvm::Function &Lowering::run() {
  function.addFnAttr("frame-pointer", "all");
  function.addFnAttr("disable-tail-calls", "true");
  // At the low efforts, this does little but leave out the padding that aligns code.
  if (plan.level == opt::Level::Size ||
      (effort <= Effort::Quick && !llvm::is_contained(blocksInLoops, true)))
    function.addFnAttr(llvm::Attribute::OptimizeForSize);
  // Unsafe addresses memory from a null base.
  function.addFnAttr(llvm::Attribute::NullPointerIsValid);
  unit.allowLocations(function, source.method);
  for (ir::Block *block : source.blocks) {
    builder.SetInsertPoint(blocks[block->id] = newBlock());
    for (Instruction *phi : block->phis)
      values[phi->id] = builder.CreatePHI(unit.typeOf(phi->type), phi->operands.size());
    if (block->isHandler())
      values[block->instructions.front()->id] = builder.CreatePHI(unit.typeOf(Kind::Reference), 1);
  }
  for (ir::Block *block : source.blocks)
    lowerBlock(*block);
  if (unit.debugInfo)
    unit.debugInfo->endFunction(locals);
  return function;
}

void Lowering::setLocal(unsigned slot, llvm::Value *value) {
  llvm::AllocaInst *&memory = locals[slot];
  if (!memory)
    memory = llvm::IRBuilder<>(blocks[source.blocks.front()->id],
                               blocks[source.blocks.front()->id]->begin())
                 .CreateAlloca(builder.getInt64Ty());
  builder.CreateStore(value, memory);
}

llvm::BasicBlock *Lowering::newBlock() {
  llvm::BasicBlock *previous = builder.GetInsertBlock();
  return llvm::BasicBlock::Create(unit.context, "", &function,
                                  previous ? previous->getNextNode() : nullptr);
}

/// A method that calls nothing needs no check, since the limit leaves room for one more frame.
void Lowering::checkStack() {
  bool calls = llvm::any_of(source.blocks, [](ir::Block *block) {
    return llvm::any_of(block->instructions, [](Instruction *each) {
      return each->op == Op::Call || each->op == Op::CallVirtual || each->op == Op::CallAddress;
    });
  });
  if (!calls || !source.method.checksStack)
    return;
  site = {unit.entrySite(source.method)};
  llvm::Value *frame = builder.CreateIntrinsic(llvm::Intrinsic::frameaddress, unit.rawPointerType(),
                                               builder.getInt32(0));
  llvm::Value *limit =
      builder.CreateLoad(unit.rawPointerType(), at(thread, offsetof(abi::Thread, stackLimit)));
  // The interpreter calls helpers for instructions that must not overflow the stack, such as the
  // first use of a field in a finally block.
  constexpr uint64_t roomForHelpers = 8 << 10;
  if (source.method.isInterpreterLoop)
    frame = builder.CreatePtrAdd(frame, builder.getInt64(-roomForHelpers));
  throwUnless(builder.CreateICmpUGE(frame, limit), Helper::ThrowStackOverflow, {});
}

llvm::Value *Lowering::stackArguments() {
  if (plan.target.isAArch64())
    return builder.CreateIntrinsic(llvm::Intrinsic::sponentry, unit.rawPointerType(), {});
  // They lie above the caller's frame pointer and the return address.
  return builder.CreatePtrAdd(builder.CreateIntrinsic(llvm::Intrinsic::frameaddress,
                                                      unit.rawPointerType(), builder.getInt32(0)),
                              builder.getInt64(2 * sizeof(void *)));
}

void Lowering::lowerBlock(const ir::Block &block) {
  currentBlock = &block;
  builder.SetInsertPoint(blocks[block.id]);
  if (&block == source.blocks.front()) {
    makeRoomForMarks();
    // The stores of the parameters have no line, so a breakpoint on the method stops after them.
    if (plan.target.debugLevel == DebugLevel::Variables && !source.method.isHidden)
      for (unsigned slot = 0, position = 0; Kind kind : source.method.parameters)
        setLocal(std::exchange(slot, slot + slotsOf(kind)), function.getArg(++position));
    if (unit.debugInfo)
      builder.SetCurrentDebugLocation(unit.debugInfo->locationOf(unit.entrySite(source.method)));
    checkStack();
  }
  inheritFreshObjects(block);
  for (Instruction *instruction : block.instructions) {
    current = instruction;
    site = {instruction->site, instruction->op == Op::NullCheck};
    if (unit.debugInfo && instruction->site)
      builder.SetCurrentDebugLocation(unit.debugInfo->locationOf(instruction->site));
    markMonitor(*instruction);
    if (instruction->isTerminator())
      lowerTerminator(*instruction);
    else if (!instruction->isConstant())
      values[instruction->id] = lower(*instruction);
    trackFreshObjects(*instruction);
  }
  // The frame tables mark inlined loops, for the trace of a thread that is running in one.
  if (current->isBranch() && blocksInLoops[block.id] && site.site)
    builder.GetInsertBlock()->getTerminator()->setDebugLoc(unit.locationOf(site, function));
}

llvm::Value *Lowering::valueOf(const Instruction &instruction) {
  if (!instruction.isConstant())
    return values[instruction.id];
  llvm::Type *type = unit.typeOf(instruction.type);
  if (instruction.type == Kind::Reference)
    return instruction.isNull() ? llvm::Constant::getNullValue(type)
                                : unit.addressOf(*instruction.constantObject());
  llvm::APInt bits = llvm::APInt(64, instruction.value.bits).trunc(8 * sizeOf(instruction.type));
  return builder.CreateBitCast(builder.getInt(bits), type);
}

llvm::Value *Lowering::lower(const Instruction &instruction) {
  llvm::Type *type = unit.typeOf(instruction.type);
  switch (instruction.op) {
  case Op::Parameter:
    return function.getArg(1 + instruction.value.asInt());
  case Op::Caught:
    return values[instruction.id];
  case Op::Arithmetic:
    return lowerArithmetic(instruction.arithmetic, operand(0), operand(1));
  case Op::Negate:
    return type->isIntegerTy() ? builder.CreateNeg(operand(0)) : builder.CreateFNeg(operand(0));
  case Op::Convert:
    return convert(operand(0), instruction.kind);
  case Op::Bitcast:
    return builder.CreateBitOrPointerCast(operand(0), type);
  case Op::Compare:
    return compare(operand(0), operand(1), instruction.value.asInt());
  case Op::Test:
    return builder.CreateZExt(test(instruction.condition, operand(0), operand(1)), type);
  case Op::Math:
    return lowerMath(instruction.math);
  case Op::NullCheck:
    throwUnless(builder.CreateIsNotNull(operand(0)), Helper::ThrowNullPointer, {});
    return nullptr;
  case Op::ZeroCheck:
    throwUnless(builder.CreateIsNotNull(operand(0)), Helper::ThrowDivideByZero, {});
    return nullptr;
  case Op::BoundsCheck:
    throwUnless(builder.CreateICmpULT(operand(0), operand(1)), Helper::ThrowIndexOutOfBounds,
                {operand(0), operand(1)});
    return nullptr;
  case Op::SetLocal:
    setLocal(instruction.value.asInt(), operand(0));
    return nullptr;
  case Op::ThreadBlock:
    return builder.CreatePtrToInt(thread, type);
  case Op::StackArguments:
    return builder.CreatePtrToInt(stackArguments(), type);
  case Op::Call:
  case Op::CallVirtual:
  case Op::CallAddress:
    return lowerCall(instruction);
  case Op::TryCopy:
    return builder.CreateZExt(instruction.kind != Kind::Void && effort >= Effort::Light &&
                                      plan.level == opt::Level::Speed
                                  ? tryCopyNumbers(instruction.kind)
                                  : tryCopyAnything(),
                              type);
  case Op::CallC:
    return lowerCCall(*instruction.method);
  default:
    return lowerObjectOp(instruction);
  }
}

void Lowering::addIncoming(const ir::Block &target, function_ref<llvm::PHINode &(size_t)> phiAt) {
  if (target.phis.empty())
    return;
  size_t edge = llvm::find(target.predecessors, currentBlock) - target.predecessors.begin();
  for (auto [index, phi] : llvm::enumerate(target.phis))
    phiAt(index).addIncoming(valueOf(*phi->operand(edge)), builder.GetInsertBlock());
}

llvm::BasicBlock *Lowering::edgeTo(const ir::Block &target) {
  addIncoming(target, [&](size_t index) -> auto & { return phiFor(*target.phis[index]); });
  return blocks[target.id];
}

/// The landing pad is a block in front of the handler, so that a throw in the same method can jump
/// straight to the handler.
llvm::BasicBlock *Lowering::edgeToPadOf(const ir::Block &handler) {
  Pad &pad = pads[&handler];
  if (!pad.block) {
    pad.block = llvm::BasicBlock::Create(unit.context, "", &function, blocks[handler.id]);
    llvm::IRBuilder<> inPad(pad.block);
    for (Instruction *phi : handler.phis)
      phiFor(*phi).addIncoming(pad.phis.emplace_back(inPad.CreatePHI(unit.typeOf(phi->type), 1)),
                               pad.block);
    llvm::LandingPadInst *landing = inPad.CreateLandingPad(
        llvm::StructType::get(unit.typeOf(Kind::Reference), inPad.getInt32Ty()), 0);
    landing->setCleanup(true);
    phiFor(*handler.instructions.front())
        .addIncoming(inPad.CreateExtractValue(landing, 0), pad.block);
    inPad.CreateBr(blocks[handler.id]);
    function.setPersonalityFn(cast<llvm::Constant>(
        unit.cFunction("jaot_personality", llvm::FunctionType::get(inPad.getVoidTy(), false))
            .getCallee()));
  }
  addIncoming(handler, [&](size_t index) -> auto & { return *pad.phis[index]; });
  return pad.block;
}

static llvm::MDNode *weightsFor(llvm::LLVMContext &context, const ir::Block &block,
                                const std::vector<bool> &cold) {
  // The precision of a float. The sum of the weights must fit in 32 bits.
  constexpr float total = 1 << 24;
  SmallVector<uint32_t> weights;
  for (size_t edge = 0; edge < block.successors.size(); ++edge) {
    std::optional<float> probability = trustedProbabilityOf(block, edge, cold);
    if (!probability)
      return nullptr;
    weights.push_back(static_cast<uint32_t>(*probability * total) + 1);
  }
  return llvm::MDBuilder(context).createBranchWeights(weights);
}

void Lowering::lowerTerminator(const Instruction &terminator) {
  ArrayRef<ir::Block *> successors = currentBlock->successors;
  switch (terminator.op) {
  case Op::Goto:
    builder.CreateBr(edgeTo(*successors[0]));
    return;
  case Op::If:
    builder.CreateCondBr(test(terminator.condition, operand(0), operand(1)), edgeTo(*successors[0]),
                         edgeTo(*successors[1]),
                         weightsFor(unit.context, *currentBlock, coldBlocks));
    return;
  case Op::Switch: {
    llvm::SwitchInst *table = builder.CreateSwitch(operand(0), edgeTo(*successors[0]));
    for (auto [key, target] : llvm::zip(currentBlock->keys, successors.drop_front()))
      table->addCase(builder.getInt32(key), edgeTo(*target));
    table->setMetadata(llvm::LLVMContext::MD_prof,
                       weightsFor(unit.context, *currentBlock, coldBlocks));
    return;
  }
  case Op::Return:
    builder.CreateRet(terminator.operands.empty() ? nullptr : operand(0));
    return;
  case Op::Throw:
    if (const ir::Block *handler = currentBlock->handler) {
      phiFor(*handler->instructions.front()).addIncoming(operand(0), builder.GetInsertBlock());
      builder.CreateBr(edgeTo(*handler));
      return;
    }
    call(unit.cFunction("jaot_throw", llvm::FunctionType::get(builder.getVoidTy(),
                                                              unit.typeOf(Kind::Reference), false)),
         operand(0))
        ->setDoesNotReturn();
    break;
  default:
    break;
  }
  builder.CreateUnreachable();
}

llvm::CallBase *Lowering::call(llvm::FunctionCallee callee, ArrayRef<llvm::Value *> arguments) {
  llvm::CallBase *made = nullptr;
  if (currentBlock->handler) {
    llvm::BasicBlock *next = newBlock();
    made = builder.CreateInvoke(callee, next, edgeToPadOf(*currentBlock->handler), arguments);
    builder.SetInsertPoint(next);
  } else {
    made = builder.CreateCall(callee, arguments);
  }
  made->setDebugLoc(unit.locationOf(site, function));
  // Two calls that look alike still differ in a stack trace.
  made->addFnAttr(llvm::Attribute::NoMerge);
  return made;
}

llvm::CallBase *Lowering::callHelper(Helper helper, ArrayRef<llvm::Value *> arguments) {
  SmallVector<llvm::Value *, 4> all = {thread};
  llvm::append_range(all, arguments);
  return call(&unit.functionFor(plan.helper(helper)), all);
}

llvm::Value *Lowering::lowerCall(const Instruction &instruction) {
  SmallVector<llvm::Value *, 8> arguments = {thread};
  SmallVector<Kind, 8> kinds;
  for (Instruction *argument :
       llvm::drop_begin(instruction.operands, instruction.op == Op::CallAddress ? 1 : 0)) {
    arguments.push_back(valueOf(*argument));
    kinds.push_back(argument->type);
  }
  if (instruction.op == Op::Call)
    return call(&unit.functionFor(*instruction.method), arguments);
  llvm::Value *code = instruction.op == Op::CallVirtual
                          ? selectedCode(operand(0), *instruction.method)
                          : builder.CreateIntToPtr(operand(0), unit.rawPointerType());
  return call({unit.signature(instruction.type, kinds), code}, arguments);
}

llvm::Value *Lowering::lowerCCall(const Method &method) {
  SmallVector<llvm::Value *, 8> arguments;
  Signature signature(method.descriptor);
  // The call of a native through a fixed shape has more arguments than its trampoline declares.
  for (size_t index = 0; index < current->operands.size(); ++index) {
    llvm::Value *argument = operand(index);
    StringRef descriptor = index < signature.parameters.size() ? signature.parameters[index] : "";
    if (descriptor.size() == 2 && descriptor.starts_with("["))
      argument = builder.CreateSelect(
          builder.CreateIsNull(argument), argument,
          builder.CreatePtrAdd(argument, builder.getInt64(sizeof(abi::Array))));
    arguments.push_back(argument);
  }
  return widen(callC(method.cFunction, method.result, arguments), method.result);
}

llvm::Value *Lowering::callC(StringRef name, Kind result, ArrayRef<llvm::Value *> arguments) {
  SmallVector<llvm::Type *, 8> types;
  for (llvm::Value *argument : arguments)
    types.push_back(argument->getType());
  llvm::CallInst *made = builder.CreateCall(
      unit.cFunction(name, llvm::FunctionType::get(unit.typeOf(result), types, false)), arguments);
  made->setDebugLoc(unit.locationOf(site, function));
  made->addFnAttr(llvm::Attribute::NoMerge);
  made->addFnAttr(llvm::Attribute::NoBuiltin);
  made->setDoesNotThrow();
  // Keeps the objects alive for the collector until the call returns, since a loop in C may hold
  // only a pointer past the end of an array.
  for (llvm::Value *argument : arguments)
    if (argument->getType() == unit.typeOf(Kind::Reference))
      hold(argument);
  return made;
}

void Lowering::branchLikely(llvm::Value *condition, llvm::BasicBlock *likely,
                            llvm::BasicBlock *unlikely) {
  builder.CreateCondBr(condition, likely, unlikely,
                       isOptimized ? llvm::MDBuilder(unit.context).createLikelyBranchWeights()
                                   : nullptr);
}

void Lowering::throwUnless(llvm::Value *condition, Helper helper,
                           ArrayRef<llvm::Value *> arguments) {
  llvm::BasicBlock *passed = newBlock();
  llvm::BasicBlock *failed = llvm::BasicBlock::Create(unit.context, "", &function);
  branchLikely(condition, passed, failed);
  builder.SetInsertPoint(failed);
  callHelper(helper, arguments)->setDoesNotReturn();
  builder.CreateUnreachable();
  builder.SetInsertPoint(passed);
}

llvm::Value *Lowering::unless(llvm::Value *condition, llvm::Value *fallback,
                              function_ref<llvm::Value *()> compute) {
  llvm::BasicBlock *from = builder.GetInsertBlock();
  llvm::BasicBlock *done = newBlock();
  llvm::BasicBlock *otherwise = newBlock();
  builder.CreateCondBr(condition, done, otherwise);
  builder.SetInsertPoint(otherwise);
  llvm::Value *computed = compute();
  llvm::BasicBlock *computedIn = builder.GetInsertBlock();
  builder.CreateBr(done);
  builder.SetInsertPoint(done);
  llvm::PHINode *result = builder.CreatePHI(fallback->getType(), 2);
  result->addIncoming(fallback, from);
  result->addIncoming(computed, computedIn);
  return result;
}

} // namespace jaot::codegen
