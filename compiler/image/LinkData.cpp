#include "image/LinkData.h"

#include "abi/Links.h"

namespace jaot::image {

namespace {

using abi::ClassLink;
using abi::MethodLink;

void writeMethod(Blocks &blocks, Cursor link, const Links::OfMethod &linked) {
  const Layout &layout = blocks.layout;
  const Method &method = *linked.method;
  bool hasSlot = layout.hasSlot(method);
  blocks.putShort(link + offsetof(MethodLink, owner), layout.placeOfRecord(*method.owner));
  (link + offsetof(MethodLink, index)).putHalf(linked.index);
  (link + offsetof(MethodLink, slot)).putHalf(hasSlot ? layout.slotOf(method) : abi::noSlot);
  if (blocks.contents.reachability.isReachable(method))
    (link + offsetof(MethodLink, code)).putRelativeCode(method);
  if (hasSlot)
    (link + offsetof(MethodLink, selector)).putRelativeCode(method, /*selects=*/true);
}

void writeFields(Blocks &blocks, Cursor link, const Links::OfClass &linked) {
  const Class &type = *linked.type;
  ArrayRef<Field *> fields = type.hasPlainFile()
                                 ? ArrayRef(type.fields).take_front(type.file->fields.size())
                                 : ArrayRef(linked.addedFields);
  Place offsets = blocks.addMetadata(fields.size() * sizeof(uint32_t), alignof(uint32_t));
  (link + offsetof(ClassLink, fieldOffsets)).putRelative(offsets);
  const Class *trigger = nullptr;
  for (auto [index, field] : llvm::enumerate(fields)) {
    (blocks.at(offsets) + index * sizeof(uint32_t))
        .putInt(field->offset | (field->trigger ? abi::deferredFieldBit : 0));
    trigger = field->trigger ? field->trigger : trigger;
  }
  if (trigger)
    blocks.putShort(link + offsetof(ClassLink, trigger), blocks.layout.placeOfRecord(*trigger));
  if (const Object *statics = blocks.contents.heap.findStatics(type);
      statics && blocks.contents.reachability.isInImage(*statics))
    (link + offsetof(ClassLink, statics)).putRelative(blocks.layout.placeOf(*statics));
}

void writeAddedMembers(Blocks &blocks, Cursor link, const Links::OfClass &linked) {
  using Added = abi::AddedMember;
  std::vector<const Member *> members(linked.addedFields.begin(), linked.addedFields.end());
  llvm::append_range(members, linked.addedMethods);
  Place table = blocks.addMetadata(members.size() * sizeof(Added), alignof(Added));
  for (auto [index, member] : llvm::enumerate(members)) {
    Cursor added = blocks.at(table) + index * sizeof(Added);
    (added + offsetof(Added, name)).putRelative(blocks.addText(member->name));
    (added + offsetof(Added, descriptor)).putRelative(blocks.addText(member->descriptor));
    (added + offsetof(Added, flags)).putInt(member->flags);
  }
  (link + offsetof(ClassLink, added)).putRelative(table);
  (link + offsetof(ClassLink, addedFieldCount)).putHalf(linked.addedFields.size());
  (link + offsetof(ClassLink, addedMethodCount)).putHalf(linked.addedMethods.size());
}

void writeClass(Blocks &blocks, Cursor link, const Links::OfClass &linked) {
  const Layout &layout = blocks.layout;
  const Class &type = *linked.type;
  blocks.putShort(link + offsetof(ClassLink, record), layout.placeOfRecord(type));
  (link + offsetof(ClassLink, firstMethod)).putInt(linked.firstMethod);
  (link + offsetof(ClassLink, methodCount)).putInt(linked.methodCount);
  (link + offsetof(ClassLink, tableSize))
      .putInt(type.isInterface() ? layout.dispatched(type).size() : layout.virtualTableSize(type));
  bool hasClassFile = type.hasPlainFile();
  (link + offsetof(ClassLink, hasClassFile)).putBytes(&hasClassFile, sizeof hasClassFile);
  writeFields(blocks, link, linked);
  writeAddedMembers(blocks, link, linked);
}

} // namespace

void writeLinks(Blocks &blocks) {
  const Links &links = blocks.contents.links;
  Place classes = blocks.addMetadata(links.classes.size() * sizeof(ClassLink), alignof(ClassLink));
  Place methods =
      blocks.addMetadata(links.methods.size() * sizeof(MethodLink), alignof(MethodLink));
  for (auto [index, linked] : llvm::enumerate(links.classes))
    writeClass(blocks, blocks.at(classes) + index * sizeof(ClassLink), linked);
  for (auto [index, linked] : llvm::enumerate(links.methods))
    writeMethod(blocks, blocks.at(methods) + index * sizeof(MethodLink), linked);
  Cursor image = blocks.atImage();
  (image + offsetof(abi::Image, classLinks)).putPlace(classes);
  (image + offsetof(abi::Image, methodLinks)).putPlace(methods);
  (image + offsetof(abi::Image, classLinkCount)).putInt(links.classes.size());
  (image + offsetof(abi::Image, methodLinkCount)).putInt(links.methods.size());
}

} // namespace jaot::image
