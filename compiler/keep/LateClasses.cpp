#include "keep/LateClasses.h"

namespace jaot::keep {

void interpretUsersOfLateClasses(const World &world, ir::Library &library, NameTable &names,
                                 const Opening &opening) {
  world.events.beforeEnd([world, &library, &names, &opening] {
    if (!world.isOpen() || !opening.definesClasses())
      return;
    // A Lookup defines classes only in its own package. A missing dependency has other packages.
    auto packageOf = [](StringRef name) { return name.take_front(name.rfind('/') + 1); };
    llvm::StringSet<> packages;
    for (StringRef name : names.classPathNamesWith(""))
      packages.insert(packageOf(name));
    Method &thrower = library.helper(ir::Helper::ThrowNoClassDef);
    for (Method *method : world.reachability.methods())
      if (method->owner->origin == Origin::Application)
        for (ir::Block *block : world.reachability.function(*method).blocks)
          for (ir::Instruction *each : block->instructions)
            if (calleeOf(*each) == &thrower && packages.contains(packageOf(world.heap.textOf(
                                                   *each->operand(0)->constantObject()))))
              world.reachability.withhold(*method);
  });
}

} // namespace jaot::keep
