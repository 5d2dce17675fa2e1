// The objects that exist at build time. What stays reachable becomes the image heap.

#ifndef JAOT_HEAP_HEAP_H
#define JAOT_HEAP_HEAP_H

#include "heap/Value.h"
#include "model/Program.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/PointerUnion.h"
#include <functional>

namespace jaot {

/// A `long` in an object that the linker fills with the address of code or of a class record.
struct Address {
  uint64_t offset;
  llvm::PointerUnion<Method *, Class *> target;
};

/// How the class library lays out a string.
struct StringFields {
  /// A byte[].
  Field &bytes;
  /// Zero if each byte is a character, and one if each two are.
  Field &coder;
  /// Where String.hashCode keeps its result.
  Field &cachedHash;
};

class Heap {
public:
  Heap(Program &program, StringFields strings) : owner(program), strings(strings) {}

  Program &program() { return owner; }

  Object &newInstance(Class &type);
  Object &newArray(Class &arrayType, int32_t length);
  Object &newBytes(StringRef bytes);
  Object &newArrayOf(Class &component, ArrayRef<Object *> elements);
  Object &clone(const Object &original);

  /// Text is in modified UTF-8.
  Object &newString(StringRef text);
  Object &intern(StringRef text);
  Object &intern(Object &string);
  bool isString(const Object *object) const {
    return object && object->type == strings.bytes.owner;
  }
  bool isInterned(const Object &object) const { return internedObjects.contains(&object); }
  std::string textOf(const Object &string) const;
  /// What String.hashCode gives.
  int32_t stringHash(const Object &string) const;

  /// The value of a number or string constant, with its kind; Void for any other entry.
  std::pair<Kind, Value> literal(const ConstantPool &constants, size_t index);

  /// The java.lang.Class.
  Object &mirror(Class &type);
  Object *findMirror(const Class &type) const { return mirrors.lookup(&type); }
  /// Fills the fields of each new mirror. Its writes are never undone.
  std::function<void(Object &)> onNewMirror;

  /// The object that holds the class's static fields, which start with their ConstantValues.
  Object &statics(Class &type);
  Object *findStatics(const Class &type) const { return staticsByClass.lookup(&type); }
  Value getStatic(Field &field) { return statics(*field.owner).get(field); }
  void setStatic(Field &field, Value value) { set(statics(*field.owner), field, value); }

  void set(Object &object, Kind kind, uint64_t offset, Value value) {
    write(object, offset, &value.bits, sizeOf(kind));
  }
  void set(Object &object, const Field &field, Value value) {
    set(object, field.kind, field.offset, value);
  }
  void setElement(Object &array, int32_t index, Value value) {
    set(array, array.type->component->kind, array.elementOffset(index), value);
  }
  /// The ranges may overlap.
  void write(Object &object, uint64_t offset, const void *from, size_t size);

  /// At build time the `long` holds the Method or Class pointer. Code is reachable if the object
  /// is. A copy of the `long` made at build time is not relocated. Never undone.
  void setAddress(Object &object, const Address &address);
  ArrayRef<Address> addressesIn(const Object &object) const;

  int32_t identityHash(Object &object);

  /// Counts the writes so far, so that a reader can tell whether anything has changed.
  uint64_t version() const { return writeCount; }
  /// The watched objects that were written since the last call. They are watched no longer.
  std::vector<Object *> takeChanged() { return std::exchange(changed, {}); }
  uint32_t objectCount() const { return nextId; }

  /// Each new object gets this as its Object::maker.
  uint32_t maker = 0;

  /// Starts to log writes. `seed` makes the identity hashes that follow.
  void beginTransaction(uint64_t seed);
  void commit();
  void rollBack();
  /// Runs `action` so that no rollback undoes its writes.
  void outsideTransaction(function_ref<void()> action);

private:
  Object &allocate(Class &type, uint64_t size);
  std::u16string unitsOf(const Object &string) const;

  Program &owner;
  StringFields strings;
  llvm::BumpPtrAllocator arena;
  uint32_t nextId = 0;
  uint64_t writeCount = 0;
  uint64_t hashState = 0;
  std::vector<Object *> changed;

  llvm::StringMap<Object *> internedByText;
  llvm::DenseSet<const Object *> internedObjects;
  llvm::DenseMap<const Class *, Object *> mirrors;
  llvm::DenseMap<const Class *, Object *> staticsByClass;
  llvm::DenseMap<const Object *, SmallVector<Address, 2>> addresses;

  struct Overwritten {
    char *place;
    size_t size;
  };
  bool logging = false;
  /// Objects from this id on were made in the transaction, and die with it.
  uint32_t firstFreshId = 0;
  llvm::DenseSet<uint32_t> survivors;
  std::vector<Overwritten> undoLog;
  std::string undoBytes;
};

} // namespace jaot

#endif
