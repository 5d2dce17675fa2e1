// The kind of file that a build makes, and the machine that it is for.

#ifndef JAOT_MODEL_TARGET_H
#define JAOT_MODEL_TARGET_H

#include "llvm/ADT/StringRef.h"
#include <cstdint>

namespace jaot {

enum class Architecture : uint8_t { X86_64, AArch64 };

enum class OutputKind : uint8_t { Executable, StaticExecutable, SharedLibrary };

enum class Collector : uint8_t { Generational, Boehm };

/// What -g describes. Variables need code that is not optimised.
enum class DebugLevel : uint8_t { None, Lines, Variables };

/// For tests: the methods that an open build leaves to the interpreter although it has reached
/// them.
struct InterpretedShare {
  unsigned percent = 0;
  uint64_t seed = 0;
  bool sparesJdk = false;
};

struct Target {
  bool isAArch64() const { return architecture == Architecture::AArch64; }
  bool isLibrary() const { return kind == OutputKind::SharedLibrary; }
  bool isStatic() const { return kind == OutputKind::StaticExecutable; }
  bool embedsJniLibraries() const { return isOpenWorld && obstacleToJniLibraries.empty(); }
  /// As Debian names its folders.
  llvm::StringRef triple() const { return isAArch64() ? "aarch64-linux-gnu" : "x86_64-linux-gnu"; }

  Architecture architecture = Architecture::X86_64;
  OutputKind kind = OutputKind::Executable;
  bool isPositionIndependent = false;
  DebugLevel debugLevel = DebugLevel::None;
  Collector collector = Collector::Generational;
  /// Whether the file carries bytecode and an interpreter. See docs/internals/open-world.md.
  bool isOpenWorld = false;
  /// Why it cannot load the JDK's own JNI libraries. Empty if it can.
  llvm::StringRef obstacleToJniLibraries;
  InterpretedShare interpretedShare;
  /// Only to measure what write barriers cost, and to test the mode that finds a missed one.
  bool omitsBarriers = false;
};

} // namespace jaot

#endif
