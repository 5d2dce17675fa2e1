// Keeps an abi::MonitorMark in the frame for each monitor that it holds, if the program can ask
// where a thread has entered its monitors.

#include "codegen/Lowering.h"

#include "abi/Thread.h"

namespace jaot::codegen {

using ir::Helper;

/// A monitor that is nested more deeply in one frame takes the place of the one before.
constexpr size_t maxMarks = 16;

/// The place of a monitorenter or monitorexit, whose helper may have been inlined. Null for any
/// other instruction, and in jaot's own code, which need not leave a monitor in the frame that
/// entered it.
static const ir::Site *placeOf(const ir::Instruction &instruction, const Method &helper) {
  const ir::Site *site = instruction.site;
  if (site && instruction.op == ir::Op::CallC && site->method == &helper)
    site = site->caller;
  else if (instruction.op != ir::Op::Call || instruction.method != &helper)
    return nullptr;
  return site && site->method->owner->origin != Origin::Support ? site : nullptr;
}

void Lowering::makeRoomForMarks() {
  for (ir::Block *block : plan.marksMonitors ? ArrayRef(source.blocks) : ArrayRef<ir::Block *>())
    for (Instruction *instruction : block->instructions)
      if (placeOf(*instruction, plan.helper(Helper::MonitorEnter)) && markCount < maxMarks)
        ++markCount;
  if (markCount == 0)
    return;
  marks = builder.CreateAlloca(builder.getInt64Ty(),
                               builder.getInt32(markCount * sizeof(abi::MonitorMark) / 8));
  if (markCount > 1)
    builder.CreateStore(builder.getInt32(0),
                        heldCount = builder.CreateAlloca(builder.getInt32Ty()));
}

/// Counts a monitor in or out, and gives its mark.
llvm::Value *Lowering::nextMark(bool enters) {
  if (!heldCount)
    return marks;
  llvm::Value *before = builder.CreateLoad(builder.getInt32Ty(), heldCount);
  llvm::Value *after = builder.CreateAdd(before, builder.getInt32(enters ? 1 : ~0U));
  builder.CreateStore(after, heldCount);
  llvm::Value *index = builder.CreateBinaryIntrinsic(llvm::Intrinsic::umin, enters ? before : after,
                                                     builder.getInt32(markCount - 1));
  return builder.CreateGEP(llvm::ArrayType::get(builder.getInt8Ty(), sizeof(abi::MonitorMark)),
                           marks, builder.CreateZExt(index, builder.getInt64Ty()));
}

void Lowering::markMonitor(const Instruction &instruction) {
  const ir::Site *entry = marks ? placeOf(instruction, plan.helper(Helper::MonitorEnter)) : nullptr;
  if (!entry && !(marks && placeOf(instruction, plan.helper(Helper::MonitorExit))))
    return;
  llvm::Value *mark = nextMark(entry);
  auto store = [&](size_t offset, llvm::Value *value) {
    builder.CreateStore(value, at(mark, offset), /*isVolatile=*/true);
  };
  if (!entry) {
    store(offsetof(abi::MonitorMark, state), builder.getInt32(0));
    store(offsetof(abi::MonitorMark, object), builder.getInt64(0));
    return;
  }
  uint32_t depth = 0;
  for (; entry->caller && depth < abi::maxMarkedDepth; entry = entry->caller)
    ++depth;
  llvm::Value *owner =
      builder.CreateLoad(builder.getInt32Ty(), at(thread, offsetof(abi::Thread, lockOwner)));
  store(offsetof(abi::MonitorMark, object), operand(instruction.op == ir::Op::CallC ? 1 : 0));
  store(offsetof(abi::MonitorMark, ownerAndDepth), builder.CreateOr(owner, depth));
  store(offsetof(abi::MonitorMark, state), builder.getInt32(abi::MonitorMark::held));
}

} // namespace jaot::codegen
