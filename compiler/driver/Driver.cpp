#include "driver/Driver.h"

#include "codegen/Codegen.h"
#include "driver/ArgumentFile.h"
#include "driver/Inputs.h"
#include "driver/Installation.h"
#include "driver/Listings.h"
#include "driver/NativeImage.h"
#include "driver/Outputs.h"
#include "driver/PassWatcher.h"
#include "opt/Passes.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/PrettyStackTrace.h"
#include <csignal>

namespace jaot {

using llvm::Error;

static Error inputErrors(const Program &program) {
  constexpr size_t maxErrors = 20;
  Error errors = Error::success();
  for (const std::string &message : program.errors().take_front(maxErrors))
    errors = llvm::joinErrors(std::move(errors), llvm::createStringError(message));
  return errors;
}

static Error boot(jdk::Jdk &jdk, Options &options) {
  if (options.target.isLibrary() && !options.mainClass.empty())
    options.keptPatterns.push_back(options.mainClass);
  else if (!options.mainClass.empty() && options.modulePath.empty())
    if (Error error = jdk.setMainClass(options.mainClass))
      return error;
  for (const std::string &glob : options.excludedResources)
    if (Error error = jdk.excludeResources(glob))
      return error;
  if (Error error = jdk.boot(rootModules(options)))
    return error;
  // The class may be in a module, which is visible only now.
  if (!options.target.isLibrary() && (!options.modulePath.empty() || !options.mainModule.empty()))
    if (Error error = options.mainModule.empty() ? jdk.setMainClass(options.mainClass)
                                                 : jdk.setMainModule(options.mainModule))
      return error;
  return jdk.chooseText(options.locales, options.charsets);
}

/// Gives the roots. After this, no class is loaded and no object enters the image.
static llvm::Expected<std::vector<Method *>> analyse(jdk::Jdk &jdk, ClassPath &classPath,
                                                     const Options &options) {
  if (Error error = jdk.steerReflection(options.reflect, options.keptPatterns, options.nativeImage))
    return error;
  for (const std::string &request : options.exports)
    if (Error error = jdk.exports.add(request))
      return error;
  auto containers = classPath.containers().drop_front(options.isImage);
  if (options.target.isLibrary() && options.reflect != jdk::ReflectMode::Declared &&
      !containers.empty())
    jdk.openToHost(*containers.front());
  std::vector<Method *> roots = jdk.addRoots();
  jdk.reachability.run();
  if (Error error = inputErrors(jdk.program))
    return error;
  return roots;
}

static Error build(Options &options) {
  bool printsOnly = options.emit != Emit::Executable;
  Progress progress(options.quiet || printsOnly);

  progress.step("read");
  std::unique_ptr<ClassPath> classPath;
  if (Error error = openInputs(options).moveInto(classPath))
    return error;
  for (const std::string &warning : classPath->takeWarnings())
    progress.warn(warning);
  Toolchain toolchain;
  if (!printsOnly) {
    if (Error error = checkOutputs(options))
      return error;
    if (Error error =
            Toolchain::find(options.target, supportFolder(), options.sysroot).moveInto(toolchain))
      return error;
  }
  opt::Profile profile;
  for (const std::string &path : options.profiles)
    if (Error error = profile.read(path))
      return error;

  progress.step("boot");
  // Freeing the whole program piece by piece would only delay the exit.
  auto &jdk = *new jdk::Jdk(*classPath, options.target);
  llvm::BuryPointer(&jdk);
  if (Error error = boot(jdk, options))
    return error;

  progress.step("analyse");
  std::vector<Method *> roots;
  if (Error error = analyse(jdk, *classPath, options).moveInto(roots))
    return error;
  for (const std::string &warning : classPath->takeWarnings())
    progress.warn(warning);
  for (const std::string &warning : jdk.program.warnings())
    progress.warn(warning);
  for (const std::string &warning : jdk.warnings())
    progress.warn(warning);
  for (const std::string &warning : jdk.exports.warnings)
    progress.warn(warning);
  std::unique_ptr<Chains> chains;
  if (!options.why.empty() || !options.reports.empty())
    chains = std::make_unique<Chains>(jdk.reachability, jdk.heap, jdk.start);
  if (!options.why.empty())
    if (Error error = printWhy(jdk, *chains, options.why, llvm::outs()))
      return error;
  if (options.emit == Emit::Reachable) {
    printReachable(jdk, options.only, llvm::outs());
    return Error::success();
  }

  progress.step("optimise");
  if (size_t edited = profile.bind(
          jdk.reachability.methods(),
          jdk.reachability.instantiatedSubtypes(jdk.program.requireClass("java/lang/Object"))))
    progress.warn("methods that have changed since the profile was made: " + llvm::Twine(edited));
  opt::ClosedWorld world(roots, jdk.heap, jdk.interpreter, jdk.reachability, jdk, profile);
  opt::Instrumentation instrumentation;
  opt::optimize(world, options.level, options.instruments ? &instrumentation : nullptr,
                watchPasses(options, jdk.heap, llvm::outs()));
  if (options.emit == Emit::Ir) {
    if (!options.printedPass)
      printIr(jdk, options.only, llvm::outs());
    return Error::success();
  }

  codegen::Plan plan(roots, jdk.heap, jdk.reachability, jdk, options.level, options.processor);
  plan.runtimeOptions = options.runtimeOptions;
  plan.takesLeadingOptions = options.takesLeadingOptions;
  plan.profileName = options.profileName;
  plan.exports = jdk.exports.functions;
  if (options.target.debugLevel == DebugLevel::Variables)
    if (Error error = readSupportFile("gdb_printers.py").moveInto(plan.debuggerScript))
      return error;
  if (options.instruments)
    plan.addCounters(instrumentation.profileText(), instrumentation.counterCount());
  if (options.emit == Emit::Llvm) {
    printLlvm(plan, selectMethods(plan.code.methods, options.only), llvm::outs());
    return Error::success();
  }
  return writeOutputs({options, toolchain, jdk, plan, chains.get()}, progress);
}

static llvm::Expected<std::optional<Options>> parse(ArrayRef<const char *> commandLine) {
  bool standsIn = llvm::sys::path::filename(commandLine.front()) == "native-image";
  std::vector<std::string> words;
  if (Error error =
          expandArgumentFiles(commandLine.drop_front(),
                              standsIn ? ArgumentSyntax::NativeImage : ArgumentSyntax::Java)
              .moveInto(words))
    return error;
  return standsIn ? parseNativeImageOptions(words) : parseOptions(words);
}

static int run(llvm::Expected<std::optional<Options>> parsed) {
  std::optional<Options> options;
  Error failure = std::move(parsed).moveInto(options);
  if (!failure && options)
    failure = build(*options);
  int status = 0;
  llvm::handleAllErrors(std::move(failure), [&](const llvm::ErrorInfoBase &error) {
    llvm::errs() << "jaot: error: " << error.message() << '\n';
    status = 1;
  });
  return status;
}

int runDriver(int argc, char **argv) {
  ArrayRef<const char *> commandLine(argv, argv + argc);
  llvm::setBugReportMsg("jaot: internal error. This is a fault in jaot. Please report it in the "
                        "project's issue tracker, with the lines below, the output of 'jaot "
                        "--version' and, if you can, the input. -O0 may avoid it.\n");
  llvm::PrettyStackTraceProgram arguments(argc, argv);
  // LLVM takes a file that grows too large for a crash.
  std::signal(SIGXFSZ, SIG_IGN);
  return run(parse(commandLine));
}

} // namespace jaot
