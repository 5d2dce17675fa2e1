// All that code generation needs to know, beside the contents of the image. It is decided before
// any code is generated, so the code generator's threads only read.

#ifndef JAOT_CODEGEN_PLAN_H
#define JAOT_CODEGEN_PLAN_H

#include "codegen/Effort.h"
#include "codegen/Processor.h"
#include "image/Contents.h"
#include "model/ExportedFunction.h"

namespace jaot::codegen {

using image::Place;
using image::Region;

struct Plan : image::Contents {
  Plan(const Target &target, ArrayRef<Method *> roots, Heap &heap, const Reachability &reachability,
       ir::Library &library, opt::Level level, Processor processor);

  Method &helper(ir::Helper which) const { return *helpers[static_cast<size_t>(which)]; }

  /// Whether a null check may be left to a fault. A library leaves SIGSEGV to its host, and a
  /// debugger stops at it.
  bool catchesFaults() const {
    return !target.isAArch64() && !target.isLibrary() && target.debugLevel == DebugLevel::None;
  }

  /// The abi::MethodFlag bits.
  uint8_t flagsOf(const Method &method) const;
  /// For a method that abi::IsLinkable: its place in the class file.
  std::optional<uint16_t> linkableIndexOf(const Method &method) const;

  opt::Level level;
  llvm::DenseMap<const Method *, Effort> efforts;
  Processor processor;
  SmallVector<Method *, ir::helperCount> helpers;
  Field &initializedFlag;
  std::vector<ExportedFunction> exports;
  /// Python that gdb loads with the executable.
  std::string debuggerScript;
  /// Whether the program can ask for abi::MethodRecord::descriptor.
  bool readsDescriptors;
  /// Whether it can look for an abi::MonitorMark.
  bool marksMonitors;
};

/// Names come from users, so whatever LLVM or the linker would interpret is escaped.
std::string symbolOf(const Method &method);
/// That of the method's code, or of the thunk that selects in its place.
std::string symbolOf(const Method &method, bool selects);

} // namespace jaot::codegen

#endif
