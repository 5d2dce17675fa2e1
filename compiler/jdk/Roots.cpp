#include "jdk/Roots.h"

#include "jdk/Boot.h"

namespace jaot::jdk {

// The prefixes of the entries that only some outputs have.
constexpr StringRef mainEntry = "jaot_java_main", libraryEntries = "jaot_java_library_",
                    openWorldEntries = "jaot_java_open_";

static void addRoot(const World &world, Method &root, const char *reason,
                    std::vector<Method *> &roots) {
  requireInitialized(world, *root.owner);
  world.reachability.addMethod(root, reason);
  roots.push_back(&root);
}

static void addEntries(const World &world, Library &library, function_ref<bool(StringRef)> isWanted,
                       std::vector<Method *> &roots) {
  for (StringRef name : library.patches.entryClasses())
    for (Method *method : world.program.requireClass(name).methods)
      if (!method->cEntry.empty() && isWanted(method->cEntry))
        addRoot(world, *method, "the runtime calls it", roots);
}

void addRuntimeRoots(const World &world, Library &library, std::vector<Method *> &roots) {
  auto isWanted = [&](StringRef entry) {
    return entry != mainEntry && !entry.starts_with(libraryEntries) &&
           (world.isOpen() || !entry.starts_with(openWorldEntries));
  };
  addEntries(world, library, isWanted, roots);
  for (unsigned i = 0; i < ir::helperCount; ++i)
    addRoot(world, library.helper(static_cast<ir::Helper>(i)), "compiled code calls it", roots);
  world.reachability.addInstantiated(world.program.requireClass("[Ljava/lang/Object;"),
                                     "array classes that are made at run time copy it");
  for (StringRef strength : {"Soft", "Weak", "Final", "Phantom"})
    world.reachability.addObject(world.heap.mirror(world.program.requireClass(
                                     ("java/lang/ref/" + strength + "Reference").str())),
                                 "the readers of heap dumps look for it");
}

void addProgramRoots(const World &world, Library &library, const Target &target,
                     ArrayRef<ExportedFunction> exports, std::vector<Method *> &roots) {
  StringRef prefix = target.isLibrary() ? libraryEntries : mainEntry;
  addEntries(world, library, [&](StringRef entry) { return entry.starts_with(prefix); }, roots);
  for (const ExportedFunction &function : exports)
    addRoot(world, *function.stub, "the library exports it", roots);
}

} // namespace jaot::jdk
