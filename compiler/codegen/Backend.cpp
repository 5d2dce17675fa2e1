#include "codegen/Backend.h"

#include "codegen/Barriers.h"
#include "codegen/MachinePasses.h"
#include "codegen/ShortForms.h"
#include "llvm/Analysis/RuntimeLibcallInfo.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/CodeGen/AsmPrinter.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/CodeGen/Passes.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Verifier.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/TargetMachine.h"

namespace jaot::codegen {

/// The fast selector joins a comparison to its branch only if that is its one use, dead ones
/// included. It makes poor code of a select.
constexpr StringRef quickPasses = "early-cse,dce,simplifycfg<no-speculate-blocks>";

constexpr StringRef lightPasses =
    "early-cse<memssa>,simplifycfg,instcombine<no-verify-fixpoint>,simplifycfg";

constexpr StringRef fullPasses =
    "early-cse<memssa>,simplifycfg,instcombine<no-verify-fixpoint>,jump-threading,"
    "correlated-propagation,simplifycfg,reassociate,"
    "loop-mssa(loop-simplifycfg,licm,loop-rotate,licm,simple-loop-unswitch),simplifycfg,"
    "instcombine<no-verify-fixpoint>,gvn,simplifycfg,"
    "loop(loop-idiom,indvars,loop-deletion),sccp,instcombine<no-verify-fixpoint>,"
    "correlated-propagation,dse,loop-mssa(licm),adce,simplifycfg,loop(loop-rotate),"
    "loop-vectorize,loop-load-elim,instcombine<no-verify-fixpoint>,slp-vectorizer,div-rem-pairs,"
    "simplifycfg";

static const llvm::Target &setUpTarget(const llvm::Triple &triple) {
  if (triple.isAArch64()) {
    LLVMInitializeAArch64TargetInfo();
    LLVMInitializeAArch64Target();
    LLVMInitializeAArch64TargetMC();
    LLVMInitializeAArch64AsmPrinter();
    LLVMInitializeAArch64AsmParser();
  } else {
    LLVMInitializeX86TargetInfo();
    LLVMInitializeX86Target();
    LLVMInitializeX86TargetMC();
    LLVMInitializeX86AsmPrinter();
    LLVMInitializeX86AsmParser();
  }
  // The first two options keep a frame the same at every call, as the unwinder needs: see
  // abi::Function. Without the third, a loop that copies references would become a call of an
  // atomic memcpy, which no library has. The last gives ARM the same instruction selectors as
  // x86-64.
  const char *arguments[] = {"jaot", "-enable-shrink-wrap=false", "-no-x86-call-frame-opt",
                             "-disable-loop-idiom-memcpy", "-aarch64-enable-global-isel-at-O=-1"};
  llvm::cl::ParseCommandLineOptions(std::size(arguments), arguments);
  std::string error;
  return *llvm::TargetRegistry::lookupTarget(triple, error);
}

struct Backend::Pipelines {
  explicit Pipelines(llvm::TargetMachine &machine) : builder(&machine) {
    builder.registerModuleAnalyses(modules);
    builder.registerCGSCCAnalyses(components);
    builder.registerFunctionAnalyses(functions);
    builder.registerLoopAnalyses(loops);
    builder.crossRegisterProxies(loops, functions, components, modules);
    llvm::cantFail(builder.parsePassPipeline(quick, quickPasses));
    llvm::cantFail(builder.parsePassPipeline(light, lightPasses));
    llvm::cantFail(builder.parsePassPipeline(full, fullPasses));
  }

  llvm::FunctionPassManager &passesFor(Effort effort) {
    if (effort == Effort::Quick)
      return quick;
    return effort == Effort::Light ? light : full;
  }

