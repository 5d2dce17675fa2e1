#include "model/verify/Types.h"

namespace jaot::verify {

static bool isArrayName(StringRef name) { return name.starts_with("["); }
static bool holdsReferences(StringRef name) {
  return name.starts_with("[L") || name.starts_with("[[");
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
  if (isArrayName(to))
    return holdsReferences(from) && holdsReferences(to) &&
           isAssignable(componentOf(from), componentOf(to));
  Class *target = load(to);
  if (!target)
    return false;
  if (isArrayName(from))
    return to == "java/lang/Cloneable" || to == "java/io/Serializable";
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
         : a.sort == Sort::Object ? named(merge(nameOf(a), nameOf(b)))
                                  : Sort::Top;
}

std::string Types::merge(StringRef a, StringRef b) {
  if (a == b)
    return a.str();
  if (holdsReferences(a) && holdsReferences(b))
    return "[" + descriptorOfClass(merge(componentOf(a), componentOf(b)));
  if (isArrayName(a) || isArrayName(b) || a == objectName || b == objectName)
    return objectName.str();
  // The only value of a missing class is null.
  Class *first = program.load(a).target, *second = program.load(b).target;
  if (!first || !second)
    return (second ? b : a).str();
  while (first->isInterface() || !second->isSubtypeOf(*first))
    first = first->super;
  return first->name.str();
}

} // namespace jaot::verify
