#include "image/ImageData.h"

#include "abi/Image.h"
#include "image/Blocks.h"
#include "image/FieldData.h"
#include "image/LinkData.h"
#include "llvm/ADT/BitVector.h"
#include <set>

namespace jaot::image {

namespace {

class ImageBuilder : Blocks {
public:
  explicit ImageBuilder(const Contents &contents)
      : Blocks(contents), reachability(contents.reachability) {}

  std::vector<DataBlock> run() {
    for (Object *object : reachability.objects())
      writeObject(*object);
    for (Class *type : layout.classes)
      writeRecord(*type);
    for (auto [type, next] : llvm::zip(layout.classes, llvm::drop_begin(layout.classes)))
      putShort(at(layout.placeOfRecord(*type)) + offsetof(abi::ClassRecord, next),
               layout.placeOfRecord(*next));
    writeInterfaceRows();
    writeImage();
    if (contents.target.isOpenWorld)
      writeLinks(*this);
    for (Class *type : layout.classes)
      writeFieldTable(*this, *type);
    return std::move(blocks);
  }

private:
  void putReference(Cursor cursor, Value value) {
    if (const Object *object = value.asObject())
      cursor.putPlace(layout.placeOf(*object));
  }

  void writeObject(const Object &object) {
    Cursor start = at(layout.placeOf(object));
    putShort(start, layout.placeOfRecord(*object.type));
    if (object.identityHash != 0) {
      Cursor{start.block, start.offset - sizeof(int32_t)}.putInt(object.identityHash);
      (start + offsetof(abi::Object, lockWord)).putInt(abi::storedHashBit);
    }
    if (object.type->isArray()) {
      writeElements(object, start);
      return;
    }
    if (object.staticsOf)
      writeFields(object, start, *object.staticsOf);
    else
      for (Class *owner = object.type; owner; owner = owner->super)
        writeFields(object, start, *owner);
    for (const Address &address : contents.heap.addressesIn(object))
      writeAddress(start + address.offset, address);
  }

  void writeAddress(Cursor cursor, const Address &address) {
    if (auto *method = dyn_cast<Method *>(address.target))
      cursor.putCode(*method);
    else
      cursor.putPlace(layout.placeOfRecord(*cast<Class *>(address.target)));
  }

  void writeElements(const Object &array, Cursor start) {
    (start + offsetof(abi::Array, length)).putInt(array.length());
    if (array.type->component->isPrimitive()) {
      StringRef elements = array.elementBytes();
      (start + sizeof(abi::Array)).putBytes(elements.data(), elements.size());
      for (const Address &address : contents.heap.addressesIn(array))
        writeAddress(start + address.offset, address);
      return;
    }
    for (int32_t i = 0; i < array.length(); ++i)
      putReference(start + array.elementOffset(i), array.element(i));
  }

  /// The analysis did not follow a reference that nothing reads. If its object is in the image all
  /// the same, the reference keeps that alive.
  void writeFields(const Object &object, Cursor start, const Class &owner) {
    for (Field *field : owner.fields) {
      if (field->isStatic() != (object.staticsOf != nullptr) || field->isReset())
        continue;
      if (field->kind != Kind::Reference)
        (start + field->offset).putBytes(object.bytes() + field->offset, sizeOf(field->kind));
      else if (Object *referent = object.get(*field).asObject();
               referent && (reachability.isRead(*field) || reachability.isInImage(*referent)))
        putReference(start + field->offset, referent);
    }
  }

  void writeRecord(const Class &type) {
    using Record = abi::ClassRecord;
    Cursor start = at(layout.placeOfRecord(type));
    (start + offsetof(Record, mirror)).putPlace(layout.placeOf(*contents.heap.findMirror(type)));
    if (type.super)
      (start + offsetof(Record, super)).putPlace(layout.placeOfRecord(*type.super));
    if (type.component)
      (start + offsetof(Record, component)).putPlace(layout.placeOfRecord(*type.component));
    (start + offsetof(Record, name)).putPlace(addText(binaryName(type.name)));
    if (type.file && !type.file->sourceFile.empty())
      (start + offsetof(Record, sourceFile)).putPlace(addText(type.file->sourceFile));
    (start + offsetof(Record, size))
        .putInt(type.isArray() ? sizeOf(type.component->kind) : type.instanceSize);
    (start + offsetof(Record, flags)).putInt(classFlags(type));
    (start + offsetof(Record, depth)).putInt(type.depth);
    if (type.isInterface())
      (start + offsetof(Record, interfaceId)).putInt(layout.interfaceId(type));

    for (const Class *owner = type.isInterface() || type.isArray() ? type.super : &type; owner;
         owner = owner->super) {
      if (owner->depth < abi::displaySize)
        putShort(start + offsetof(Record, display) + owner->depth * sizeof(abi::ClassRef),
                 layout.placeOfRecord(*owner));
      // Arrays of every class can be made, and all select alike.
      if (layout.hasTables(type))
        writeSelections(start + sizeof(Record), type.isArray() ? contents.objectArray : type,
                        *owner);
    }
  }

