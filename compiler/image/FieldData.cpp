#include "image/FieldData.h"

#include "abi/Fields.h"
#include "abi/Numbers.h"

namespace jaot::image {

void writeFieldTable(Blocks &blocks, const Class &type) {
  using enum abi::FieldPlace;
  const Reachability &reachability = blocks.contents.reachability;
  const Object *statics = blocks.contents.heap.findStatics(type);
  std::string bytes;
  SmallVector<std::pair<size_t, Place>> relatives;
  auto begin = [&](abi::FieldPlace place, const Field &field) {
    bytes += {char(place), descriptorOf(field.kind).front()};
  };
  auto addRelative = [&](const Object &object, uint64_t offset) {
    Place start = blocks.layout.placeOf(object);
    relatives.emplace_back(bytes.size(), Place{start.region, start.offset + offset});
    bytes.append(shortSize, 0);
  };
  for (const Field *field : type.fields) {
    bool isReference = field->kind == Kind::Reference;
    const Object *value =
        statics && field->isStatic() && isReference ? statics->get(*field).asObject() : nullptr;
    if (!field->isStatic()) {
      begin(Instance, *field);
      abi::appendUleb128(bytes, field->offset);
    } else if (!statics || (field->is(AccFinal) && !isReference) ||
               (field->is(AccFinal) && blocks.contents.heap.isString(value))) {
      // Constant numbers and strings are many, and lead nowhere.
      continue;
    } else if (reachability.isInImage(*statics)) {
      begin(StaticInImage, *field);
      addRelative(*statics, field->offset);
    } else if (value && !field->isReset() && reachability.isInImage(*value)) {
      begin(Constant, *field);
      addRelative(*value, 0);
    } else {
      continue;
    }
    bytes += field->name;
    bytes += '\0';
  }
  if (bytes.empty())
    return;
  Place table = blocks.addMetadata(bytes.size() + 1, 1);
  blocks.at(table).putBytes(bytes.data(), bytes.size());
  for (auto [offset, place] : relatives)
    (blocks.at(table) + offset).putRelative(place);
  blocks.putShort(blocks.at(blocks.layout.placeOfRecord(type)) + offsetof(abi::ClassRecord, fields),
                  table);
}

} // namespace jaot::image
