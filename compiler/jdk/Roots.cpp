#include "jdk/Roots.h"

#include "jdk/Boot.h"

namespace jaot::jdk {

std::vector<Method *> addRoots(const World &world, Library &library, const Target &target,
                               ArrayRef<ExportedFunction> exports) {
  std::vector<Method *> roots;
  auto add = [&](Method &root, const char *reason) {
    requireInitialized(world, *root.owner);
    world.reachability.addMethod(root, reason);
    roots.push_back(&root);
  };
  StringRef otherKindOfOutput = target.isLibrary() ? "jaot_java_main" : "jaot_java_library_";
  for (StringRef name : library.patches.entryClasses())
    for (Method *method : world.program.requireClass(name).methods)
      if (!method->cEntry.empty() && !method->cEntry.starts_with(otherKindOfOutput))
        add(*method, "the runtime calls it");
  for (unsigned i = 0; i < ir::helperCount; ++i) {
    Method &helper = library.helper(static_cast<ir::Helper>(i));
    add(helper, "compiled code calls it");
  }
  for (const ExportedFunction &function : exports)
    add(*function.stub, "the library exports it");
  world.reachability.addInstantiated(world.program.requireClass("[Ljava/lang/Object;"),
                                     "array classes that are made at run time copy it");
  return roots;
}

} // namespace jaot::jdk