  void writeSelections(Cursor table, const Class &receiver, const Class &owner) {
    for (Method *method : layout.dispatched(owner)) {
      Cursor slot = table + uint64_t{layout.slotOf(*method)} * pointerSize;
      Method *selected = contents.target.isOpenWorld
                             ? findSelection(receiver, *method)
                             : contents.code.selections.find(method)->second.lookup(&receiver);
      if (selected && reachability.isReachable(*selected))
        slot.putCode(*selected);
      else if (contents.target.isOpenWorld)
        slot.putCode(*method, /*selects=*/true);
    }
  }

  static SmallVector<const Class *, 8> interfacesOf(const Class &type) {
    SmallVector<const Class *, 8> interfaces(type.allInterfaces.begin(), type.allInterfaces.end());
    if (type.isInterface())
      interfaces.push_back(&type);
    return interfaces;
  }

  /// Overlaps the rows, first fit. Each has a start of its own, so an entry of another row never
  /// holds the interface that this row would have there. Start 0 is the empty row.
  std::vector<size_t> chooseRowStarts() const {
    // A row is tried only this far back from the last one, which keeps the time linear in the
    // number of classes.
    constexpr size_t searchWindow = 4096;
    llvm::BitVector startsTaken;
    llvm::BitVector entriesTaken;
    std::vector<size_t> starts;
    size_t firstFree = 1;
    size_t last = 0;
    for (Class *type : layout.classes) {
      SmallVector<size_t, 8> ids;
      for (const Class *interface : interfacesOf(*type))
        ids.push_back(layout.interfaceId(*interface));
      size_t &start = starts.emplace_back(0);
      if (ids.empty())
        continue;
      // The row fits past the entries of the last one, if not before.
      startsTaken.resize(last + layout.interfaceCount + 2);
      entriesTaken.resize(startsTaken.size() + layout.interfaceCount);
      while (startsTaken.test(firstFree) || firstFree + searchWindow < last)
        ++firstFree;
      auto collides = [&](size_t id) { return entriesTaken.test(start + id); };
      for (start = firstFree; startsTaken.test(start) || llvm::any_of(ids, collides);)
        ++start;
      startsTaken.set(start);
      last = std::max(last, start);
      for (size_t id : ids)
        entriesTaken.set(start + id);
    }
    return starts;
  }

  void writeInterfaceRows() {
    using Entry = abi::InterfaceEntry;
    std::vector<size_t> starts = chooseRowStarts();
    Place rows =
        addMetadata((*llvm::max_element(starts) + layout.interfaceCount) * sizeof(Entry), 8);
    for (auto [type, start] : llvm::zip(layout.classes, starts)) {
      Place row{rows.region, rows.offset + start * sizeof(Entry)};
      (at(layout.placeOfRecord(*type)) + offsetof(abi::ClassRecord, interfaces)).putPlace(row);
      for (const Class *interface : interfacesOf(*type)) {
        Cursor entry = at(row) + layout.interfaceId(*interface) * sizeof(Entry);
        putShort(entry, layout.placeOfRecord(*interface));
        size_t count = layout.dispatched(*interface).size();
        if (count == 0 || !layout.hasTables(*type))
          continue;
        Place methods = addMetadata(count * pointerSize, pointerSize);
        putShort(entry + offsetof(Entry, methods), methods);
        writeSelections(at(methods), *type, *interface);
      }
    }
  }

  void writeLinkedRoots(Cursor image) {
    std::set<uint32_t> pieces;
    for (const Relocation &reference : blocks[static_cast<size_t>(Region::Roots)].relocations)
      if (!reference.code && reference.data.region == Region::Mortal)
        pieces.insert(llvm::alignDown(reference.offset, abi::rootPieceSize));
    Place table = addMetadata(pieces.size() * sizeof(uint32_t), alignof(uint32_t));
    for (auto [index, piece] : llvm::enumerate(pieces))
      (at(table) + index * sizeof(uint32_t)).putInt(piece);
    (image + offsetof(abi::Image, linkedRoots)).putPlace(table);
    (image + offsetof(abi::Image, linkedRootCount)).putInt(pieces.size());
  }

