#include "opt/Stamp.h"

namespace jaot::opt {

Stamp Stamp::exactly(Class &type) {
  Stamp stamp;
  stamp.list[stamp.count++] = &type;
  return stamp;
}

Stamp Stamp::within(Class *bound) {
  Stamp stamp;
  stamp.listed = false;
  stamp.upper = bound && bound->super ? bound : nullptr;
  return stamp;
}

Stamp Stamp::orNull(bool allowed) const {
  Stamp stamp = *this;
  stamp.nullable = allowed;
  return stamp;
}

Stamp Stamp::narrowed(Class &type, const Stamp &limit) const {
  if (!listed)
    return isWithin(type) ? *this : limit.orNull(nullable);
  Stamp stamp = Stamp().orNull(nullable);
  for (Class *each : classes())
    if (each->isSubtypeOf(type))
      stamp.list[stamp.count++] = each;
  return stamp;
}

/// Null stands for Object.
static Class *commonSupertype(Class *a, Class *b) {
  if (!a || !b)
    return nullptr;
  if (a->isSubtypeOf(*b))
    return b;
  while (a && !b->isSubtypeOf(*a))
    a = a->super;
  return a && a->super ? a : nullptr;
}

Class *Stamp::bound() const {
  if (!listed)
    return upper;
  Class *common = count == 0 ? nullptr : list[0];
  for (Class *each : classes())
    common = commonSupertype(common, each);
  return common;
}

bool Stamp::join(const Stamp &other, Class *hint) {
  Stamp before = *this;
  nullable |= other.nullable;
  if (other.hasNoObjects() || (!listed && (!upper || other.isWithin(*upper))))
    return *this != before;
  bool fits = listed && other.listed;
  for (Class *each : other.classes())
    if (fits && !llvm::is_contained(classes(), each) && (fits = count < list.size()))
      list[count++] = each;
  if (fits)
    return *this != before;

  Class *common = other.bound();
  if (!common || !before.isWithin(*common))
    common = commonSupertype(before.bound(), common);
  if (hint && !(common && common->isSubtypeOf(*hint)) && before.isWithin(*hint) &&
      other.isWithin(*hint))
    common = hint;
  *this = within(common).orNull(nullable);
  return true;
}

bool Stamp::isWithin(const Class &type) const {
  if (listed)
    return llvm::all_of(classes(), [&](Class *each) { return each->isSubtypeOf(type); });
  return upper ? upper->isSubtypeOf(type) : !type.super;
}

bool Stamp::excludes(const Class &type) const {
  if (listed)
    return llvm::none_of(classes(), [&](Class *each) { return each->isSubtypeOf(type); });
  auto isPlainClass = [](const Class &each) { return !each.isInterface() && !each.isArray(); };
  return upper && isPlainClass(*upper) && isPlainClass(type) && !upper->isSubtypeOf(type) &&
         !type.isSubtypeOf(*upper);
}

} // namespace jaot::opt
