// LLVM's optimiser and back end, set up for Java.

#ifndef JAOT_CODEGEN_BACKEND_H
#define JAOT_CODEGEN_BACKEND_H

#include "codegen/LivePlaces.h"
#include "codegen/ObjectFile.h"
#include "codegen/Plan.h"
#include "llvm/CodeGen/AsmPrinterHandler.h"
#include "llvm/IR/Module.h"

namespace llvm {
class AsmPrinter;
class TargetMachine;
} // namespace llvm

namespace jaot::codegen {

/// For one module, on one thread. Destroy it before the module.
class Backend {
public:
  Backend(const Plan &plan, Effort effort);
  ~Backend();

  void prepare(llvm::Module &module) const;
  /// LLVM never inlines, since it would not keep the sites of stack traces.
  void optimize(llvm::Function &function, Effort effort);

  /// The handler, if there is one, adds jaot's own tables as the object is written.
  using HandlerFactory = function_ref<std::unique_ptr<llvm::AsmPrinterHandler>(llvm::AsmPrinter &)>;
  ObjectFile emit(llvm::Module &module, HandlerFactory newHandler);

  /// Of the function that is being written.
  LivePlaces livePlaces;

private:
  struct Pipelines;

  Effort effort;
  std::unique_ptr<llvm::TargetMachine> machine;
  std::unique_ptr<Pipelines> pipelines;
};

} // namespace jaot::codegen

#endif
