// The subtype relation of JVMS 6.5 (checkcast).

#include "abi/Image.h"
#include "objects/Objects.h"

using namespace jaot;

static bool hasUnnumbered(const abi::ClassRecord *type, const abi::ClassRecord *interface) {
  if (!(type->flags & abi::HasUnnumbered))
    return false;
  const abi::ClassRecord *const *each =
      reinterpret_cast<const abi::ClassRecord *const *const *>(type)[-1];
  while (*each && *each != interface)
    ++each;
  return *each != nullptr;
}

bool jaot_is_subtype(const abi::ClassRecord *sub, const abi::ClassRecord *super) {
  while (sub->flags & super->flags & abi::IsArray) {
    sub = sub->component;
    super = super->component;
  }
  if (sub == super)
    return true;
  if (sub->flags & abi::IsPrimitive || super->flags & (abi::IsPrimitive | abi::IsArray))
    return false;
  if (super->flags & abi::IsInterface)
    return super->flags & abi::IsUnnumbered
               ? hasUnnumbered(sub, super)
               : sub->interfaces[super->interfaceId].interface == addressOf(super);
  if (super->depth < abi::displaySize)
    return sub->display[super->depth] == addressOf(super);
  while (sub->depth > super->depth)
    sub = sub->super;
  return sub == super;
}

/// For the interpreter. The object is not null.
extern "C" bool jaot_is_instance(const abi::Object *object, const abi::ClassRecord *type) {
  return jaot_is_subtype(&classOf(*object), type);
}

/// Likewise. The array is one of references.
extern "C" bool jaot_fits_array(const abi::Object *object, const abi::Object *array) {
  return jaot_is_subtype(&classOf(*object), classOf(*array).component);
}