  void writeMortalArea(Cursor cursor) {
    using Area = abi::MortalArea;
    Area area = {};
    area.size = layout.regionSizes[static_cast<size_t>(Region::Mortal)];
    std::vector<uint8_t> bits(area.bitmapSize());
    for (uint64_t offset : layout.mortalStarts)
      bits[offset / pointerSize / 8] |= 1 << (offset / pointerSize % 8);
    Place starts = addMetadata(bits.size(), 1);
    at(starts).putBytes(bits.data(), bits.size());
    (cursor + offsetof(Area, begin)).putPlace({Region::Mortal, 0});
    (cursor + offsetof(Area, starts)).putPlace(starts);
    (cursor + offsetof(Area, changingSize)).putInt(layout.mortalChangingSize);
    (cursor + offsetof(Area, leavesOffset)).putInt(layout.mortalLeavesOffset);
    (cursor + offsetof(Area, size)).putInt(area.size);
  }

  void writeImage() {
    using Image = abi::Image;
    Cursor image = atImage();
    if (contents.target.isPositionIndependent)
      (image + offsetof(Image, base)).putPlace({Region::Metadata, 0});
    (image + offsetof(Image, rootsBegin)).putPlace({Region::Roots, 0});
    (image + offsetof(Image, rootsEnd))
        .putPlace({Region::Roots, layout.regionSizes[static_cast<size_t>(Region::Roots)]});
    writeLinkedRoots(image);
    writeMortalArea(image + offsetof(Image, mortal));
    (image + offsetof(Image, constantsBegin)).putPlace({Region::Objects, 0});
    (image + offsetof(Image, constantsEnd))
        .putPlace({Region::Objects, layout.regionSizes[static_cast<size_t>(Region::Objects)]});
    (image + offsetof(Image, firstClass)).putPlace(layout.placeOfRecord(*layout.classes.front()));
    (image + offsetof(Image, lastClass)).putPlace(layout.placeOfRecord(*layout.classes.back()));
    (image + offsetof(Image, referentOffset)).putInt(contents.referent.offset);
    (image + offsetof(Image, queueOffset))
        .putInt(contents.referent.owner->findField("queue")->offset);
    (image + offsetof(Image, objectVirtualCount))
        .putInt(layout.virtualTableSize(contents.objectArray));
    (image + offsetof(Image, interfaceCount)).putInt(layout.interfaceCount);
    (image + offsetof(Image, flags))
        .putInt((contents.takesLeadingOptions ? abi::TakesLeadingOptions : 0U) |
                (contents.target.isStatic() ? abi::IsStatic : 0U) |
                (contents.target.debugLevel != DebugLevel::None ? abi::HasDebugInformation : 0U));
    (image + offsetof(Image, processorFeatures)).putInt(contents.processorFeatures);
    if (!contents.profileText.empty()) {
      (image + offsetof(Image, profileText)).putPlace(addText(contents.profileText));
      (image + offsetof(Image, profileName)).putPlace(addText(contents.profileName));
      (image + offsetof(Image, counters)).putPlace({Region::Counters, 0});
    }
    std::string options;
    for (const std::string &option : contents.runtimeOptions)
      options += option + '\0';
    (image + offsetof(Image, options)).putPlace(addText(options));

    std::vector<std::tuple<int32_t, uint32_t, Object *>> strings;
    for (Object *object : reachability.objects())
      if (contents.heap.isInterned(*object))
        strings.emplace_back(contents.heap.stringHash(*object), object->id, object);
    llvm::sort(strings);
    using Entry = abi::InternedString;
    Place table = addMetadata(strings.size() * sizeof(Entry), alignof(Entry));
    for (auto [index, string] : llvm::enumerate(strings)) {
      Cursor entry = at(table) + index * sizeof(Entry);
      entry.putInt(std::get<int32_t>(string));
      (entry + offsetof(Entry, string)).putRelative(layout.placeOf(*std::get<Object *>(string)));
    }
    (image + offsetof(Image, internedStrings)).putPlace(table);
    (image + offsetof(Image, internedStringCount)).putInt(strings.size());
  }

  const Reachability &reachability;
};

} // namespace

std::vector<DataBlock> buildImageData(const Contents &contents) {
  return ImageBuilder(contents).run();
}

} // namespace jaot::image
