#include "model/verify/Types.h"

#include "model/Access.h"

namespace jaot::verify {

static bool isArrayName(StringRef name) { return name.starts_with("["); }
static bool holdsReferences(StringRef name) {
  return name.starts_with("[L") || name.starts_with("[[");
}
static bool isInterfaceOfArrays(StringRef name) {
  return name == "java/lang/Cloneable" || name == "java/io/Serializable";
}
static StringRef componentOf(StringRef array) { return classNameOf(array.drop_front()); }

Type Types::named(StringRef name) {
  auto [entry, isNew] = numbers.try_emplace(name, names.size());
  if (isNew)
    names.push_back(entry->first());
  return {Sort::Object, entry->second};
}

Type Types::ofDescriptor(StringRef descriptor) {
  switch (kindOf(descriptor)) {
  case Kind::Reference:
    return named(classNameOf(descriptor));
  case Kind::Long:
    return Sort::Long;
  case Kind::Float:
    return Sort::Float;
  case Kind::Double:
    return Sort::Double;
  default:
    return Sort::Int;
  }
}

Class *Types::load(StringRef name) {
  Resolved<Class> type = program.load(name);
  if (!missing)
    missing = type.error;
  if (type && mayFailToLoad(*type) && !owner.isSubtypeOf(*type))
    owner.loadedToVerify.insert(type.target);
  return type.target;
}

bool Types::isAssignable(Type from, Type to) {
  if (from == to || to.sort == Sort::Top)
    return true;
  return to.sort == Sort::Object &&
         (from.sort == Sort::Null ||
          (from.sort == Sort::Object && isAssignable(nameOf(from), nameOf(to))));
}

bool Types::isAssignable(StringRef from, StringRef to) {
  if (from == to || to == objectName)
    return true;
  if (infers)
    return merge(from, to, true) == to;
  if (isArrayName(to))
    return holdsReferences(from) && holdsReferences(to) &&
           isAssignable(componentOf(from), componentOf(to));
  Class *target = load(to);
  if (!target)
    return false;
  if (isArrayName(from))
    return isInterfaceOfArrays(to);
  // A call through an interface checks its receiver when it runs.
  if (target->isInterface())
    return true;
  Class *source = load(from);
  return source && source->isSubtypeOf(*target);
}

Type Types::merge(Type a, Type b) {
  if (a == b || (a.sort == Sort::Object && b.sort == Sort::Null))
    return a;
  if (b.sort != Sort::Object)
    return Sort::Top;
  return a.sort == Sort::Null     ? b
         : a.sort == Sort::Object ? named(merge(nameOf(a), nameOf(b), false))
                                  : Sort::Top;
}

/// With `assigns`, the result is `b` exactly if `a` is assignable to it.
std::string Types::merge(StringRef a, StringRef b, bool assigns) {
  if (a == b || b == objectName)
    return b.str();
  if (holdsReferences(a) && holdsReferences(b))
    return "[" + descriptorOfClass(merge(componentOf(a), componentOf(b), assigns));
  if (isArrayName(b))
    return (isInterfaceOfArrays(a) ? a : objectName).str();
  if (isArrayName(a) && isInterfaceOfArrays(b))
    return b.str();
  // An array of numbers counts as an Object, and so is assignable to any interface.
  bool isPlainObject = a == objectName || isArrayName(a);
  if (holdsReferences(a) || (isPlainObject && !assigns))
    return objectName.str();
  Class *common = load(b);
  if (common && common->isInterface())
    return (assigns ? b : objectName).str();
  Class *other = common && !isPlainObject ? load(a) : nullptr;
  if (!other)
    return objectName.str();
  while (!other->isSubtypeOf(*common))
    common = common->super;
  return common->name.str();
}

} // namespace jaot::verify
