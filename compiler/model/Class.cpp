#include "model/Class.h"

#include "llvm/ADT/STLExtras.h"

namespace jaot {

std::string Field::fullName() const { return (owner->name + "." + name).str(); }

std::string Method::fullName() const { return (owner->name + "." + name + descriptor).str(); }

bool Method::isOverridable() const {
  return (flags & (AccStatic | AccPrivate | AccFinal)) == 0 && !isConstructor() &&
         !owner->is(AccFinal);
}

uint16_t Method::lineAt(unsigned bytecodeIndex) const {
  if (!info || !info->code)
    return 0;
  // The lines of a replacement belong to another file, so it shows where the original starts.
  return info->code->lineAt(runsItsOwnCode() ? bytecodeIndex : 0);
}

bool Class::isSubtypeOf(const Class &other) const {
  if (this == &other)
    return true;
  if (other.isInterface())
    return llvm::is_contained(allInterfaces, &other);
  if (other.isArray())
    return isArray() && component->isSubtypeOf(*other.component);
  const Class *ancestor = this;
  while (ancestor->depth > other.depth)
    ancestor = ancestor->super;
  return ancestor == &other;
}

StringRef Class::packageName() const {
  size_t slash = name.rfind('/');
  return slash == StringRef::npos ? StringRef() : name.take_front(slash);
}

std::string Class::descriptor() const {
  return isPrimitive() ? descriptorOf(kind).str() : descriptorOfClass(name);
}

template <typename T>
static T *findMember(const std::vector<T *> &members, StringRef name, StringRef descriptor) {
  for (T *member : members)
    if (member->name == name && (descriptor.empty() || member->descriptor == descriptor))
      return member;
  return nullptr;
}

Field *Class::findField(StringRef name, StringRef descriptor) const {
  return findMember(fields, name, descriptor);
}

Method *Class::findMethod(StringRef name, StringRef descriptor) const {
  return findMember(methods, name, descriptor);
}

static void addInterfacesWithDefaults(const Class &type, llvm::SmallVectorImpl<Class *> &visited,
                                      llvm::SmallVectorImpl<Class *> &order) {
  for (Class *interface : type.interfaces) {
    if (llvm::is_contained(visited, interface))
      continue;
    visited.push_back(interface);
    addInterfacesWithDefaults(*interface, visited, order);
    if (llvm::any_of(interface->methods, [](Method *method) {
          return method->info && !method->isStatic() && !method->is(AccAbstract);
        }))
      order.push_back(interface);
  }
}

SmallVector<Class *, 8> Class::withSupertypes() {
  SmallVector<Class *, 8> types;
  for (Class *each = this; each; each = each->super)
    types.push_back(each);
  llvm::append_range(types, allInterfaces);
  return types;
}

SmallVector<Class *, 2> Class::initializedFirst() const {
  SmallVector<Class *, 2> order;
  if (isInterface() || !super || refusal)
    return order;
  order.push_back(super);
  SmallVector<Class *, 8> visited;
  addInterfacesWithDefaults(*this, visited, order);
  return order;
}

} // namespace jaot
