#include "codegen/Codegen.h"

#include "codegen/Backend.h"
#include "codegen/FrameTables.h"
#include "codegen/ImageWriter.h"
#include "codegen/Lowering.h"
#include "llvm/Support/ThreadPool.h"
#include <atomic>

namespace jaot::codegen {

/// IR instructions in a module: enough to repay its set-up, and few enough to share among cores.
constexpr size_t moduleSize = 8000;

/// Methods that LLVM does not optimise get modules of their own, which also keeps rarely run code
/// off the pages that start-up touches.
static std::vector<std::vector<Method *>> partition(const Plan &plan) {
  std::vector<std::vector<Method *>> parts;
  for (bool optimized : {true, false}) {
    size_t size = moduleSize;
    for (Method *method : plan.code.methods) {
      if ((plan.code.efforts.at(method) != Effort::None) != optimized)
        continue;
      if (size >= moduleSize) {
        parts.emplace_back();
        size = 0;
      }
      parts.back().push_back(method);
      for (ir::Block *block : plan.reachability.function(*method).blocks)
        size += block->instructions.size();
    }
  }
  return parts;
}

static void translate(Unit &unit, Backend &backend, ArrayRef<Method *> methods) {
  backend.prepare(unit.module);
  for (Method *method : methods) {
    llvm::Function &function = lower(unit, unit.plan.reachability.function(*method));
    backend.optimize(function, unit.plan.code.efforts.at(method));
  }
}

static ObjectFile compile(const Plan &plan, ArrayRef<Method *> methods) {
  Unit unit(plan);
  Backend backend(plan.code.efforts.at(methods.front()) != Effort::None);
  translate(unit, backend, methods);
  return backend.emit(unit.module,
                      [&](llvm::AsmPrinter &printer) { return newFrameTables(printer, unit); });
}

static ObjectFile writeData(const Plan &plan) {
  Unit unit(plan);
  Backend backend(false);
  backend.prepare(unit.module);
  return backend.emit(unit.module,
                      [&](llvm::AsmPrinter &printer) { return newImageWriter(printer, plan); });
}

std::vector<ObjectFile> generateObjects(const Plan &plan, unsigned jobs,
                                        function_ref<void(size_t)> onProgress) {
  std::vector<std::vector<Method *>> parts = partition(plan);
  std::vector<ObjectFile> objects(parts.size() + 1);
  std::atomic<size_t> done = 0;
  llvm::DefaultThreadPool pool(llvm::hardware_concurrency(jobs));
  pool.async([&] { objects.back() = writeData(plan); });
  for (size_t i = 0; i < parts.size(); ++i)
    pool.async([&, i] {
      objects[i] = compile(plan, parts[i]);
      onProgress(done += parts[i].size());
    });
  pool.wait();
  return objects;
}

void printLlvm(const Plan &plan, ArrayRef<Method *> methods, llvm::raw_ostream &out) {
  Unit unit(plan);
  unit.context.setDiscardValueNames(false);
  Backend backend(plan.optimizes);
  translate(unit, backend, methods);
  unit.module.print(out, nullptr);
}

} // namespace jaot::codegen
