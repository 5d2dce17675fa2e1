// The subtype relation of JVMS 6.5 (checkcast).

#include "abi/Image.h"
#include "objects/Objects.h"

using namespace jaot;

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
    return sub->interfaces[super->interfaceId].interface == addressOf(super);
  if (super->depth < abi::displaySize)
    return sub->display[super->depth] == addressOf(super);
  while (sub->depth > super->depth)
    sub = sub->super;
  return sub == super;
}
