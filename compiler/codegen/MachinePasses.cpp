#include "codegen/MachinePasses.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/Pass.h"
#include "llvm/PassInfo.h"

namespace jaot::codegen {

/// For what lowering never makes: allocas, matrix tiles, statepoints, instrumentation, hardening,
/// other languages' exceptions, outlining, and the locations of variables.
constexpr StringRef unusedPasses =
    "x86-lower-amx-intrinsics x86-lower-amx-type x86-fast-pre-tile-config x86-fast-tile-config "
    "tilepreconfig x86-tile-config x86-lower-tile-copy gc-lowering shadow-stack-gc-lowering "
    "gc-analysis fixup-statepoint-caller-saved stackmap-liveness post-inline-ee-instrument "
    "fentry-insert xray-instrumentation patchable-function pseudo-probe-inserter machine-sanmd "
    "safe-stack kcfi x86-slh x86-seses x86-lvi-load x86-lvi-ret x86-return-thunks "
    "indirectbr-expand callbrprepare objc-arc-contract funclet-layout replace-with-veclib "
    "mergeicmps expand-memcmp x86argumentstackrebase x86-dyn-alloca-expander stack-coloring "
    "localstackalloc shrink-wrap x86-cf-opt removeredundantdebugvalues livedebugvalues "
    "stack-frame-layout regallocscoringpass unpack-mi-bundles machine-outliner";

/// These pay only in busy loops.
constexpr StringRef loopPasses =
    "canon-freeze loop-reduce consthoist interleaved-access x86-partial-reduction "
    "x86-domain-reassignment machine-combiner early-ifcvt x86-cmov-conversion early-machinelicm "
    "machinelicm lrshrink x86-optimize-leas x86-avoid-sfb machine-scheduler post-RA-sched "
    "x86-execution-domain-fix x86-fixup-vector-constants";

/// These each gain a little speed.
constexpr StringRef polishingPasses =
    "partially-inline-libcalls early-tailduplication tailduplication machine-cse machine-sink "
    "postra-machine-sink machine-latecleanup machine-cp break-false-deps x86-fixup-bw-insts "
    "x86-fixup-leas x86-fixup-inst-tuning";

/// For each pass that may be left out, the highest effort that does without it.
static llvm::StringMap<Effort> listOptionalPasses() {
  llvm::StringMap<Effort> passes;
  for (auto [names, effort] : {std::pair(unusedPasses, Effort::Full),
                               {loopPasses, Effort::Light},
                               {polishingPasses, Effort::Quick}})
    for (StringRef name : llvm::split(names, ' '))
      passes[name] = effort;
  return passes;
}

namespace {

/// The fast selector drops `nomerge`, and so does folding a load into a call. Branch folding would
/// then join calls that differ in a trace.
class KeepCallsApart final : public llvm::MachineFunctionPass {
public:
  KeepCallsApart() : MachineFunctionPass(id) {}

  void getAnalysisUsage(llvm::AnalysisUsage &usage) const override {
    usage.setPreservesAll();
    MachineFunctionPass::getAnalysisUsage(usage);
  }

  bool runOnMachineFunction(llvm::MachineFunction &function) override {
    for (llvm::MachineBasicBlock &block : function)
      for (llvm::MachineInstr &instruction : block)
        if (instruction.isCall())
          instruction.setFlag(llvm::MachineInstr::NoMerge);
    return true;
  }

private:
  static inline char id = 0;
};

} // namespace

void MachinePasses::add(llvm::Pass *pass) {
  static const llvm::StringMap<Effort> optional = listOptionalPasses();
  const llvm::PassInfo *info = llvm::Pass::lookupPassInfo(pass->getPassID());
  if (info && info->getPassArgument() == "prologepilog") {
    if (effort != Effort::None)
      PassManager::add(new KeepCallsApart());
    PassManager::add(livePlaces.newSlotsPass());
  }
  auto found = info ? optional.find(info->getPassArgument()) : optional.end();
  if (found != optional.end() && effort <= found->second)
    delete pass;
  else
    PassManager::add(pass);
}

} // namespace jaot::codegen
