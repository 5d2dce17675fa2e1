#include "codegen/Plan.h"

#include "abi/Image.h"
#include "image/Lifetimes.h"
#include "image/ObjectOrder.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace jaot::codegen {

namespace {

bool neverRuns(const ir::Function &function) {
  return function.blocks.front()->instructions.front()->op == ir::Op::Unreachable;
}

class LiveMarker {
public:
  LiveMarker(LiveCode &code, Program &program, const Reachability &reachability)
      : code(code), program(program), reachability(reachability) {}

  void mark(Method &method) {
    if (marked.insert(&method).second)
      code.methods.push_back(&method);
  }

  void run() {
    for (size_t next = 0; next < code.methods.size(); ++next)
      for (ir::Block *block : reachability.function(*code.methods[next]).blocks)
        for (ir::Instruction *instruction : block->instructions)
          markCallees(*instruction);
  }

private:
  void markCallees(const ir::Instruction &call) {
    if (call.op == ir::Op::Call)
      mark(*call.method);
    if (call.op != ir::Op::CallVirtual ||
        !virtualCalls.insert({call.classType, call.method}).second)
      return;
    llvm::DenseMap<const Class *, Method *> &selected = code.selections[call.method];
    for (Class *receiver : reachability.instantiatedSubtypes(*call.classType)) {
      Method &target = program.select(*receiver, *call.method);
      if (!reachability.isReachable(target) || neverRuns(reachability.function(target)))
        continue;
      selected[receiver] = &target;
      mark(target);
    }
  }

  LiveCode &code;
  Program &program;
  const Reachability &reachability;
  llvm::DenseSet<const Method *> marked;
  llvm::DenseSet<std::pair<Class *, Method *>> virtualCalls;
};

} // namespace

LiveCode::LiveCode(ArrayRef<Method *> roots, Heap &heap, const Reachability &reachability,
                   opt::Level level) {
  LiveMarker marker(*this, heap.program(), reachability);
  for (Method *root : roots)
    marker.mark(*root);
  for (Object *object : reachability.objects())
    for (const Address &address : heap.addressesIn(*object))
      if (auto *method = dyn_cast<Method *>(address.target)) {
        marker.mark(*method);
        addressed.insert(method);
      }
  marker.run();
  llvm::sort(methods, [](Method *a, Method *b) {
    return std::tie(a->owner->name, a->name, a->descriptor, a->id) <
           std::tie(b->owner->name, b->name, b->descriptor, b->id);
  });
  efforts = chooseEfforts(methods, reachability, level);
}

Layout::Layout(const LiveCode &code, Heap &heap, const Reachability &reachability) {
  placeObjects(orderObjects(code, heap, reachability), findLifetimes(code, heap, reachability));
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
    if (reachability.isInstantiated(*type) || type->isArray())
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

static SmallVector<Method *, ir::helperCount> helpersOf(ir::Library &library) {
  SmallVector<Method *, ir::helperCount> helpers;
  for (unsigned i = 0; i < ir::helperCount; ++i)
    helpers.push_back(&library.helper(static_cast<ir::Helper>(i)));
  return helpers;
}

static bool callsC(const LiveCode &code, const Reachability &reachability, StringRef symbol) {
  for (Method *method : code.methods)
    for (ir::Block *block : reachability.function(*method).blocks)
      for (ir::Instruction *instruction : block->instructions)
        if (instruction->op == ir::Op::CallC && instruction->method->cFunction == symbol)
          return true;
  return false;
}

Plan::Plan(ArrayRef<Method *> roots, Heap &heap, const Reachability &reachability,
           ir::Library &library, opt::Level level, Processor processor)
    : target(library.target), heap(heap), reachability(reachability),
      code(roots, heap, reachability, level), layout(code, heap, reachability), level(level),
      processor(std::move(processor)), helpers(helpersOf(library)),
      initializedFlag(library.initializedFlag()), referent(library.referent()),
      objectArray(heap.program().requireClass("[Ljava/lang/Object;")),
      readsDescriptors(callsC(code, reachability, "jaot_frame_descriptor")) {}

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

uint32_t methodFlags(const Method &method) {
  return (method.isHidden ? abi::IsHidden : 0U) | (method.is(AccNative) ? abi::IsNative : 0U);
}

std::string symbolOf(const Method &method) {
  if (!method.cEntry.empty())
    return method.cEntry.str();
  std::string name = method.fullName();
  bool looksLikeIntrinsic = StringRef(name).starts_with("llvm.");
  std::string symbol;
  for (char c : name) {
    if (c == '@' || c == '%' || c == '"' || c == '\\' || static_cast<unsigned char>(c) < ' ' ||
        (looksLikeIntrinsic && symbol.empty()))
      symbol += "%" + llvm::toHex(StringRef(&c, 1));
    else
      symbol += c;
  }
  return symbol;
}

} // namespace jaot::codegen
