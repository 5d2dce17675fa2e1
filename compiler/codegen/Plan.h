// Decides, before any code is generated, which methods are compiled and where all data lies. The
// code generator's threads then only read.

#ifndef JAOT_CODEGEN_PLAN_H
#define JAOT_CODEGEN_PLAN_H

#include "codegen/Effort.h"
#include "codegen/Processor.h"
#include "model/ExportedFunction.h"

namespace jaot::codegen {

/// The methods that are still called after inlining.
struct LiveCode {
  LiveCode(ArrayRef<Method *> roots, Heap &heap, const Reachability &reachability,
           opt::Level level);

  /// Sorted by name.
  std::vector<Method *> methods;
  llvm::DenseMap<const Method *, Effort> efforts;
  /// Those whose address is in an object, as that of a stub for reflection is. Few of them run.
  llvm::DenseSet<const Method *> addressed;
  /// For each method that a virtual call names, what each possible receiver selects.
  llvm::MapVector<Method *, llvm::DenseMap<const Class *, Method *>> selections;
};

/// The blocks of data, each with one symbol.
enum class Region : uint8_t {
  /// Immortal objects whose references can change, which the collector scans.
  Roots,
  /// Objects that can become garbage, as an abi::MortalArea. No code names them.
  Mortal,
  /// The other immortal objects.
  Objects,
  /// Class records and their tables, which are read-only.
  Metadata,
  /// Those of an instrumented program.
  Counters,
};

constexpr StringRef regionSymbols[] = {"jaot_roots", "jaot_mortal", "jaot_objects", "jaot_metadata",
                                       "jaot_counters"};

enum class Lifetime : uint8_t;

struct Place {
  Region region;
  uint64_t offset;
};

/// Only methods that a virtual call still names get a slot, in the class or interface that declares
/// them. A subclass's virtual table continues its superclass's.
class Layout {
public:
  Layout(const LiveCode &code, Heap &heap, const Reachability &reachability);

  Place placeOf(const Object &object) const { return objectPlaces.at(&object); }
  Place placeOfRecord(const Class &type) const { return {Region::Metadata, records.at(&type)}; }
  /// In the virtual table, or in the methods of the interface.
  uint32_t slotOf(const Method &method) const { return slots.at(&method); }
  uint32_t interfaceId(const Class &interface) const { return interfaceIds.at(&interface); }
  /// The methods with a slot that this class or interface declares.
  ArrayRef<Method *> dispatched(const Class &type) const;
  uint32_t virtualTableSize(const Class &type) const;

  /// Those with a record.
  std::vector<Class *> classes;
  uint32_t interfaceCount = 0;
  /// In Metadata, the records come first.
  uint64_t regionSizes[std::size(regionSymbols)] = {};
  /// As in abi::MortalArea. The starts are offsets.
  uint64_t mortalChangingSize = 0;
  uint64_t mortalLeavesOffset = 0;
  std::vector<uint64_t> mortalStarts;

private:
  void placeObjects(ArrayRef<Object *> objects, ArrayRef<Lifetime> lifetimes);
  uint64_t place(const Object &object, Region region);
  void numberInterfaces();

  llvm::DenseMap<const Object *, Place> objectPlaces;
  llvm::DenseMap<const Class *, uint64_t> records;
  llvm::DenseMap<const Method *, uint32_t> slots;
  llvm::DenseMap<const Class *, uint32_t> interfaceIds;
  llvm::DenseMap<const Class *, SmallVector<Method *, 2>> dispatchedByOwner;
};

/// All that code generation reads.
struct Plan {
  Plan(ArrayRef<Method *> roots, Heap &heap, const Reachability &reachability, ir::Library &library,
       opt::Level level, Processor processor);

  void addCounters(std::string text, size_t count) {
    profileText = std::move(text);
    layout.regionSizes[static_cast<size_t>(Region::Counters)] = count * sizeof(uint64_t);
  }
  Method &helper(ir::Helper which) const { return *helpers[static_cast<size_t>(which)]; }

  /// Whether a null check may be left to a fault. A library leaves SIGSEGV to its host, and a
  /// debugger stops at it.
  bool catchesFaults() const {
    return !target.isAArch64() && !target.isLibrary() && target.debugLevel == DebugLevel::None;
  }

  Target target;
  const Heap &heap;
  const Reachability &reachability;
  LiveCode code;
  Layout layout;
  opt::Level level;
  Processor processor;
  SmallVector<Method *, ir::helperCount> helpers;
  Field &initializedFlag;
  Field &referent;
  Class &objectArray;
  /// As in abi::Image.
  std::vector<std::string> runtimeOptions;
  bool takesLeadingOptions = true;
  /// Empty unless the program is instrumented.
  std::string profileText;
  std::string profileName;
  std::vector<ExportedFunction> exports;
  /// Python that gdb loads with the executable.
  std::string debuggerScript;
  /// Whether the program can ask for abi::MethodRecord::descriptor.
  bool readsDescriptors;
};

/// The abi::ClassFlag bits.
uint32_t classFlags(const Class &type);
/// The abi::MethodFlag bits.
uint32_t methodFlags(const Method &method);

/// Names come from users, so whatever LLVM or the linker would interpret is escaped.
std::string symbolOf(const Method &method);

} // namespace jaot::codegen

#endif
