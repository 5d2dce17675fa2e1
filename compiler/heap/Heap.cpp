#include "heap/Heap.h"

#include "classfile/ByteReader.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/xxhash.h"

namespace jaot {

Object &Heap::allocate(Class &type, uint64_t size) {
  uint64_t padded = llvm::alignTo(size, 8) + sizeof(Value);
  void *memory = arena.Allocate(sizeof(Object) + padded, alignof(Object));
  auto *object = new (memory) Object{.type = &type, .size = size, .id = nextId++, .maker = maker};
  std::memset(object->bytes(), 0, padded);
  return *object;
}

Object &Heap::newInstance(Class &type) { return allocate(type, type.instanceSize); }

Object &Heap::newArray(Class &arrayType, int32_t length) {
  uint64_t elements = static_cast<uint64_t>(length) * sizeOf(arrayType.component->kind);
  Object &array = allocate(arrayType, sizeof(abi::Array) + elements);
  std::memcpy(array.bytes() + offsetof(abi::Array, length), &length, sizeof length);
  return array;
}

Object &Heap::newBytes(StringRef bytes) {
  Object &array =
      newArray(owner.arrayOf(owner.primitive(Kind::Byte)), static_cast<int32_t>(bytes.size()));
  llvm::copy(bytes, array.bytes() + sizeof(abi::Array));
  return array;
}

Object &Heap::newArrayOf(Class &component, ArrayRef<Object *> elements) {
  Object &array = newArray(owner.arrayOf(component), static_cast<int32_t>(elements.size()));
  llvm::copy(elements, reinterpret_cast<Object **>(array.bytes() + sizeof(abi::Array)));
  return array;
}

Object &Heap::clone(const Object &original) {
  Object &copy = allocate(*original.type, original.size);
  std::memcpy(copy.bytes(), original.bytes(), original.size);
  return copy;
}

Object &Heap::newString(StringRef text) {
  std::u16string units = decodeModifiedUtf8(text);
  bool isWide = llvm::any_of(units, [](char16_t unit) { return unit > 0xff; });
  Object &bytes = isWide
                      ? newBytes({reinterpret_cast<const char *>(units.data()), units.size() * 2})
                      : newBytes(std::string(units.begin(), units.end()));
  Object &string = newInstance(*strings.bytes.owner);
  set(string, strings.bytes, &bytes);
  set(string, strings.coder, isWide);
  return string;
}

std::u16string Heap::unitsOf(const Object &string) const {
  StringRef bytes = string.get(strings.bytes).asObject()->elementBytes();
  if (string.get(strings.coder).asInt() == 0)
    return {bytes.bytes_begin(), bytes.bytes_end()};
  return {reinterpret_cast<const char16_t *>(bytes.data()), bytes.size() / 2};
}

std::string Heap::textOf(const Object &string) const { return encodeModifiedUtf8(unitsOf(string)); }

int32_t Heap::stringHash(const Object &string) const {
  uint32_t hash = 0;
  for (char16_t unit : unitsOf(string))
    hash = 31 * hash + unit;
  return static_cast<int32_t>(hash);
}

Object &Heap::intern(StringRef text) {
  if (Object *known = internedByText.lookup(text))
    return *known;
  llvm::SaveAndRestore shared(maker, 0U);
  return intern(newString(text));
}

Object &Heap::intern(Object &string) {
  auto [entry, isNew] = internedByText.try_emplace(textOf(string), &string);
  if (isNew) {
    internedObjects.insert(&string);
    outsideTransaction([&] { set(string, strings.cachedHash, stringHash(string)); });
  }
  return *entry->second;
}

std::pair<Kind, Value> Heap::literal(const ConstantPool &constants, size_t index) {
  auto number = [&](Kind kind) {
    return std::pair(kind, Value::fromBits(kind, constants[index].bits));
  };
  switch (constants.tag(index)) {
  case Tag::Integer:
    return number(Kind::Int);
  case Tag::Float:
    return number(Kind::Float);
  case Tag::Long:
    return number(Kind::Long);
  case Tag::Double:
    return number(Kind::Double);
  case Tag::String:
    return {Kind::Reference, &intern(constants.text(index))};
  default:
    return {Kind::Void, {}};
  }
}

/// Identity hashes are positive, as HotSpot's are.
static int32_t hashFrom(uint64_t bits) { return static_cast<int32_t>(bits % INT32_MAX) + 1; }

Object &Heap::mirror(Class &type) {
  if (Object *known = findMirror(type))
    return *known;
  Object &created = newInstance(owner.requireClass("java/lang/Class"));
  created.mirrored = &type;
  created.maker = 0;
  mirrors[&type] = &created;
  outsideTransaction([&] { onNewMirror(created); });
  return created;
}

Object &Heap::statics(Class &type) {
  if (Object *known = findStatics(type))
    return *known;
  Object &created = allocate(owner.requireClass("java/lang/Object"), type.staticsSize);
  created.staticsOf = &type;
  created.maker = 0;
  staticsByClass[&type] = &created;
  for (Field *field : type.fields) {
    if (!field->isStatic() || !field->info)
      continue;
    if (std::optional<StringRef> index = findAttribute(field->info->attributes, "ConstantValue")) {
      auto [kind, value] = literal(type.file->constants, ByteReader(*index).u2());
      if (kind == std::max(field->kind, Kind::Int))
        std::memcpy(created.bytes() + field->offset, &value.bits, sizeOf(field->kind));
    }
  }
  return created;
}

void Heap::write(Object &object, uint64_t offset, const void *from, size_t size) {
  assert(offset + size <= llvm::alignTo(object.size, 8) && "a write outside its object");
  char *place = object.bytes() + offset;
  bool outlivesRollback = object.id < firstFreshId || object.mirrored || object.staticsOf ||
                          survivors.contains(object.id);
  if (logging && outlivesRollback) {
    undoLog.push_back({place, size});
    undoBytes.append(place, size);
  }
  std::memmove(place, from, size);
  ++writeCount;
  if (std::exchange(object.isWatched, false))
    changed.push_back(&object);
}

void Heap::setAddress(Object &object, const Address &address) {
  void *pointer = isa<Method *>(address.target)
                      ? static_cast<void *>(cast<Method *>(address.target))
                      : cast<Class *>(address.target);
  outsideTransaction(
      [&] { write(object, address.offset, static_cast<const void *>(&pointer), sizeof pointer); });
  SmallVector<Address, 2> &known = addresses[&object];
  llvm::erase_if(known, [&](const Address &old) { return old.offset == address.offset; });
  known.push_back(address);
}

ArrayRef<Address> Heap::addressesIn(const Object &object) const {
  auto found = addresses.find(&object);
  return found == addresses.end() ? ArrayRef<Address>() : ArrayRef(found->second);
}

int32_t Heap::identityHash(Object &object) {
  if (object.identityHash == 0) {
    ++hashState;
    object.identityHash = hashFrom(
        object.mirrored
            ? llvm::xxh3_64bits(object.mirrored->name)
            : llvm::xxh3_64bits(StringRef(reinterpret_cast<char *>(&hashState), sizeof hashState)));
  }
  return object.identityHash;
}

void Heap::beginTransaction(uint64_t seed) {
  logging = true;
  firstFreshId = nextId;
  hashState = seed;
}

void Heap::commit() {
  logging = false;
  undoLog.clear();
  undoBytes.clear();
  survivors.clear();
}

void Heap::rollBack() {
  size_t end = undoBytes.size();
  for (Overwritten overwritten : llvm::reverse(undoLog)) {
    end -= overwritten.size;
    std::memcpy(overwritten.place, undoBytes.data() + end, overwritten.size);
  }
  commit();
}

void Heap::outsideTransaction(function_ref<void()> action) {
  llvm::SaveAndRestore paused(logging, false);
  llvm::SaveAndRestore shared(maker, 0U);
  uint32_t firstMade = nextId;
  action();
  // What the action made outlives a rollback, so later writes to it need undoing too.
  if (paused.get())
    for (uint32_t id = firstMade; id != nextId; ++id)
      survivors.insert(id);
}

} // namespace jaot
