#include "codegen/Codegen.h"

#include "classpath/Cache.h"
#include "codegen/Backend.h"
#include "codegen/Barriers.h"
#include "codegen/DebugTypes.h"
#include "codegen/ExportThunks.h"
#include "codegen/FrameTables.h"
#include "codegen/ImageWriter.h"
#include "codegen/ImplicitChecks.h"
#include "codegen/Lowering.h"
#include "ir/Graph.h"
#include "model/WorkingOn.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Object/ELF.h"
#include "llvm/Support/ThreadPool.h"
#include "llvm/Support/xxhash.h"
#include <atomic>
#include <map>

namespace jaot::codegen {

namespace {

/// The methods of one module.
struct Part {
  Effort effort;
  std::vector<Method *> methods = {};
  /// In IR instructions.
  size_t size = 0;
};

} // namespace

/// Enough to repay the set-up of a module, and few enough to share among cores. A module has on
/// average twice this size.
constexpr size_t minModuleSize = 2000;

/// Each effort has modules of its own, which also keeps rarely run code off the pages that start-up
/// touches. A hash of a method's name decides whether a module ends with it, so an edit moves few
/// borders.
static std::vector<Part> partition(const Plan &plan) {
  std::map<std::pair<Effort, bool>, std::vector<Method *>, std::greater<>> groups;
  for (Method *method : plan.code.methods)
    groups[{plan.efforts.at(method), !plan.code.addressed.contains(method)}].push_back(method);
  std::vector<Part> parts;
  for (const auto &[group, methods] : groups) {
    bool isOpen = false;
    for (Method *method : methods) {
      Part &part = isOpen ? parts.back() : parts.emplace_back(Part{group.first});
      size_t size = ir::countInstructions(plan.reachability.function(*method));
      part.methods.push_back(method);
      part.size += size;
      isOpen = part.size < minModuleSize ||
               llvm::xxh3_64bits(method->fullName()) % minModuleSize >= size;
    }
  }
  return parts;
}

static void lowerAll(Unit &unit, const Backend &backend, ArrayRef<Method *> methods) {
  backend.prepare(unit.module);
  for (Method *method : methods) {
    WorkingOn note("lowering", *method);
    lower(unit, unit.plan.reachability.function(*method));
  }
  if (unit.debugInfo)
    unit.debugInfo->finish();
}

static void optimizeAll(Unit &unit, Backend &backend, ArrayRef<Method *> methods) {
  const llvm::Function &thrower = unit.functionFor(unit.plan.helper(ir::Helper::ThrowNullPointer));
  for (Method *method : methods) {
    WorkingOn note("compiling", *method);
    Effort effort = unit.plan.efforts.at(method);
    backend.optimize(unit.functionFor(*method), effort);
    if (!unit.plan.target.omitsBarriers)
      addBarriers(unit.functionFor(*method), effort);
    // A fault takes microseconds, so busy code keeps its branches.
    if (effort <= Effort::Quick && unit.plan.catchesFaults())
      makeNullChecksImplicit(unit.functionFor(*method), thrower);
  }
}

/// The runtime has tables of its own, and debuggers and profilers can follow the frame pointers.
static void excludeDwarfFrames(ObjectFile &object) {
  using Elf = llvm::object::ELF64LEFile;
  Elf file = llvm::cantFail(Elf::create({object.data(), object.size()}));
  for (const Elf::Elf_Shdr &section : llvm::cantFail(file.sections()))
    if (StringRef name = llvm::cantFail(file.getSectionName(section));
        name.ends_with(".eh_frame") || name.ends_with(".gcc_except_table"))
      const_cast<Elf::Elf_Shdr &>(section).sh_flags |= llvm::ELF::SHF_EXCLUDE;
}

static ObjectFile compile(const Plan &plan, const Part &part, const std::optional<Cache> &cache,
                          std::atomic<size_t> &hits) {
  Unit unit(plan);
  Backend backend(plan, part.effort);
  lowerAll(unit, backend, part.methods);
  std::string key;
  std::optional<ObjectFile> object;
  if (cache) {
    std::string inputs = llvm::utostr(static_cast<unsigned>(part.effort));
    llvm::raw_string_ostream stream(inputs);
    unit.printInputs(stream);
    key = cache->keyFor(inputs);
    object = cache->load(key);
    hits += object.has_value();
  }
  if (!object) {
    optimizeAll(unit, backend, part.methods);
    object = backend.emit(unit.module, [&](llvm::AsmPrinter &printer) {
      return newFrameTables(printer, unit, backend.livePlaces);
    });
    if (plan.target.debugLevel == DebugLevel::None)
      excludeDwarfFrames(*object);
    if (cache)
      cache->store(key, *object);
  }
  resolveImports(*object, unit.imports);
  return std::move(*object);
}

static ObjectFile writeData(const Plan &plan) {
  Unit unit(plan);
  Backend backend(plan, Effort::None);
  backend.prepare(unit.module);
  for (const ExportedFunction &exported : plan.exports)
    defineThunk(unit, exported);
  return backend.emit(unit.module,
                      [&](llvm::AsmPrinter &printer) { return newImageWriter(printer, plan); });
}

static ObjectFile writeDebugTypes(const Plan &plan) {
  Unit unit(plan);
  Backend backend(plan, Effort::None);
  backend.prepare(unit.module);
  describeProgram(unit.module, plan);
  return backend.emit(unit.module, nullptr);
}

Output generateObjects(const Plan &plan, unsigned jobs, bool usesCache,
                       function_ref<void(size_t)> onProgress) {
  std::optional<Cache> cache = usesCache ? Cache::open() : std::nullopt;
  std::vector<Part> parts = partition(plan);
  bool describesTypes = plan.target.debugLevel != DebugLevel::None;
  std::vector<ObjectFile> objects(parts.size() + 1 + describesTypes);
  std::atomic<size_t> done = 0;
  std::atomic<size_t> hits = 0;
  llvm::DefaultThreadPool pool(llvm::hardware_concurrency(jobs));
  pool.async([&] { objects[parts.size()] = writeData(plan); });
  if (describesTypes)
    pool.async([&] { objects.back() = writeDebugTypes(plan); });
  for (size_t i = 0; i < parts.size(); ++i)
    pool.async([&, i] {
      objects[i] = compile(plan, parts[i], cache, hits);
      onProgress(done += parts[i].methods.size());
    });
  pool.wait();
  if (cache && hits != parts.size())
    cache->prune();
  Output output{std::move(objects), {}, parts.size(), hits};
  for (const Part &part : parts) {
    output.work[part.effort].first += part.methods.size();
    output.work[part.effort].second += part.size;
  }
  return output;
}

void printLlvm(const Plan &plan, ArrayRef<Method *> methods, llvm::raw_ostream &out) {
  Unit unit(plan);
  unit.context.setDiscardValueNames(false);
  Backend backend(plan, plan.level == opt::Level::QuickBuild ? Effort::None : Effort::Full);
  lowerAll(unit, backend, methods);
  optimizeAll(unit, backend, methods);
  unit.module.print(out, nullptr);
}

} // namespace jaot::codegen
