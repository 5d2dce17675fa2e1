#include "model/FieldLayout.h"

#include "abi/Object.h"
#include "llvm/ADT/STLExtras.h"

namespace jaot {

/// Places the largest fields first, after filling any gap that alignment would leave.
static uint32_t layOut(const Class &type, bool statics, uint32_t offset) {
  SmallVector<Field *, 16> pending;
  for (Field *field : type.fields)
    if (field->isStatic() == statics)
      pending.push_back(field);
  llvm::sort(pending, [](Field *a, Field *b) {
    return std::pair(sizeOf(b->kind), a->id) < std::pair(sizeOf(a->kind), b->id);
  });
  while (!pending.empty()) {
    auto *next = llvm::find_if(pending, [&](Field *f) { return offset % sizeOf(f->kind) == 0; });
    if (next == pending.end()) {
      ++offset;
      continue;
    }
    (*next)->offset = offset;
    offset += sizeOf((*next)->kind);
    pending.erase(next);
  }
  return offset;
}

void layOut(Class &type) {
  type.instanceSize =
      layOut(type, false, type.super ? type.super->instanceSize : sizeof(abi::Object));
  type.staticsSize = layOut(type, true, sizeof(abi::Object));
  if (type.super)
    type.referenceFields = type.super->referenceFields;
  for (Field *field : type.fields)
    if (!field->isStatic() && field->kind == Kind::Reference)
      type.referenceFields.push_back(field);
}

} // namespace jaot
