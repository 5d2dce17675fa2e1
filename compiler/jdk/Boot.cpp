#include "jdk/Boot.h"

#include "jdk/ModulePath.h"
#include "llvm/Support/SaveAndRestore.h"

namespace jaot::jdk {

void requireInitialized(const World &world, Class &type) {
  if (!world.interpreter.initialize(type))
    failInstallation(type.name +
                     " cannot be initialised at build time: " + world.interpreter.whyRunTime(type));
}

llvm::Expected<Object &> boot(const World &world, StringRef mainModule,
                              ArrayRef<std::string> rootModules) {
  Program &program = world.program;
  Heap &heap = world.heap;
  Interpreter &interpreter = world.interpreter;
  defineModulePathNatives(world);
  llvm::SaveAndRestore booting(interpreter.isBooting, true);
  // The initialiser of this class stores zeros, which a JVM then overwrites.
  constexpr StringRef constants = "jdk/internal/misc/UnsafeConstants";
  requireInitialized(world, program.requireClass(constants));
  heap.setStatic(program.requireField(constants, "ADDRESS_SIZE0"), 8);
  heap.setStatic(program.requireField(constants, "PAGE_SIZE"), 4096);
  heap.setStatic(program.requireField(constants, "UNALIGNED_ACCESS"), true);
  // ReflectionFactory takes it for granted that AccessibleObject came first.
  for (StringRef name : {"java/lang/String", "java/lang/System", "java/lang/Class",
                         "java/lang/reflect/AccessibleObject"})
    requireInitialized(world, program.requireClass(name));

  llvm::Expected<Value> loader =
      interpreter.run(program.requireMethod("jaot/boot/Boot", "run"),
                      {&heap.intern(toModifiedUtf8(mainModule)),
                       &heap.intern(toModifiedUtf8(llvm::join(rootModules, ",")))});
  if (!loader && (!rootModules.empty() || !program.classPath().modulePath().empty()))
    return llvm::createStringError("the modules do not resolve: " + toString(loader.takeError()));
  if (!loader)
    failInstallation("it does not boot: " + toString(loader.takeError()));
  Value names = heap.getStatic(program.requireField("jaot/boot/BootLayer", "names"));
  program.classPath().admitModules(
      llvm::to_vector(llvm::split(program.save(heap.textOf(*names.asObject())), ',')));
  return *loader->asObject();
}

} // namespace jaot::jdk
