// Usage: jaot-initialize SEED MODULE...
// Tries to initialise each class of the JDK's modules at build time, in an order that the seed
// shuffles. Prints, sorted by name, whether each is early, with its constants that are null, or
// waits, with the reason.

#include "classpath/JdkLocator.h"
#include "driver/Compilation.h"
#include "driver/Installation.h"
#include "llvm/Support/BuryPointer.h"
#include <random>

using namespace jaot;

/// A constant that is null in only some orders was copied before it had been assigned.
static std::string nullConstantsOf(Class &type, Heap &heap) {
  std::string names;
  for (Field *field : type.fields)
    if (field->isStatic() && field->is(AccFinal) && field->kind == Kind::Reference &&
        !heap.getStatic(*field).asObject())
      names += (" " + field->name).str();
  return names;
}

int main(int argc, char **argv) {
  llvm::ExitOnError orExit("jaot-initialize: ");
  unsigned seed = 0;
  if (argc < 3 || StringRef(argv[1]).getAsInteger(10, seed))
    orExit(llvm::createStringError("usage: jaot-initialize SEED MODULE..."));
  std::unique_ptr<ClassPath> classPath =
      orExit(ClassPath::open(orExit(findJdk("")), supportFolder() + "/support.jar"));
  auto &compilation = *new Compilation(*classPath, Target());
  llvm::BuryPointer(&compilation);
  orExit(compilation.boot(Options()));

  std::vector<Class *> classes;
  for (StringRef module : ArrayRef<char *>(argv + 2, argv + argc))
    for (StringRef name : classNamesIn(classPath->listJdkModule(module)))
      if (Class *type = compilation.program.load(name).target)
        classes.push_back(type);
  std::vector<Class *> shuffled = classes;
  llvm::shuffle(shuffled.begin(), shuffled.end(), std::mt19937(seed));
  for (Class *type : shuffled)
    compilation.interpreter.initialize(*type);

  for (Class *type : classes)
    if (compilation.interpreter.stateOf(*type) == InitState::Initialized)
      llvm::outs() << type->name << "\tearly" << nullConstantsOf(*type, compilation.heap) << '\n';
    else
      llvm::outs() << type->name << "\twaits\t" << compilation.interpreter.whyRunTime(*type)
                   << '\n';
}
