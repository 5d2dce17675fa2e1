#include "driver/Driver.h"

#include "abi/Settings.h"
#include "classpath/InputError.h"
#include "codegen/Codegen.h"
#include "driver/ArgumentFile.h"
#include "driver/Inputs.h"
#include "driver/Installation.h"
#include "driver/Listings.h"
#include "driver/MissingClasses.h"
#include "driver/NativeImage.h"
#include "driver/Outputs.h"
#include "driver/PassWatcher.h"
#include "driver/Training.h"
#include "driver/Why.h"
#include "jdk/JniLibraries.h"
#include "opt/Passes.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/Parallel.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/PrettyStackTrace.h"
#include <csignal>

namespace jaot {

using llvm::Error;

static llvm::Expected<Compilation &> analyse(ClassPath &classPath, Options &options,
                                             const opt::Profile &profile, Progress &progress) {
  progress.step("boot");
  options.target.obstacleToJniLibraries =
      jdk::obstacleToJniLibraries(options.target, classPath.jdkHome());
  for (bool isFirst = true;; isFirst = false) {
    // Freeing the whole program piece by piece would only delay the exit.
    auto &compilation = *new Compilation(classPath, options.target);
    llvm::BuryPointer(&compilation);
    if (Error error = compilation.boot(options))
      return error;
    if (isFirst)
      progress.step("analyse");
    if (Error error = compilation.analyse(options, profile.methodsThatRan()))
      return error;
    if (!compilation.mustOpen())
      return compilation;
    // An open build folds other branches of the support code, from the start.
    options.target.isOpenWorld = true;
    options.whyOpen = compilation.opening.reason();
    classPath.withdrawModules();
  }
}

static Error readBranchModel(opt::BranchModel &model) {
  constexpr StringRef name = "branch-model.txt";
  std::string text;
  if (Error error = readSupportFile(name).moveInto(text))
    return error;
  return model.read(std::move(text)) ? Error::success()
                                     : inputError(supportFolder() + "/" + name, "it is damaged");
}

static Error build(Options &options) {
  // What passes print would come in any order.
  llvm::parallel::strategy = llvm::hardware_concurrency(options.printedPass ? 1 : options.jobs);
  bool printsOnly = options.emit != Emit::Executable;
  Progress progress(options.quiet || printsOnly);

  progress.step("read");
  std::unique_ptr<ClassPath> classPath;
  if (Error error = openInputs(options).moveInto(classPath))
    return error;
  for (const std::string &warning : classPath->takeWarnings())
    progress.warn(warning);
  for (const std::string &option : options.runtimeOptions) {
    abi::Settings settings;
    settings.read(option);
    if (settings.obstacle)
      progress.warn("ignoring '" + option + "': " + settings.obstacle);
  }
  if (options.emit == Emit::Missing) {
    printMissingClasses(*classPath, options.only, llvm::outs());
    return Error::success();
  }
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

  llvm::Expected<Compilation &> analysed = analyse(*classPath, options, profile, progress);
  if (!analysed)
    return analysed.takeError();
  Compilation &compilation = *analysed;
  for (const std::string &warning : compilation.warnings())
    progress.warn(warning);
  std::unique_ptr<Chains> chains;
  if (!options.why.empty() || !options.reports.empty())
    chains =
        std::make_unique<Chains>(compilation.reachability, compilation.heap, compilation.start);
  if (!options.why.empty())
    if (Error error = printWhy(compilation, *chains, options.why, llvm::outs()))
      return error;
  if (options.emit == Emit::Nothing)
    return Error::success();
  if (options.emit == Emit::Reachable) {
    printReachable(compilation, options.only, llvm::outs());
    return Error::success();
  }

  progress.step("optimise");
  if (size_t edited = profile.bind(compilation.reachability.methods(),
                                   compilation.reachability.instantiatedSubtypes(
                                       compilation.program.requireClass("java/lang/Object"))))
    progress.warn("methods that have changed since the profile was made: " + llvm::Twine(edited));
  opt::WholeProgram world(compilation.roots, compilation.heap, compilation.interpreter,
                          compilation.reachability, compilation.library, profile);
  if (options.emit == Emit::Branches) {
    printBranches(world, options.only, llvm::outs());
    return Error::success();
  }
  if (options.level != opt::Level::QuickBuild)
    if (Error error = readBranchModel(world.branchModel))
      return error;
  opt::Instrumentation instrumentation;
  opt::optimize(world, options.level, options.instruments ? &instrumentation : nullptr,
                watchPasses(options, compilation.heap, llvm::outs()));
  if (options.emit == Emit::Ir) {
    if (!options.printedPass)
      printIr(compilation, options.only, llvm::outs());
    return Error::success();
  }

  codegen::Plan plan(options.target, compilation.roots, compilation.heap, compilation.reachability,
                     compilation.library, options.level, options.processor);
  plan.runtimeOptions = options.runtimeOptions;
  plan.takesLeadingOptions = options.takesLeadingOptions;
  plan.profileName = options.profileName;
  plan.exports = compilation.exports.functions;
  if (options.target.debugLevel == DebugLevel::Variables)
    if (Error error = readSupportFile("gdb_printers.py").moveInto(plan.debuggerScript))
      return error;
  if (options.instruments)
    plan.addCounters(instrumentation.profileText(), instrumentation.counterCount());
  if (options.emit == Emit::Llvm) {
    printLlvm(plan, selectMethods(plan.code.methods, options.only), llvm::outs());
    return Error::success();
  }
  return writeOutputs({options, toolchain, compilation, plan, chains.get()}, progress);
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

/// Gives the exit status.
static int report(Error failure) {
  int status = 0;
  llvm::handleAllErrors(std::move(failure), [&](const llvm::ErrorInfoBase &error) {
    llvm::errs() << "jaot: error: " << error.message() << '\n';
    status = 1;
  });
  return status;
}

static int run(llvm::Expected<std::optional<Options>> parsed) {
  if (!parsed || !*parsed)
    return report(parsed.takeError());
  Options &options = **parsed;
  if (options.trainingCommand.empty())
    return report(build(options));
  llvm::Expected<int> status = buildWithTraining(options, [](Options &each) {
    int own = report(build(each));
    llvm::outs().flush();
    return own;
  });
  return status ? *status : report(status.takeError());
}

int runDriver(int argc, char **argv) {
  ArrayRef<const char *> commandLine(argv, argv + argc);
  // LLVM's own entry for the arguments would show only if the main thread crashes.
  static std::string plea =
      "jaot: internal error. This is a fault in jaot. Please report it in the "
      "project's issue tracker, with the lines below, the output of 'jaot "
      "--version' and, if you can, the input. -O0 may avoid it.\nProgram arguments:";
  for (const char *argument : commandLine)
    plea.append(" ").append(argument);
  plea += '\n';
  llvm::setBugReportMsg(plea.c_str());
  llvm::EnablePrettyStackTrace();
  // LLVM takes a file that grows too large for a crash.
  std::signal(SIGXFSZ, SIG_IGN);
  return run(parse(commandLine));
}

} // namespace jaot
