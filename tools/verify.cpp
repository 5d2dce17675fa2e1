// Usage: jaot-verify [MODULE | JAR | FOLDER]...
// Prints what loading and verifying gives for each class, as tools/trust/Verdicts.java does with
// a JVM. A module is one of the JDK, and "jdk" stands for all of them.

#include "NoHooks.h"
#include "classpath/JdkLocator.h"
#include "driver/Installation.h"
#include "llvm/Support/FileSystem.h"

using namespace jaot;

namespace {

void printVerdict(Program &program, StringRef name) {
  size_t errorsBefore = program.errors().size();
  Resolved<Class> type = program.load(toModifiedUtf8(name));
  const LinkError *error = !type                                 ? type.error
                           : type->origin == Origin::Application ? program.verify(*type)
                                                                 : program.verifyOwnCode(*type);
  llvm::outs() << name << '\t';
  if (program.errors().size() > errorsBefore)
    llvm::outs() << "ClassFormatError\t" << program.errors().back() << '\n';
  else if (error)
    llvm::outs() << error->className.rsplit('/').second << '\t' << error->message << '\n';
  else
    llvm::outs() << "ok\t\n";
}

} // namespace

int main(int argc, char **argv) {
  llvm::ExitOnError orExit("jaot-verify: ");
  std::unique_ptr<ClassPath> classPath =
      orExit(ClassPath::open(orExit(findJdk("")), supportFolder() + "/support.jar"));
  std::vector<std::string> files;
  for (StringRef input : ArrayRef<char *>(argv + 1, argv + argc)) {
    if (llvm::sys::fs::exists(input))
      orExit(classPath->add(input));
    else
      for (const std::string &module : classPath->jdkModulesWith([](StringRef) { return true; }))
        if (input == "jdk" || input == module)
          llvm::append_range(files, classPath->listJdkModule(module));
  }
  llvm::append_range(files, classPath->listApplication());
  NoHooks hooks;
  Program program(*classPath);
  program.setHooks(hooks);
  for (StringRef name : files)
    if (name.consume_back(".class") && !name.starts_with("META-INF/") && name != "module-info")
      printVerdict(program, name);
}
