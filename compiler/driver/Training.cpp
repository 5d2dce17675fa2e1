#include "driver/Training.h"

#include "link/OutputFile.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/raw_ostream.h"
#include <csignal>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace jaot {

using llvm::createStringError;
using llvm::Error;
namespace fs = llvm::sys::fs;

/// Ample for a server that the command has signalled, and has not waited for.
constexpr unsigned secondsForStragglers = 30;

constexpr int stoppingSignals[] = {SIGINT, SIGTERM, SIGHUP};
static volatile pid_t runningChild;

/// This process outlives the signal, so that it can tidy up. A terminal's SIGINT reaches the child
/// by itself.
static void passOn(int number) {
  if (runningChild > 0 && number != SIGINT)
    kill(runningChild, number);
}

/// Gives the status as a shell would. A build leaves state behind, so each has a process.
static int runInChild(llvm::function_ref<int()> work) {
  pid_t child = fork();
  if (child == 0) {
    for (int number : stoppingSignals)
      std::signal(number, SIG_DFL);
    _exit(work());
  }
  runningChild = child;
  int status = 0;
  bool hasEnded = child > 0 && waitpid(child, &status, 0) == child;
  runningChild = 0;
  return !hasEnded ? 1 : WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static bool awaitStragglers() {
  constexpr unsigned pollsPerSecond = 100;
  for (unsigned polls = 0; polls < secondsForStragglers * pollsPerSecond;) {
    pid_t ended = waitpid(-1, nullptr, WNOHANG);
    if (ended < 0)
      return true;
    if (ended == 0 && ++polls)
      usleep(1'000'000 / pollsPerSecond);
  }
  return false;
}

static Error runCommand(const std::string &command) {
  // What the command leaves running becomes this process's child, which it can wait for.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  int status = runInChild([&] {
    unsetenv("JAOT_PROFILE");
    execl("/bin/sh", "sh", "-c", "--", command.c_str(), nullptr);
    return 127;
  });
  if (!awaitStragglers())
    llvm::errs() << "jaot: warning: --train: a process that the command started is still running, "
                    "and writes no profile until it ends\n";
  // A shell passes on the status of a server that was stopped.
  if (status != 0 && status != 128 + SIGTERM)
    return createStringError("--train: the command failed with status " + llvm::Twine(status));
  return Error::success();
}

static Error findProfiles(const llvm::Twine &folder, Options &options) {
  std::vector<std::string> found;
  std::error_code error;
  for (fs::directory_iterator it(folder, error), end; !error && it != end; it.increment(error))
    if (it->path().ends_with(".profile"))
      found.push_back(it->path());
  if (found.empty())
    return createStringError("--train: the command left no profile; it must run " + options.output +
                             " to its end, or stop it with SIGTERM");
  llvm::append_range(options.profiles, found);
  return Error::success();
}

static Options instrumented(Options options, const std::string &folder) {
  options.level = opt::Level::QuickBuild;
  options.instruments = true;
  options.profileName = folder + "/";
  options.runtimeOptions.push_back("-Djaot.profileInterpreter=" + options.profileName);
  options.reports.clear();
  options.why.clear();
  return options;
}

llvm::Expected<int> buildWithTraining(Options options, llvm::function_ref<int(Options &)> build) {
  if (Error error = checkOutput(options.output))
    return error;
  llvm::SmallString<256> scratch(options.output + ".training");
  std::error_code problem = fs::make_absolute(scratch);
  if (!problem)
    problem = fs::createUniqueDirectory(scratch.str().str(), scratch);
  if (problem)
    return llvm::createFileError(options.output, problem);
  for (int number : stoppingSignals)
    std::signal(number, passOn);
  std::string folder(scratch), earlier = folder + "/earlier";
  // This fails if there is no earlier output, and then so does the way back.
  std::ignore = fs::rename(options.output, earlier);
  int status = 1;
  llvm::scope_exit tidy([&] {
    if (status != 0) {
      std::ignore = fs::remove(options.output);
      std::ignore = fs::rename(earlier, options.output);
    }
    std::ignore = fs::remove_directories(folder);
  });

  Options first = instrumented(options, folder);
  if (int failure = runInChild([&] { return build(first); }))
    return failure;
  if (!options.quiet)
    llvm::errs() << "training with: " << options.trainingCommand << '\n';
  if (Error error = runCommand(options.trainingCommand))
    return error;
  if (Error error = findProfiles(folder, options))
    return error;
  return status = runInChild([&] { return build(options); });
}

} // namespace jaot
