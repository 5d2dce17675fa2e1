// Where each object and class record of the image lies, and which slot each virtual method has.

#ifndef JAOT_IMAGE_LAYOUT_H
#define JAOT_IMAGE_LAYOUT_H

#include "image/LiveCode.h"

namespace jaot::image {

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
  /// The counters of an instrumented program.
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
  bool hasSlot(const Method &method) const { return slots.contains(&method); }
  uint32_t interfaceId(const Class &interface) const { return interfaceIds.at(&interface); }
  /// The methods with a slot that this class or interface declares.
  ArrayRef<Method *> dispatched(const Class &type) const;
  uint32_t virtualTableSize(const Class &type) const;
  /// Whether its record has a virtual table, and its row the methods of its interfaces.
  bool hasTables(const Class &type) const;

  /// The classes that have a record.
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

  const Reachability &reachability;
  llvm::DenseMap<const Object *, Place> objectPlaces;
  llvm::DenseMap<const Class *, uint64_t> records;
  llvm::DenseMap<const Method *, uint32_t> slots;
  llvm::DenseMap<const Class *, uint32_t> interfaceIds;
  llvm::DenseMap<const Class *, SmallVector<Method *, 2>> dispatchedByOwner;
};

/// The abi::ClassFlag bits.
uint32_t classFlags(const Class &type);

} // namespace jaot::image

#endif
