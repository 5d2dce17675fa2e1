// Java values and objects at build time.

#ifndef JAOT_HEAP_VALUE_H
#define JAOT_HEAP_VALUE_H

#include "abi/Object.h"
#include "model/Class.h"
#include <bit>
#include <cstring>

namespace jaot {

struct Object;

/// An int or narrower is held sign-extended, and a float by its 32 bits.
struct Value {
  Value() = default;
  Value(bool value) : bits(value) {}
  Value(int32_t value) : bits(static_cast<int64_t>(value)) {}
  Value(int64_t value) : bits(value) {}
  Value(float value) : bits(std::bit_cast<uint32_t>(value)) {}
  Value(double value) : bits(std::bit_cast<uint64_t>(value)) {}
  Value(Object *value) : bits(std::bit_cast<uint64_t>(value)) {}

  /// The value of a `kind` whose bits are the lowest of `bits`.
  static Value fromBits(Kind kind, uint64_t bits) {
    switch (kind) {
    case Kind::Boolean:
      return static_cast<int32_t>(static_cast<uint8_t>(bits));
    case Kind::Byte:
      return static_cast<int32_t>(static_cast<int8_t>(bits));
    case Kind::Char:
      return static_cast<int32_t>(static_cast<uint16_t>(bits));
    case Kind::Short:
      return static_cast<int32_t>(static_cast<int16_t>(bits));
    case Kind::Int:
      return static_cast<int32_t>(bits);
    case Kind::Float:
      return static_cast<int64_t>(static_cast<uint32_t>(bits));
    default:
      return static_cast<int64_t>(bits);
    }
  }

  int32_t asInt() const { return static_cast<int32_t>(bits); }
  int64_t asLong() const { return static_cast<int64_t>(bits); }
  float asFloat() const { return std::bit_cast<float>(static_cast<uint32_t>(bits)); }
  double asDouble() const { return std::bit_cast<double>(bits); }
  Object *asObject() const { return std::bit_cast<Object *>(bits); }

  bool operator==(const Value &) const = default;

  uint64_t bits = 0;
};

/// The bytes of the object follow in their run-time layout, with Object pointers as references and
/// an unused header. Write through the Heap, which can undo it.
struct alignas(8) Object {
  char *bytes() { return reinterpret_cast<char *>(this + 1); }
  const char *bytes() const { return reinterpret_cast<const char *>(this + 1); }

  Value get(Kind kind, uint64_t offset) const {
    // A fixed size makes this one load. Heap pads each object for it.
    uint64_t bits;
    std::memcpy(&bits, bytes() + offset, sizeof bits);
    return Value::fromBits(kind, bits);
  }
  Value get(const Field &field) const { return get(field.kind, field.offset); }

  int32_t length() const { return get(Kind::Int, offsetof(abi::Array, length)).asInt(); }
  uint64_t elementOffset(int32_t index) const {
    return sizeof(abi::Array) + static_cast<uint64_t>(index) * sizeOf(type->component->kind);
  }
  Value element(int32_t index) const { return get(type->component->kind, elementOffset(index)); }
  StringRef elementBytes() const {
    return {bytes() + sizeof(abi::Array), size - sizeof(abi::Array)};
  }

  Class *type;
  /// The class that this object is the mirror of.
  Class *mirrored = nullptr;
  /// The class whose static fields this object holds. Its type is then Object.
  Class *staticsOf = nullptr;
  uint64_t size = 0;
  /// Dense, in order of creation.
  uint32_t id = 0;
  /// Zero until something asks for it.
  int32_t identityHash = 0;
  /// Purity::mark of the application's initialiser that made it, or zero.
  uint32_t maker = 0;
  /// Whether the next write is to be reported by Heap::takeChanged.
  bool isWatched = false;
};

} // namespace jaot

#endif
