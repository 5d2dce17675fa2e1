#include "inspect/ObjectGraph.h"

#include "gc/Collector.h"
#include "gc/References.h"
#include "gc/Stacks.h"
#include "gc/StartupObjects.h"
#include "gc/WorkList.h"
#include "inspect/Fields.h"
#include "objects/Arena.h"
#include "objects/Objects.h"

namespace jaot::inspect {
namespace {

constexpr size_t wordSize = sizeof(void *);

const abi::ClassRecord &classClass() { return classOf(*jaot_image.firstClass->mirror); }

const abi::ClassRecord *recordIn(const abi::Object &mirror) {
  static uint32_t offset;
  if (!offset)
    offset = FieldReader::offsetOf(classClass(), "record");
  return *reinterpret_cast<const abi::ClassRecord *const *>(
      reinterpret_cast<const char *>(&mirror) + offset);
}

/// The start of the cell or of the part of the image that has the address, or null.
const void *areaOf(const void *address) {
  if (const void *cell = gc::collector::findObject(address))
    return cell;
  const abi::MortalArea &mortal = jaot_image.mortal, &startup = gc::startupArea();
  std::span<char> parts[] = {{jaot_image.rootsBegin, jaot_image.rootsEnd},
                             {jaot_image.constantsBegin, jaot_image.constantsEnd},
                             {mortal.begin, mortal.size},
                             {startup.begin, startup.size}};
  for (std::span<char> part : parts)
    if (address >= part.data() && address < part.data() + part.size())
      return part.data();
  return nullptr;
}

/// Whether the header leads to a record whose mirror leads back.
bool hasClass(const abi::Object &object) {
  const abi::ClassRecord *type = &classOf(object);
  return (isOfImage(*type) || isInArena(type)) && object.classRef % wordSize == 0 &&
         areaOf(type->mirror) && mirroredBy(*type->mirror) == type;
}

/// A bit for each word of memory, of which only the pages in use take any.
class AddressSet {
public:
  AddressSet() : regions(static_cast<uint8_t **>(gc::mapScratch(regionCount * wordSize))) {}
  AddressSet(const AddressSet &) = delete;
  ~AddressSet() {
    for (uint8_t *bits : std::span(regions, regionCount))
      if (bits)
        munmap(bits, bitmapSize);
    munmap(static_cast<void *>(regions), regionCount * wordSize);
  }

  /// Returns whether it is new.
  bool insert(const void *address) {
    auto number = reinterpret_cast<uintptr_t>(address);
    uint8_t *&bits = regions[number / regionSize];
    if (!bits)
      bits = static_cast<uint8_t *>(gc::mapScratch(bitmapSize));
    size_t word = number % regionSize / wordSize;
    uint8_t earlier = bits[word / 8];
    bits[word / 8] |= 1 << word % 8;
    return bits[word / 8] != earlier;
  }

private:
  static constexpr size_t regionSize = size_t{1} << 32, regionCount = 1 << 16;
  static constexpr size_t bitmapSize = regionSize / wordSize / 8;

  uint8_t **regions;
};

class Walk {
public:
  explicit Walk(GraphVisitor &visitor) : visitor(visitor) { current = this; }

  void run() {
    forEachPlatformThread([this](JavaThread &thread) { addFrames(thread); });
    forEachPlatformThread([this](JavaThread &thread) { reach(thread.block.current); });
    for (const abi::ClassRecord *type = jaot_image.firstClass; type;
         type = type->next ? atAddress<abi::ClassRecord>(type->next) : nullptr)
      reach(type->mirror);
    drain();
    // Only what no class leads to needs a root without a name.
    addUnnamedRoots({reinterpret_cast<void **>(jaot_image.rootsBegin),
                     reinterpret_cast<void **>(jaot_image.rootsEnd)});
    gc::visitClearedReferences([](auto words) { current->addUnnamedRoots(words); });
    for (const abi::InternedString &entry :
         std::span(jaot_image.internedStrings, jaot_image.internedStringCount))
      addUnnamedRoot(entry.string.get());
    pending.release();
  }

private:
  bool reach(const void *word) {
    abi::Object *object = asObject(word);
    if (!object || !seen.insert(object))
      return false;
    visitor.visitObject(*object);
    const abi::ClassRecord &type = classOf(*object);
    if (type.flags & abi::HasReferences)
      pending.push(object);
    if (!isOfImage(type))
      reach(type.mirror);
    return true;
  }

  void addFrameWord(void *word) {
    if (abi::Object *object = asObject(asObject(word) ? word : gc::collector::findObject(word))) {
      reach(object);
      visitor.visitRoot(*object, scanned);
    }
  }

  void addFrames(JavaThread &thread) {
    scanned = &thread;
    gc::forEachStackWord(*thread.mutator, /*skipsDead=*/true,
                         [](void *word) { current->addFrameWord(word); });
    for (JavaThread *owner : {thread.guest.load(), &thread})
      if (owner)
        addFrameWord(owner->block.interpreter.chunk);
  }

  void addUnnamedRoot(const void *word) {
    if (reach(word)) {
      visitor.visitRoot(*asObject(word), nullptr);
      drain();
    }
  }

  void addUnnamedRoots(std::span<void *const> words) {
    for (void *word : words)
      addUnnamedRoot(word);
  }

  void followFields(const abi::ClassRecord &type, const abi::Object *instance) {
    for (FieldReader field(type); field.next();)
      if (field.kind == 'L' && field.isStatic == !instance)
        reach(field.referenceIn(instance));
  }

  void follow(abi::Object &object) {
    const abi::ClassRecord &type = classOf(object);
    if (type.flags & abi::IsArray) {
      for (void *element : std::span(reinterpret_cast<void **>(elementsOf(asArray(object))),
                                     asArray(object).length))
        reach(element);
      return;
    }
    for (const abi::ClassRecord *owner = &type; owner; owner = owner->super)
      followFields(*owner, &object);
    if (const abi::ClassRecord *mirrored = mirroredBy(object)) {
      followFields(*mirrored, nullptr);
      if (mirrored->super)
        reach(mirrored->super->mirror);
    }
  }

  void drain() {
    while (!pending.isEmpty())
      follow(*pending.pop());
  }

  /// For the collector's visitors, which take no argument of their own.
  static inline Walk *current;

  GraphVisitor &visitor;
  AddressSet seen;
  gc::WorkList<abi::Object *> pending;
  const JavaThread *scanned = nullptr;
};

} // namespace

abi::Object *asObject(const void *word) {
  auto *object = static_cast<abi::Object *>(const_cast<void *>(word));
  const void *area = reinterpret_cast<uintptr_t>(word) % wordSize == 0 ? areaOf(word) : nullptr;
  if (!area || !hasClass(*object))
    return nullptr;
  // With Boehm's collector, a large array of numbers does not start where its cell does.
  bool isInsideCell = word != area && gc::collector::findObject(word);
  if (isInsideCell &&
      (classOf(*object).flags & (abi::IsArray | abi::HasReferences)) != abi::IsArray)
    return nullptr;
  return areaOf(static_cast<const char *>(word) + sizeOf(*object) - 1) == area ? object : nullptr;
}

const abi::ClassRecord *mirroredBy(const abi::Object &object) {
  return &classOf(object) == &classClass() ? recordIn(object) : nullptr;
}

void walkObjects(GraphVisitor &visitor) { Walk(visitor).run(); }

} // namespace jaot::inspect
