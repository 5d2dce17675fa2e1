#include "keep/LateClasses.h"

namespace jaot::keep {

static StringRef folderOf(StringRef name) { return name.take_front(name.rfind('/') + 1); }

static bool canReturn(const ir::Function &function) {
  return llvm::any_of(function.blocks,
                      [](ir::Block *block) { return block->terminator()->op == ir::Op::Return; });
}

void interpretUsersOfLateClasses(const World &world, ir::Library &library, NameTable &names,
                                 const Opening &opening, Class *const &mainClass) {
  world.events.beforeEnd([world, &library, &names, &opening, &mainClass] {
    if (!world.isOpen() || !opening.definesClasses())
      return;
    llvm::StringSet<> folders;
    for (StringRef name : names.classPathNamesWith(""))
      folders.insert(folderOf(name));
    // What is left is a library's branch for an optional dependency, in a method that may be busy.
    auto mayGet = [&](const Method &user, StringRef missing) {
      return folders.contains(folderOf(missing)) || !canReturn(world.reachability.function(user)) ||
             (mainClass && user.owner->name.starts_with(folderOf(mainClass->name)) &&
              user.owner->container == mainClass->container);
    };
    Method &thrower = library.helper(ir::Helper::ThrowNoClassDef);
    for (Method *method : world.reachability.methods())
      if (method->owner->origin == Origin::Application)
        for (ir::Block *block : world.reachability.function(*method).blocks)
          for (ir::Instruction *each : block->instructions)
            if (calleeOf(*each) == &thrower &&
                mayGet(*method, world.heap.textOf(*each->operand(0)->constantObject())))
              world.reachability.withhold(*method);
  });
}

} // namespace jaot::keep
