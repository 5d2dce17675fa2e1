// The command line as plain fields.

#ifndef JAOT_DRIVER_OPTIONS_H
#define JAOT_DRIVER_OPTIONS_H

#include <cstdint>
#include <string>
#include <vector>

namespace jaot {

enum class Emit : uint8_t { Executable, Reachable, Ir, Llvm };

struct Options {
  /// The jar that names the main class, or empty.
  std::string jar;
  /// With wildcards expanded.
  std::vector<std::string> classPath;
  /// A binary name, or empty if `jar` gives it.
  std::string mainClass;
  std::string output;
  std::string jdk;
  Emit emit = Emit::Executable;
  /// With --emit, print only the methods whose name starts with this.
  std::string only;
  /// Print the chain of facts that makes this class or method reachable.
  std::string why;
  bool optimize = true;
  unsigned jobs = 0;
  bool quiet = false;
};

} // namespace jaot

#endif
