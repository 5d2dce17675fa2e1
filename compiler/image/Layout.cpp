#include "image/Layout.h"

#include "abi/Image.h"
#include "image/Lifetimes.h"
#include "image/ObjectOrder.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/Parallel.h"

namespace jaot::image {

Layout::Layout(const LiveCode &code, Heap &heap, const Reachability &reachability)
    : reachability(reachability) {
  std::vector<Object *> order;
  std::vector<Lifetime> lifetimes;
  {
    llvm::parallel::TaskGroup both;
    both.spawn([&] { order = orderObjects(code, heap, reachability); });
    both.spawn([&] { lifetimes = findLifetimes(code, heap, reachability); });
  }
  placeObjects(order, lifetimes);
  numberInterfaces();
  for (Method *method : code.selections.keys())
    dispatchedByOwner[method->owner].push_back(method);
  for (const auto &[owner, methods] : dispatchedByOwner) {
    uint32_t next = owner->isInterface() ? 0 : virtualTableSize(*owner) - methods.size();
    for (Method *method : methods)
      slots[method] = next++;
  }
  uint64_t &size = regionSizes[static_cast<size_t>(Region::Metadata)];
  // An abi::ImageAddress may count from here, and zero is null.
  size = alignof(abi::ClassRecord);
  for (Class *type : classes) {
    records[type] = size;
    size += sizeof(abi::ClassRecord);
    if (hasTables(*type))
      size += virtualTableSize(*type) * sizeof(void *);
  }
}

uint64_t Layout::place(const Object &object, Region region) {
  uint64_t &size = regionSizes[static_cast<size_t>(region)];
  if (object.identityHash != 0)
    size += sizeof(int32_t);
  uint64_t offset = llvm::alignTo(size, 8);
  objectPlaces[&object] = {region, offset};
  size = offset + llvm::alignTo(object.size, sizeof(int32_t));
  return offset;
}

void Layout::placeObjects(ArrayRef<Object *> objects, ArrayRef<Lifetime> lifetimes) {
  auto withLifetime = [&](ArrayRef<Lifetime> wanted) {
    return llvm::filter_to_vector(
        objects, [&](Object *object) { return llvm::is_contained(wanted, lifetimes[object->id]); });
  };
  for (Object *object : withLifetime({Lifetime::Root, Lifetime::Immortal})) {
    place(*object, lifetimes[object->id] == Lifetime::Root ? Region::Roots : Region::Objects);
    if (object->mirrored)
      classes.push_back(object->mirrored);
  }
  uint64_t &mortalSize = regionSizes[static_cast<size_t>(Region::Mortal)];
  mortalSize = sizeof(void *);
  auto placeMortal = [&](ArrayRef<Lifetime> wanted) {
    for (Object *object : withLifetime(wanted)) {
      uint64_t offset = place(*object, Region::Mortal);
      if (lifetimes[object->id] != Lifetime::Text)
        mortalStarts.push_back(offset);
    }
    return mortalSize;
  };
  mortalChangingSize = placeMortal(Lifetime::Changing);
  mortalLeavesOffset = placeMortal(Lifetime::Linking);
  placeMortal({Lifetime::Leaf, Lifetime::Text});
  for (uint64_t &size : regionSizes)
    size = llvm::alignTo(size, 8);
}

/// The interfaces that many classes have get low numbers, which keeps most rows short.
void Layout::numberInterfaces() {
  llvm::DenseMap<const Class *, unsigned> implementors;
  std::vector<Class *> interfaces;
  for (Class *type : classes) {
    if (type->isInterface())
      interfaces.push_back(type);
    for (Class *interface : type->allInterfaces)
      ++implementors[interface];
  }
  llvm::sort(interfaces, [&](Class *a, Class *b) {
    return std::pair(implementors.lookup(b), a->name) < std::pair(implementors.lookup(a), b->name);
  });
  for (Class *interface : interfaces)
    interfaceIds[interface] = interfaceCount++;
}

ArrayRef<Method *> Layout::dispatched(const Class &type) const {
  auto found = dispatchedByOwner.find(&type);
  return found == dispatchedByOwner.end() ? ArrayRef<Method *>() : ArrayRef(found->second);
}

uint32_t Layout::virtualTableSize(const Class &type) const {
  uint32_t size = 0;
  for (const Class *owner = &type; owner; owner = owner->super)
    size += dispatched(*owner).size();
  return size;
}

bool Layout::hasTables(const Class &type) const {
  // A subclass that is linked at run time starts from a copy, even of an abstract class's table.
  if (reachability.openness.isOpen)
    return !type.isInterface() && !type.isPrimitive();
  return type.isArray() || reachability.isInstantiated(type);
}

uint32_t classFlags(const Class &type) {
  uint32_t flags = 0;
  for (const Class *super = &type; super; super = super->super)
    flags |= super->runtimeFlags;
  if (type.isInterface())
    flags |= abi::IsInterface;
  if (type.isArray())
    flags |= abi::IsArray;
  if (type.isPrimitive())
    flags |= abi::IsPrimitive;
  if (type.isArray() ? !type.component->isPrimitive() : !type.referenceFields.empty())
    flags |= abi::HasReferences;
  return flags;
}

} // namespace jaot::image
