#include "driver/Listings.h"

#include "ir/Printer.h"
#include <map>

namespace jaot {

std::vector<Method *> selectMethods(ArrayRef<Method *> methods, StringRef prefix) {
  std::map<std::string, Method *> byName;
  for (Method *method : methods)
    if (std::string name = method->fullName(); name.starts_with(prefix))
      byName[name] = method;
  auto sorted = llvm::make_second_range(byName);
  return {sorted.begin(), sorted.end()};
}

void printReachable(Compilation &compilation, StringRef prefix, llvm::raw_ostream &out) {
  const Reachability &reachability = compilation.reachability;
  std::vector<std::string> lines;
  auto add = [&](StringRef label, const Twine &name) {
    if (name.str().starts_with(prefix))
      lines.push_back((label + " " + name).str());
  };
  llvm::DenseMap<const Class *, std::pair<size_t, uint64_t>> imageUse;
  for (Object *object : reachability.objects()) {
    ++imageUse[object->type].first;
    imageUse[object->type].second += object->size;
  }
  for (auto [type, use] : imageUse)
    add("image",
        type->name + ": " + Twine(use.first) + " objects, " + Twine(use.second) + " bytes");
  for (const Class &type : compilation.program.classes())
    if (reachability.isInstantiated(type))
      add("instantiated", type.name);
  for (Class *type : reachability.runTimeInitialized())
    add("run-time", type->name + ": " + compilation.interpreter.whyRunTime(*type));
  for (Method *method : reachability.methods())
    add("method", method->fullName());
  llvm::sort(lines);
  for (const std::string &line : lines)
    out << line << '\n';
}

void printIr(const Compilation &compilation, StringRef prefix, llvm::raw_ostream &out) {
  for (Method *method : selectMethods(compilation.reachability.methods(), prefix))
    print(compilation.reachability.function(*method), compilation.heap, out);
}

void printBranches(opt::WholeProgram &world, StringRef prefix, llvm::raw_ostream &out) {
  for (Method *method : selectMethods(world.reachability.methods(), prefix))
    if (world.profile.heatOf(*method) > 0) {
      ir::Function &function = world.reachability.function(*method);
      opt::simplify(function, world);
      opt::removeRedundantChecks(function);
      printCountedBranches(function, world.profile, out);
    }
}

} // namespace jaot
