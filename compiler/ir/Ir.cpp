#include "ir/Ir.h"

#include "llvm/Support/Allocator.h"
#include <mutex>
#include <sys/mman.h>

namespace jaot::ir {

namespace {

enum Properties : uint8_t { Pure, Effect, Throws };

constexpr Properties opProperties[] = {
#define OP(name, text, properties) properties,
#include "ir/Ops.def"
};

constexpr size_t hugePageSize = 2 << 20;

std::mutex slabMutex;
std::vector<std::pair<void *, size_t>> slabs;

/// Every pass walks all the IR, which can take hundreds of megabytes.
struct HugePages : llvm::AllocatorBase<HugePages> {
  static void *Allocate(size_t size, size_t) {
    void *slab = llvm::allocate_buffer(size, hugePageSize);
    madvise(slab, size, MADV_HUGEPAGE);
    std::lock_guard lock(slabMutex);
    slabs.emplace_back(slab, size);
    return slab;
  }
  static void Deallocate(const void *, size_t, size_t) {}
};

thread_local auto &arena = *new llvm::BumpPtrAllocatorImpl<HugePages, 16 * hugePageSize>();

template <typename T> thread_local std::vector<T *> spares;

template <typename T> T &make(std::vector<T *> &own) {
  void *memory = spares<T>.empty() ? arena.Allocate<T>() : spares<T>.back();
  if (!spares<T>.empty())
    spares<T>.pop_back();
  return *own.emplace_back(new (memory) T());
}

template <typename T> void recycleOthers(std::vector<T *> &own, const std::vector<bool> &isUsed) {
  llvm::erase_if(own, [&](T *each) {
    if (isUsed[each->id])
      return false;
    each->~T();
    spares<T>.push_back(each);
    return true;
  });
  own.shrink_to_fit();
}

} // namespace

void Instruction::makeConstant(Value constant) {
  static_cast<Details &>(*this) = {.op = Op::Constant, .type = type, .value = constant};
  operands.clear();
}

bool Instruction::canThrow() const { return opProperties[static_cast<size_t>(op)] == Throws; }

bool Instruction::hasEffect() const {
  // An object that nothing uses need not exist, so its OutOfMemoryError need not either.
  if (op == Op::New || (op == Op::Call && method->boxedField))
    return false;
  return opProperties[static_cast<size_t>(op)] != Pure || ordering != Ordering::Plain;
}

static bool fitsNarrowKind(const Instruction &value, Kind kind, unsigned phisLeft) {
  // A wide phi, such as that after a switch, must not make the time quadratic.
  constexpr size_t widestPhi = 8;
  if (value.isConstant())
    return convert(Kind::Int, kind, value.value) == value.value;
  if (value.op == Op::Phi)
    // A pass may have yet to give it its inputs.
    return phisLeft != 0 && !value.operands.empty() && value.operands.size() <= widestPhi &&
           llvm::all_of(value.operands, [&](Instruction *input) {
             return fitsNarrowKind(*input->resolved(), kind, phisLeft - 1);
           });
  // Raw memory may hold any byte where a boolean is read.
  return value.op == Op::Test || value.op == Op::InstanceOf ||
         (value.kind == kind && (value.op != Op::RawLoad || kind != Kind::Boolean));
}

bool fitsItsKind(const Instruction &value, Kind kind) {
  return kind == stackType(kind) || fitsNarrowKind(value, kind, /*phisLeft=*/2);
}

std::optional<unsigned> Block::branchIndex() const {
  const Instruction &last = *terminator();
  if ((last.op != Op::If && last.op != Op::Switch) || last.value.bits == 0)
    return std::nullopt;
  return last.value.asInt() - 1;
}

std::optional<float> Block::probabilityOf(size_t successor) const {
  const Instruction &last = *terminator();
  if (last.op == Op::If && last.probability >= 0)
    return successor == 0 ? last.probability : 1 - last.probability;
  if (last.op == Op::Switch && last.probabilities)
    return last.probabilities[successor];
  return std::nullopt;
}

Block *Function::newBlock() {
  Block &block = make(ownBlocks);
  block.id = nextBlockId++;
  blocks.push_back(&block);
  return &block;
}

Instruction *Function::newInstruction(const Details &details, ArrayRef<Instruction *> operands) {
  Instruction &instruction = make(ownInstructions);
  static_cast<Details &>(instruction) = details;
  instruction.operands.assign(operands.begin(), operands.end());
  instruction.id = nextInstructionId++;
  return &instruction;
}

void Function::recycle() {
  std::vector<bool> usedBlocks(blockCount()), usedInstructions(instructionCount());
  for (Block *block : blocks) {
    usedBlocks[block->id] = true;
    for (Instruction *each : llvm::concat<Instruction *>(block->phis, block->instructions)) {
      usedInstructions[each->id] = true;
      for (Instruction *&operand : each->operands)
        usedInstructions[(operand = operand->resolved())->id] = true;
    }
  }
  recycleOthers(ownBlocks, usedBlocks);
  recycleOthers(ownInstructions, usedInstructions);
}

void releaseAll() {
  for (auto [slab, size] : slabs)
    madvise(slab, size, MADV_DONTNEED);
}

const Site *newSite(const Site &site) { return new (arena.Allocate<Site>()) Site(site); }

} // namespace jaot::ir
