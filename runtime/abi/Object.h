// The layout of objects and class records, shared by the compiler and the runtime.

#ifndef JAOT_ABI_OBJECT_H
#define JAOT_ABI_OBJECT_H

#include <cstddef>
#include <cstdint>

namespace jaot::abi {

/// The address of something in the executable, less Image::base. Zero is null.
using ImageAddress = int32_t;

/// That of a ClassRecord, which is never negative.
using ClassRef = ImageAddress;

struct Object {
  ClassRef classRef;
  /// `storedHashBit`, and lock state that only the runtime reads. Zero means unlocked.
  uint32_t lockWord;
};

/// Marks an image object that was hashed at build time. Its hash is the int32 just before it.
constexpr uint32_t storedHashBit = 1;

/// The elements follow. References take 8 bytes.
struct alignas(8) Array {
  Object header;
  int32_t length;
};

enum ClassFlag : uint32_t {
  IsInterface = 1 << 0,
  IsArray = 1 << 1,
  IsPrimitive = 1 << 2,
  /// Instances hold references, so the collector scans them.
  HasReferences = 1 << 3,
  /// A subclass of java.lang.ref.Reference.
  IsReference = 1 << 4,
  IsSoftReference = 1 << 5,
  IsPhantomReference = 1 << 6,
  /// An interface that was linked at run time, and so has no place in the rows.
  IsUnnumbered = 1 << 7,
  /// The word before the record points to the records of its unnumbered interfaces, then null.
  HasUnnumbered = 1 << 8,
  /// Each object ends in an extra word, which keeps the mirror alive.
  CanBeUnloaded = 1 << 9,
  IsFinalReference = 1 << 10,
  /// Its instances are finalized.
  HasFinalizer = 1 << 11,
};

struct InterfaceEntry {
  ClassRef interface;
  /// An array of code pointers, one for each method of the interface that is dispatched.
  ImageAddress methods;
};

constexpr uint32_t displaySize = 8;

/// One for each class, interface, array and primitive type. The virtual table follows it.
struct ClassRecord {
  /// The java.lang.Class.
  Object *mirror;
  /// Object for arrays and interfaces; null for Object and primitives.
  const ClassRecord *super;
  const ClassRecord *component;
  /// This type is a subtype of interface I exactly if `interfaces[I.interfaceId].interface` is I.
  /// The rows of different types overlap.
  const InterfaceEntry *interfaces;
  /// As Class.getName gives it, in modified UTF-8.
  const char *name;
  /// In modified UTF-8, or null.
  const char *sourceFile;
  /// Bytes of an instance with its header, or of one element of an array.
  uint32_t size;
  uint32_t flags;
  /// The number of superclasses.
  uint32_t depth;
  uint32_t interfaceId;
  /// The superclass at each depth, this class included, then zeros. Arrays and interfaces list
  /// only Object.
  ClassRef display[displaySize];
  /// As Fields.h describes them. Null if there are none.
  ImageAddress fields;
  /// The next class of the image, or null.
  ClassRef next;
};

} // namespace jaot::abi

#endif