  llvm::PassBuilder builder;
  llvm::LoopAnalysisManager loops;
  llvm::FunctionAnalysisManager functions;
  llvm::CGSCCAnalysisManager components;
  llvm::ModuleAnalysisManager modules;
  llvm::FunctionPassManager quick;
  llvm::FunctionPassManager light;
  llvm::FunctionPassManager full;
};

Backend::Backend(const Plan &plan, Effort effort) : effort(effort) {
  bool optimizes = effort != Effort::None;
  llvm::Triple triple(llvm::Triple::normalize(plan.target.triple()));
  static const llvm::Target &target = setUpTarget(triple);
  llvm::TargetOptions options;
  options.AllowFPOpFusion = llvm::FPOpFusion::Strict;
  options.TrapUnreachable = true;
  options.NoTrapAfterNoreturn = true;
  machine.reset(target.createTargetMachine(
      triple, plan.processor.name, plan.processor.features, options,
      plan.target.isPositionIndependent ? llvm::Reloc::PIC_ : llvm::Reloc::Static,
      llvm::CodeModel::Small,
      optimizes ? llvm::CodeGenOptLevel::Default : llvm::CodeGenOptLevel::None));
  if (optimizes)
    pipelines = std::make_unique<Pipelines>(*machine);
}

Backend::~Backend() = default;

void Backend::prepare(llvm::Module &module) const {
  module.setTargetTriple(machine->getTargetTriple());
  module.setDataLayout(machine->createDataLayout());
}

/// The back end may keep only a pointer outside an array, such as `a - 4k` for `a[i - k]`, and the
/// collector would then free the array. This runs last, so that it does not hinder vectorisation.
static void keepIndexedObjectsAlive(llvm::Function &function) {
  for (llvm::BasicBlock &block : function) {
    llvm::SmallMapVector<llvm::Value *, llvm::Instruction *, 4> lastAccesses;
    for (llvm::Instruction &access : block) {
      if (!access.mayReadOrWriteMemory() || access.isTerminator())
        continue;
      for (llvm::Value *pointer : access.operands()) {
        if (!isa<llvm::GetElementPtrInst>(pointer))
          continue;
        llvm::Value *object = llvm::getUnderlyingObject(pointer, 0);
        if (!isa<llvm::Constant>(object) && pointer->stripInBoundsConstantOffsets() != object)
          lastAccesses[object] = &access;
      }
    }
    for (auto [object, access] : lastAccesses)
      llvm::IRBuilder<>(access->getNextNode())
          .CreateIntrinsic(llvm::Intrinsic::fake_use, {}, object);
  }
}

void Backend::optimize(llvm::Function &function, Effort effort) {
  if (effort == Effort::None)
    return;
  assert((effort == Effort::Quick || !llvm::verifyFunction(function, &llvm::errs())) &&
         "lowering made invalid LLVM IR");
  pipelines->passesFor(effort).run(function, pipelines->functions);
  pipelines->functions.clear(function, function.getName());
  keepIndexedObjectsAlive(function);
}

// This is TargetMachine::addPassesToEmitFile, spelled out to get at the printer.
ObjectFile Backend::emit(llvm::Module &module, HandlerFactory newHandler) {
  ObjectFile object;
  llvm::raw_svector_ostream out(object);
  MachinePasses passes(effort, livePlaces);
  passes.add(new llvm::TargetLibraryInfoWrapperPass(machine->getTargetTriple()));
  // Without it, a memset becomes a loop over bytes.
  passes.add(new llvm::RuntimeLibraryInfoWrapper(machine->getTargetTriple()));
  llvm::TargetPassConfig *config = machine->createPassConfig(passes);
  config->setDisableVerify(true);
  passes.add(config);
  auto *machineModule = new llvm::MachineModuleInfoWrapperPass(machine.get());
  passes.add(machineModule);
  config->addISelPasses();
  machine->setFastISel(effort <= Effort::Quick);
  if (effort <= Effort::Quick && machine->getTargetTriple().isX86())
    passes.add(newShortFormsPass());
  if (effort <= Effort::Quick)
    passes.add(newHoldStoredValuesPass());
  config->addMachinePasses();
  config->setInitialized();
  llvm::AsmPrinter *printer = machine->getTarget().createAsmPrinter(
      *machine,
      llvm::cantFail(machine->createMCStreamer(out, nullptr, llvm::CodeGenFileType::ObjectFile,
                                               machineModule->getMMI().getContext())));
  if (newHandler)
    printer->addAsmPrinterHandler(newHandler(*printer));
  passes.add(printer);
  passes.add(llvm::createFreeMachineFunctionPass());
  passes.run(module);
  return object;
}

} // namespace jaot::codegen
