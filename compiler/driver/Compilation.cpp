#include "driver/Compilation.h"

#include "driver/Inputs.h"
#include "driver/Installation.h"
#include "driver/MissingClasses.h"
#include "jdk/Boot.h"
#include "jdk/BuildTimeNatives.h"
#include "jdk/Finalizers.h"
#include "jdk/Gates.h"
#include "jdk/MainMethod.h"
#include "jdk/ModulePath.h"
#include "jdk/NativeMethods.h"
#include "jdk/PatchedCode.h"
#include "jdk/Roots.h"

namespace jaot {

using llvm::Error;

Compilation::Compilation(ClassPath &classPath, const Target &target)
    : target(target), program(classPath), pureCode([this](Method &method) {
        ir::build(method, heap, library, this->target.debugLevel);
      }) {
  program.verifiesAgainAtRunTime = target.isOpenWorld;
  // With no rules, the application's initialisers all wait for run time, where a debugger can step
  // through them.
  if (target.debugLevel != DebugLevel::Variables)
    interpreter.purityRules = &pureCode;
  jdk::defineBuildTimeNatives(world, target);
  jdk::patchReachableCode(world, library.patches);
  jdk::registerFinalizableObjects(world);
  jdk::watchGates(world);
}

Error Compilation::setMainClass(StringRef name) {
  llvm::Expected<Class &> type = jdk::bindMainMethod(program, name);
  if (!type)
    return type.takeError();
  mainClass = &*type;
  start = type->findMethod("<start>");
  return Error::success();
}

Error Compilation::boot(const Options &options) {
  bool hasMain = !target.isLibrary();
  bool hasModules = !options.modulePath.empty();
  // A wrong name is reported before the time of a boot is spent, unless the class may be in a
  // module, which only the boot makes visible.
  if (hasMain && !hasModules && !options.mainClass.empty())
    if (Error error = setMainClass(options.mainClass))
      return error;
  for (const std::string &glob : options.excludedResources)
    if (Error error = resources.exclude(glob))
      return error;

  llvm::Expected<Object &> loader =
      jdk::boot(world, StringRef(options.mainModule).split('/').first, rootModules(options));
  if (!loader)
    return loader.takeError();
  mirrors.setApplicationLoader(*loader);
  if (Error error = services.omitFromModules(options.omissions))
    return error;

  if (hasMain && (hasModules || !options.mainModule.empty())) {
    std::string name = options.mainClass;
    if (!options.mainModule.empty())
      if (Error error = jdk::findMainClassOf(world, options.mainModule).moveInto(name))
        return error;
    if (Error error = setMainClass(name))
      return error;
  }
  for (StringRef option : options.runtimeOptions)
    if (auto [key, name] = option.split('='); llvm::is_contained(
            {"-Dfile.encoding", "-Dstdin.encoding", "-Dstdout.encoding", "-Dstderr.encoding"}, key))
      // To java, a name that the JDK lacks is no error.
      llvm::consumeError(text.choose({}, name.str()));
  return text.choose(options.locales, options.charsets);
}

static Error inputErrors(const Program &program) {
  // A damaged jar can give an error for each of its classes, and the first few say enough.
  constexpr size_t maxErrors = 20;
  Error errors = Error::success();
  for (const std::string &message : program.errors().take_front(maxErrors))
    errors = llvm::joinErrors(std::move(errors), llvm::createStringError(message));
  return errors;
}

static void openGateFor(const World &world, SkippedLauncher launcher) {
  switch (launcher) {
  case SkippedLauncher::None:
    return;
  case SkippedLauncher::SpringWithProperties:
    jdk::openGate(world, "jaot/gates/Features.springLoaderProperties");
    [[fallthrough]];
  case SkippedLauncher::Spring:
    return jdk::openGate(world, "jaot/gates/Features.springLauncher");
  case SkippedLauncher::Quarkus:
    return jdk::openGate(world, "jaot/gates/Features.quarkusLauncher");
  }
}

Error Compilation::analyse(const Options &options, ArrayRef<std::string> profiled) {
  openGateFor(world, options.skippedLauncher);
  opening.start(options.reflect, mainClass);
  if (setsProperty(options, "java.system.class.loader"))
    opening.note(nullptr, "it has a system class loader of its own");
  std::vector<std::string> requested = rootModules(options);
  if (llvm::is_contained(requested, "jdk.management.agent"))
    opening.note(nullptr, "it has the agent for remote JMX");
  if (options.usesCache)
    cache = Cache::open();
  if (target.embedsJniLibraries())
    resources.ownLibjava = (supportFolder() + "/" + target.triple() + "/libjava.so").str();
  modules.request(requested);
  if (target.isOpenWorld)
    sideRoads.emplace(
        world, options.reflect == keep::ReflectMode::All ? nullptr : mainClass,
        [this, ran = llvm::StringSet<>(llvm::from_range, profiled)](const Method &method) {
          return (!ran.empty() && ran.contains(method.fullName())) ||
                 reflection.matchesKeepOption(method.owner->name);
        });
  jdk::addRuntimeRoots(world, library, roots);
  if (target.interpretedShare.percent != 0)
    reachability.findEssentials();
  if (target.isOpenWorld)
    predictor.start(mainClass, profiled);

  std::vector<std::string> keptPatterns = options.keptPatterns;
  if (target.isLibrary() && !options.mainClass.empty())
    keptPatterns.push_back(options.mainClass);
  if (Error error = reflection.steer(options.reflect, keptPatterns, options.nativeImage))
    return error;
  for (const std::string &request : options.exports)
    if (Error error = exports.add(request))
      return error;
  jdk::addProgramRoots(world, library, target, exports.functions, roots);
  reachability.run();
  return inputErrors(program);
}

std::vector<std::string> Compilation::warnings() {
  std::vector<std::string> all = program.classPath().takeWarnings();
  llvm::append_range(all, program.warnings());
  if (mainClass && mainClass->origin == Origin::Application)
    if (std::optional<std::string> missing = warnOfMissingClasses(program.classPath(), *mainClass))
      all.push_back(*missing);
  llvm::append_range(all, reflection.warnings());
  llvm::append_range(all, opening.warnings());
  llvm::append_range(all, jdk::warnOfMissingNatives(program, reachability, target));
  llvm::append_range(all, events.warnings());
  llvm::append_range(all, exports.warnings);
  return all;
}

} // namespace jaot
