#include "driver/Driver.h"

#include "classpath/JdkLocator.h"
#include "classpath/Manifest.h"
#include "codegen/Codegen.h"
#include "driver/Listings.h"
#include "driver/Options.h"
#include "driver/Progress.h"
#include "driver/TimeReport.h"
#include "jdk/Jdk.h"
#include "link/Linker.h"
#include "opt/Passes.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace jaot {

using llvm::Error;

/// A file in lib/jaot beside the folder of the executable.
static std::string installedFile(StringRef name) {
  // Asked once, since an upgrade may replace the executable during a build.
  static const std::string executable = llvm::sys::fs::getMainExecutable("jaot", nullptr);
  llvm::SmallString<256> path(executable);
  llvm::sys::path::remove_filename(path);
  llvm::sys::path::remove_filename(path);
  llvm::sys::path::append(path, "lib", "jaot", name);
  return std::string(path);
}

/// Also takes the main class and the runtime options that a jar names.
static llvm::Expected<std::unique_ptr<ClassPath>> openInputs(Options &options) {
  llvm::Expected<std::string> jdk = findJdk(options.jdk);
  if (!jdk)
    return jdk.takeError();
  if (!options.jar.empty()) {
    llvm::Expected<Launch> launch = readLaunch(options.jar);
    if (!launch)
      return launch.takeError();
    options.mainClass = launch->mainClass;
    llvm::append_range(options.runtimeOptions, launch->options);
    options.classPath = {options.jar};
  }
  llvm::Expected<std::unique_ptr<ClassPath>> classPath =
      ClassPath::open(*jdk, installedFile("support.jar"));
  if (!classPath)
    return classPath;
  for (const std::string &entry : options.classPath)
    if (Error error = (*classPath)->add(entry))
      return error;
  return classPath;
}

static Error inputErrors(const Program &program) {
  constexpr size_t maxErrors = 20;
  Error errors = Error::success();
  for (const std::string &message : program.errors().take_front(maxErrors))
    errors = llvm::joinErrors(std::move(errors), llvm::createStringError(message));
  return errors;
}

static Error writeExecutable(const Options &options, const codegen::Plan &plan,
                             Progress &progress) {
  progress.step("compile");
  size_t methods = plan.code.methods.size();
  codegen::Output output = generateObjects(plan, options.jobs, options.usesCache,
                                           [&](size_t done) { progress.advance(done, methods); });

  progress.step("link");
  std::vector<StringRef> contents;
  contents.reserve(output.objects.size());
  for (const codegen::ObjectFile &object : output.objects)
    contents.emplace_back(object.data(), object.size());
  if (Error error = linkExecutable(contents, installedFile("libjaot-runtime.a"), options.output))
    return error;
  uint64_t size = 0;
  if (std::error_code code = llvm::sys::fs::file_size(options.output, size))
    return llvm::createFileError(options.output, code);
  progress.finish(options.output, plan.layout.classes.size(), methods, size);
  if (options.reportsTime)
    printTimeReport(progress.steps(), plan, output, llvm::errs());
  return Error::success();
}

static Error build(Options &options) {
  bool printsOnly = options.emit != Emit::Executable;
  Progress progress(options.quiet || printsOnly);

  progress.step("read");
  std::unique_ptr<ClassPath> classPath;
  if (Error error = openInputs(options).moveInto(classPath))
    return error;
  if (!printsOnly)
    if (Error error = checkOutput(options.output))
      return error;
  opt::Profile profile;
  for (const std::string &path : options.profiles)
    if (Error error = profile.read(path))
      return error;
  // Freeing the whole program piece by piece would only delay the exit.
  auto &jdk = *new jdk::Jdk(*classPath);
  llvm::BuryPointer(&jdk);
  if (Error error = jdk.setMainClass(options.mainClass))
    return error;
  for (const std::string &glob : options.excludedResources)
    if (Error error = jdk.excludeResources(glob))
      return error;

  progress.step("boot");
  jdk.boot();
  if (Error error = jdk.chooseText(options.locales, options.charsets))
    return error;

  progress.step("analyse");
  if (Error error = jdk.steerReflection(options.reflect, options.keptPatterns))
    return error;
  std::vector<Method *> roots = jdk.addRoots();
  jdk.reachability.run();
  // From here on, no class is loaded and no object enters the image.
  if (Error error = inputErrors(jdk.program))
    return error;
  for (const std::string &warning : jdk.warnings())
    progress.warn(warning);
  if (!options.why.empty())
    if (Error error = printWhy(jdk, options.why, llvm::outs()))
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
  opt::optimize(world, options.level, options.instruments ? &instrumentation : nullptr);
  if (options.emit == Emit::Ir) {
    printIr(jdk, options.only, llvm::outs());
    return Error::success();
  }

  codegen::Plan plan(roots, jdk.heap, jdk.reachability, jdk, options.level, options.processor);
  plan.runtimeOptions = options.runtimeOptions;
  plan.takesLeadingOptions = options.takesLeadingOptions;
  if (options.instruments)
    plan.addCounters(instrumentation.profileText(), instrumentation.counterCount());
  if (options.emit == Emit::Llvm) {
    printLlvm(plan, selectMethods(plan.code.methods, options.only), llvm::outs());
    return Error::success();
  }
  return writeExecutable(options, plan, progress);
}

static Error run(ArrayRef<const char *> commandLine) {
  std::optional<Options> options;
  if (Error error = parseOptions(commandLine).moveInto(options))
    return error;
  return options ? build(*options) : Error::success();
}

int runDriver(int argc, char **argv) {
  int status = 0;
  llvm::handleAllErrors(run({argv, argv + argc}), [&](const llvm::ErrorInfoBase &error) {
    llvm::errs() << "jaot: error: " << error.message() << '\n';
    status = 1;
  });
  return status;
}

} // namespace jaot
