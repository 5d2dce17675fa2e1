// Memory accesses, type tests, and dispatch, on the layouts of runtime/abi.

#include "codegen/Barriers.h"
#include "codegen/Lowering.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/MDBuilder.h"

namespace jaot::codegen {

using ir::Helper;
using ir::Op;
using ir::Ordering;
using llvm::AtomicOrdering;

llvm::Value *Lowering::lowerObjectOp(const Instruction &instruction) {
  const Class *type = instruction.classType;
  switch (instruction.op) {
  case Op::Refine:
    return operand(0);
  case Op::InstanceOf:
    return builder.CreateZExt(unless(builder.CreateIsNull(operand(0)), builder.getFalse(),
                                     [&] { return isInstance(operand(0), *type); }),
                              builder.getInt32Ty());
  case Op::Cast:
    throwUnless(unless(builder.CreateIsNull(operand(0)), builder.getTrue(),
                       [&] { return isInstance(operand(0), *type); }),
                Helper::ThrowClassCast, {operand(0), unit.mirrorOf(*type)});
    return operand(0);
  case Op::ReceiverCheck:
    throwUnless(isInstance(operand(0), *type), Helper::ThrowIncompatibleReceiver,
                {operand(0), unit.mirrorOf(*type)});
    return nullptr;
  case Op::StoreCheck:
    checkStore(operand(0), operand(1), type ? *type : plan.objectArray);
    return nullptr;
  case Op::Initialize:
    checkInitialized(*type);
    return nullptr;
  case Op::New:
    return allocate(*type, nullptr);
  case Op::NewArray:
    return allocate(*type, operand(0));
  case Op::Length:
    return lengthOf(operand(0));
  case Op::HasClass:
    return builder.CreateZExt(builder.CreateICmpEQ(recordOf(operand(0)), unit.recordOf(*type)),
                              builder.getInt32Ty());
  case Op::Selects:
    return builder.CreateZExt(builder.CreateICmpEQ(selectedCode(operand(0), *instruction.method),
                                                   &unit.functionFor(*instruction.selected)),
                              builder.getInt32Ty());
  case Op::Count:
    count(instruction);
    return nullptr;
  case Op::GetClass:
    return loadMetadata(unit.typeOf(Kind::Reference),
                        at(recordOf(operand(0)), offsetof(abi::ClassRecord, mirror)));
  case Op::CompareExchange:
  case Op::FetchAdd:
  case Op::Exchange:
    return lowerAtomic(instruction);
  case Op::Fence:
    fence(instruction.ordering);
    return nullptr;
  case Op::KeepAlive:
    emptyAssembly("r,~{memory}", operand(0));
    return nullptr;
  case Op::Lend:
    return builder.CreateAdd(builder.CreatePtrToInt(operand(0), builder.getInt64Ty()), operand(1));
  case Op::EndLoan:
    hold(operand(0));
    return nullptr;
  default:
    return lowerAccess(instruction);
  }
}

llvm::Value *Lowering::at(llvm::Value *base, uint64_t offset) {
  return offset == 0 ? base : builder.CreateInBoundsPtrAdd(base, builder.getInt64(offset));
}

llvm::LoadInst *Lowering::load(llvm::Type *type, llvm::Value *address, StringRef alias) {
  llvm::LoadInst *loaded = builder.CreateLoad(type, address);
  if (isOptimized)
    loaded->setMetadata(llvm::LLVMContext::MD_tbaa, unit.aliasTag(alias));
  return loaded;
}

llvm::Value *Lowering::loadMetadata(llvm::Type *type, llvm::Value *address) {
  llvm::LoadInst *loaded = builder.CreateLoad(type, address);
  loaded->setMetadata(llvm::LLVMContext::MD_invariant_load, llvm::MDNode::get(unit.context, {}));
  return loaded;
}

llvm::Value *Lowering::fromImageAddress(llvm::Value *address) {
  llvm::Value *wide = builder.CreateZExt(address, builder.getInt64Ty());
  return plan.target.isPositionIndependent ? builder.CreatePtrAdd(unit.metadata(), wide)
                                           : builder.CreateIntToPtr(wide, unit.rawPointerType());
}

/// The first 8 bytes of a new object: its class, and a lock word of zero.
llvm::Value *Lowering::headerFor(const Class &type) {
  return plan.target.isPositionIndependent
             ? builder.getInt64(plan.layout.placeOfRecord(type).offset)
             : unit.recordOf(type);
}

llvm::Value *Lowering::recordOf(llvm::Value *object) {
  return fromImageAddress(load(builder.getInt32Ty(), object, "header"));
}

llvm::Value *Lowering::lengthOf(llvm::Value *array) {
  llvm::LoadInst *length =
      load(builder.getInt32Ty(), at(array, offsetof(abi::Array, length)), "length");
  length->setMetadata(llvm::LLVMContext::MD_range,
                      llvm::MDBuilder(unit.context)
                          .createRange(llvm::APInt(32, 0), llvm::APInt::getSignedMinValue(32)));
  return length;
}

llvm::Value *Lowering::accessAddress(const Instruction &access) {
  if (const Field *field = access.field)
    return at(field->isStatic() ? unit.addressOf(*plan.heap.findStatics(*field->owner))
                                : operand(0),
              field->offset);
  if (access.op == Op::LoadElement || access.op == Op::StoreElement)
    return builder.CreateInBoundsGEP(
        unit.typeOf(access.kind), at(operand(0), sizeof(abi::Array)),
        builder.CreateZExt(operand(1), builder.getInt64Ty(), "", /*IsNonNeg=*/true));
  if (access.operand(0)->isNull())
    return builder.CreateIntToPtr(operand(1), unit.rawPointerType());
  return builder.CreatePtrAdd(operand(0), operand(1));
}

static AtomicOrdering atomicOrdering(Ordering ordering) {
  constexpr AtomicOrdering orderings[] = {AtomicOrdering::NotAtomic, AtomicOrdering::Monotonic,
                                          AtomicOrdering::Acquire, AtomicOrdering::Release,
                                          AtomicOrdering::SequentiallyConsistent};
  return orderings[static_cast<size_t>(ordering)];
}

llvm::Value *Lowering::lowerAccess(const Instruction &access) {
  bool isRaw = access.op == Op::RawLoad || access.op == Op::RawStore;
  AtomicOrdering ordering = atomicOrdering(access.ordering);
  // A race must not tear a reference. Only an optimiser would, and atomics slow the fast selector.
  if (ordering == AtomicOrdering::NotAtomic && access.kind == Kind::Reference &&
      effort >= Effort::Light)
    ordering = AtomicOrdering::Unordered;
  llvm::Align alignment(isRaw && ordering == AtomicOrdering::NotAtomic ? 1 : sizeOf(access.kind));
  llvm::Type *type = unit.typeOf(access.kind);
  llvm::Value *address = accessAddress(access);

  llvm::Instruction *made = nullptr;
  if (access.type == Kind::Void) {
    llvm::Value *value = builder.CreateTrunc(operand(access.operands.size() - 1), type);
    llvm::StoreInst *store = builder.CreateAlignedStore(value, address, alignment);
    store->setAtomic(ordering);
    if (access.kind == Kind::Reference && isFresh(*access.operand(0)) &&
        !(access.field && access.field->isStatic()))
      omitBarrier(*store);
    made = store;
  } else {
    llvm::LoadInst *loaded = builder.CreateAlignedLoad(type, address, alignment);
    loaded->setAtomic(ordering);
    made = loaded;
  }
  if (isOptimized && !isRaw)
    made->setMetadata(
        llvm::LLVMContext::MD_tbaa,
        unit.aliasTag(access.field ? access.field->fullName() : keywordOf(access.kind).str()));
  return access.type == Kind::Void ? nullptr : widen(made, access.kind);
}

llvm::Value *Lowering::lowerAtomic(const Instruction &access) {
  constexpr AtomicOrdering ordering = AtomicOrdering::SequentiallyConsistent;
  llvm::Value *address = accessAddress(access);
  llvm::Align alignment(sizeOf(access.kind));
  if (access.op == Op::CompareExchange)
    return builder.CreateExtractValue(
        builder.CreateAtomicCmpXchg(address, operand(2), operand(3), alignment, ordering, ordering),
        0);
  return builder.CreateAtomicRMW(access.op == Op::FetchAdd ? llvm::AtomicRMWInst::Add
                                                           : llvm::AtomicRMWInst::Xchg,
                                 address, operand(2), alignment, ordering);
}

llvm::Value *Lowering::tryCopyAnything() {
  return builder.CreateIsNotNull(
      callC("jaot_try_array_copy", Kind::Boolean,
            {operand(0), operand(1), operand(2), operand(3), operand(4)}));
}

llvm::Value *Lowering::tryCopyNumbers(Kind kind) {
  llvm::BasicBlock *done = newBlock();
  llvm::PHINode *copied = llvm::IRBuilder<>(done).CreatePHI(builder.getInt1Ty(), 4);
  auto require = [&](llvm::Value *condition) {
    copied->addIncoming(builder.getFalse(), builder.GetInsertBlock());
    llvm::BasicBlock *next = newBlock();
    branchLikely(condition, next, done);
    builder.SetInsertPoint(next);
  };
  // Zero extension makes a negative number larger than any length, so one comparison checks both
  // ends.
  auto widened = [&](llvm::Value *value) {
    return builder.CreateZExt(value, builder.getInt64Ty());
  };
  llvm::Value *count = widened(operand(4));
  auto startOfRange = [&](llvm::Value *array, llvm::Value *index) {
    require(builder.CreateIsNotNull(array));
    require(
        builder.CreateICmpULE(builder.CreateAdd(widened(index), count), widened(lengthOf(array))));
    return builder.CreateInBoundsGEP(unit.typeOf(kind), at(array, sizeof(abi::Array)),
                                     widened(index));
  };
  llvm::Value *from = startOfRange(operand(0), operand(1));
  llvm::Value *to = startOfRange(operand(2), operand(3));
  llvm::Align alignment(sizeOf(kind));
  builder
      .CreateMemMove(to, alignment, from, alignment,
                     builder.CreateMul(count, builder.getInt64(sizeOf(kind))))
      ->setMetadata(llvm::LLVMContext::MD_tbaa,
                    unit.aliasTag(keywordOf(kind == Kind::Boolean ? Kind::Byte : kind)));
  hold(operand(0));
  hold(operand(2));
  copied->addIncoming(builder.getTrue(), builder.GetInsertBlock());
  builder.CreateBr(done);
  builder.SetInsertPoint(done);
  return copied;
}

void Lowering::count(const Instruction &instruction) {
  llvm::Value *counter = at(unit.counters(), instruction.value.bits * sizeof(uint64_t));
  if (instruction.operands.empty()) {
    llvm::Value *next =
        builder.CreateAdd(load(builder.getInt64Ty(), counter, "counter"), builder.getInt64(1));
    builder.CreateStore(next, counter)
        ->setMetadata(llvm::LLVMContext::MD_tbaa, unit.aliasTag("counter"));
    return;
  }
  llvm::Type *parameters[] = {unit.rawPointerType(), unit.typeOf(Kind::Reference)};
  builder
      .CreateCall(unit.cFunction("jaot_count_receiver",
                                 llvm::FunctionType::get(builder.getVoidTy(), parameters, false)),
                  {counter, operand(0)})
      ->setDoesNotThrow();
}

void Lowering::emptyAssembly(StringRef constraints, ArrayRef<llvm::Value *> inputs) {
  SmallVector<llvm::Type *, 1> types;
  for (llvm::Value *input : inputs)
    types.push_back(input->getType());
  builder.CreateCall(
      llvm::InlineAsm::get(llvm::FunctionType::get(builder.getVoidTy(), types, false), "",
                           constraints, /*hasSideEffects=*/true),
      inputs);
}

void Lowering::hold(llvm::Value *object) {
  if (isa<llvm::Constant>(object))
    return;
  // The fast selector drops a fake use.
  if (effort >= Effort::Light)
    builder.CreateIntrinsic(llvm::Intrinsic::fake_use, {}, object);
  else
    emptyAssembly("r", object);
}

void Lowering::fence(Ordering ordering) {
  // On x86-64 the weaker fences hold back only the compiler. The fast selector gives up on the rest
  // of a block at a fence, but not at assembly.
  if (effort >= Effort::Light || ordering == Ordering::Volatile || plan.target.isAArch64())
    builder.CreateFence(atomicOrdering(ordering));
  else if (isOptimized)
    emptyAssembly("", {});
}

llvm::Value *Lowering::interfaceEntry(llvm::Value *record, const Class &interface) {
  return builder.CreatePtrAdd(
      loadMetadata(unit.rawPointerType(), at(record, offsetof(abi::ClassRecord, interfaces))),
      unit.offsetInRow(interface));
}

llvm::Value *Lowering::selectedCode(llvm::Value *receiver, const Method &method) {
  llvm::Value *record = recordOf(receiver);
  llvm::Value *table = method.owner->isInterface()
                           ? fromImageAddress(loadMetadata(
                                 builder.getInt32Ty(), at(interfaceEntry(record, *method.owner),
                                                          offsetof(abi::InterfaceEntry, methods))))
                           : at(record, sizeof(abi::ClassRecord));
  return loadMetadata(unit.rawPointerType(),
                      builder.CreatePtrAdd(table, unit.offsetOfSlot(method)));
}

llvm::Value *Lowering::callIsSubtype(llvm::Value *sub, llvm::Value *super) {
  llvm::Type *pointer = unit.rawPointerType();
  llvm::CallInst *result = builder.CreateCall(
      unit.cFunction("jaot_is_subtype",
                     llvm::FunctionType::get(builder.getInt8Ty(), {pointer, pointer}, false)),
      {sub, super});
  result->setDoesNotAccessMemory();
  result->setDoesNotThrow();
  result->addFnAttr(llvm::Attribute::WillReturn);
  return builder.CreateIsNotNull(result);
}

llvm::Value *Lowering::isInstance(llvm::Value *object, const Class &type) {
  if (plan.reachability.isEmpty(type))
    return builder.getFalse();
  llvm::Value *record = recordOf(object);
  ArrayRef<Class *> subtypes = plan.reachability.instantiatedSubtypes(type);
  if (plan.target.isOpenWorld && !type.isArray() && type.is(AccFinal))
    return builder.CreateICmpEQ(record, unit.recordOf(type));
  if (!plan.target.isOpenWorld && !type.isArray() && subtypes.size() == 1 &&
      !subtypes[0]->isArray() && !subtypes[0]->isTemplate)
    return builder.CreateICmpEQ(record, unit.recordOf(*subtypes[0]));

  llvm::Value *wanted = unit.recordOf(type);
  auto holdsWanted = [&](llvm::Value *address) {
    return builder.CreateICmpEQ(fromImageAddress(loadMetadata(builder.getInt32Ty(), address)),
                                wanted);
  };
  if (type.isInterface())
    return holdsWanted(interfaceEntry(record, type));
  if (!type.isArray() && type.depth < abi::displaySize)
    return holdsWanted(
        at(record, offsetof(abi::ClassRecord, display) + type.depth * sizeof(abi::ClassRef)));
  llvm::Value *isSame = builder.CreateICmpEQ(record, wanted);
  if (type.isArray() && type.component->isPrimitive())
    return isSame;
  return unless(isSame, builder.getTrue(), [&] { return callIsSubtype(record, wanted); });
}

void Lowering::checkStore(llvm::Value *array, llvm::Value *value, const Class &safeArray) {
  llvm::Value *arrayRecord = recordOf(array);
  llvm::Value *yes = builder.getTrue();
  auto fitsComponent = [&] {
    llvm::Value *component =
        loadMetadata(unit.rawPointerType(), at(arrayRecord, offsetof(abi::ClassRecord, component)));
    llvm::Value *record = recordOf(value);
    return unless(builder.CreateICmpEQ(record, component), yes,
                  [&] { return callIsSubtype(record, component); });
  };
  llvm::Value *fits = unless(builder.CreateICmpEQ(arrayRecord, unit.recordOf(safeArray)), yes, [&] {
    return unless(builder.CreateIsNull(value), yes, fitsComponent);
  });
  throwUnless(fits, Helper::ThrowArrayStore, value);
}

void Lowering::checkInitialized(const Class &type) {
  llvm::Value *mirror = unit.mirrorOf(type);
  llvm::LoadInst *flag =
      builder.CreateLoad(builder.getInt8Ty(), at(mirror, plan.initializedFlag.offset));
  if (effort >= Effort::Light || plan.target.isAArch64())
    flag->setAtomic(AtomicOrdering::Acquire);
  llvm::BasicBlock *done = newBlock();
  llvm::BasicBlock *slow = newBlock();
  branchLikely(builder.CreateIsNotNull(flag), done, slow);
  builder.SetInsertPoint(slow);
  callHelper(Helper::Initialize, mirror);
  builder.CreateBr(done);
  builder.SetInsertPoint(done);
}

} // namespace jaot::codegen
