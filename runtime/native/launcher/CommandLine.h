// Gathers the options of the runtime from all their sources.

#ifndef JAOT_LAUNCHER_COMMANDLINE_H
#define JAOT_LAUNCHER_COMMANDLINE_H

#include "abi/Settings.h"
#include "launcher/Words.h"

namespace jaot {

struct CommandLine {
  /// Fills `settings`. A bad option ends the process.
  CommandLine(int argc, char **argv);
  /// For a library, with the options of JNI_CreateJavaVM.
  explicit CommandLine(const Words &options);

  /// The executable, the options from weakest to strongest, then the arguments of the program.
  Words words;
  int firstArgument;

private:
  void readDefaults(const char *executable);
  void readOverrides();
  /// Returns the index of the program's first argument.
  int readLeadingOptions(int argc, char **argv);
  /// Takes the syntax of `java`. The program's arguments then start with the class path and the
  /// main class, which is empty after -jar.
  void readAsJavaLauncher(int argc, char **argv);
  void readVariable(const char *name);
  void readOptions(const Words &options, const char *source);
  abi::OptionKind read(const char *option, const char *source);

  bool takesAmbiguousOptions = false;
  /// Whether options may also follow the first argument of the program.
  bool takesLaterOptions = false;
};

} // namespace jaot

#endif
