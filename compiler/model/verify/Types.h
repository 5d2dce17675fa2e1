// The types of verification (JVMS 4.10.1.2), and the state of a frame in them.

#ifndef JAOT_MODEL_VERIFY_TYPES_H
#define JAOT_MODEL_VERIFY_TYPES_H

#include "model/Program.h"

namespace jaot::verify {

/// The first nine are numbered as in a StackMapTable.
enum class Sort : uint8_t {
  Top,
  Int,
  Float,
  Double,
  Long,
  Null,
  UninitializedThis,
  Object,
  Uninitialized,
  /// The second slot of a long or a double.
  High,
  ReturnAddress,
};

struct Type {
  Type(Sort sort = Sort::Top, uint32_t detail = 0) : sort(sort), detail(detail) {}

  bool operator==(const Type &) const = default;
  bool isWide() const { return sort == Sort::Long || sort == Sort::Double; }
  /// What follows a long or a double.
  Type secondSlot() const { return {Sort::High, static_cast<uint32_t>(sort)}; }
  bool isReference() const { return sort >= Sort::Null && sort <= Sort::Uninitialized; }

  Sort sort : 8;
  /// The number of an Object's name, of the `new` that made the value, or of a subroutine's start.
  /// For High, the sort of the first slot.
  uint32_t detail : 24;
};

inline void addSlots(llvm::SmallVectorImpl<Type> &slots, Type type) {
  slots.push_back(type);
  if (type.isWide())
    slots.push_back(type.secondSlot());
}

struct Frame {
  /// Those past the end are Top.
  SmallVector<Type, 8> locals;
  SmallVector<Type, 4> stack;
  bool awaitsSuperConstructor = false;

  Type local(size_t slot) const { return slot < locals.size() ? locals[slot] : Type(); }
  size_t size() const { return locals.size() + stack.size(); }
};

/// Works by name, and loads a class only where HotSpot does, since a missing one is an error.
class Types {
public:
  /// HotSpot has one verifier for stack maps and one that infers, and they load other classes.
  Types(Program &program, Class &owner, bool infers)
      : infers(infers), program(program), owner(owner) {}

  /// Takes an internal name, or an array's descriptor.
  Type named(StringRef name);
  Type ofDescriptor(StringRef descriptor);
  StringRef nameOf(Type object) const { return names[object.detail]; }
  bool isArray(Type type) const {
    return type.sort == Sort::Object && nameOf(type).starts_with("[");
  }

  bool isAssignable(Type from, Type to);
  /// For inference. Top if they have nothing in common. If `b` is an interface, `a` is not loaded.
  Type merge(Type a, Type b);

  const bool infers;
  /// The error of the first class that was needed and did not load.
  const LinkError *missing = nullptr;

private:
  bool isAssignable(StringRef from, StringRef to);
  std::string merge(StringRef a, StringRef b, bool assigns);
  Class *load(StringRef name);

  Program &program;
  Class &owner;
  llvm::StringMap<uint32_t> numbers;
  std::vector<StringRef> names;
};

constexpr StringRef objectName = "java/lang/Object";
constexpr StringRef throwableName = "java/lang/Throwable";

} // namespace jaot::verify

#endif
