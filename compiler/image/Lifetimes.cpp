#include "image/Lifetimes.h"

namespace jaot::image {

namespace {

/// Reflection and Unsafe can assign even a final field of the JDK. Compiled code need not notice,
/// but the collector must. The bytes of a string are spared, since most of the image is strings.
bool canChange(const Field &field, const Reachability &reachability) {
  return reachability.canChangeInImage(field) ||
         (reachability.openness.isExposed(field) && !field.isStatic() &&
          field.owner->name != "java/lang/String");
}

/// Gives `visit` the value of each reference in the object, and whether the program can change it.
void forEachReference(const Object &object, const Reachability &reachability,
                      function_ref<void(Object *, bool)> visit) {
  bool isInImage = reachability.isInImage(object);
  const Class &type = *object.type;
  if (type.isArray() && !type.component->isPrimitive())
    for (int32_t i = 0; i < object.length(); ++i)
      visit(object.element(i).asObject(), isInImage);
  for (Field *field : object.staticsOf ? object.staticsOf->fields : type.referenceFields)
    if (field->kind == Kind::Reference && field->isStatic() == (object.staticsOf != nullptr))
      visit(field->isReset() ? nullptr : object.get(*field).asObject(),
            isInImage && canChange(*field, reachability));
}

std::vector<Object *> namedObjects(const LiveCode &code, Heap &heap,
                                   const Reachability &reachability) {
  std::vector<Object *> named;
  for (Method *method : code.methods)
    for (ir::Block *block : reachability.function(*method).blocks)
      for (ir::Instruction *user :
           llvm::concat<ir::Instruction *>(block->phis, block->instructions))
        for (size_t i = 0; i < user->operands.size(); ++i)
          if (Object *constant = user->operand(i)->constantObject())
            named.push_back(constant);
  for (Object *object : reachability.objects())
    if (object->mirrored || object->staticsOf || heap.isInterned(*object))
      named.push_back(object);
  // No program can see the arrays in which jaot's own objects hold embedded files, and they would
  // enlarge the bitmap of mortal objects.
  for (Object *object : reachability.objects())
    if (object->type->origin == Origin::Support && object->type->file)
      forEachReference(*object, reachability, [&](Object *referent, bool canChange) {
        if (referent && !canChange && referent->type->isArray() &&
            referent->type->component->isPrimitive())
          named.push_back(referent);
      });
  // What a class holds stays alive under java, even if the image has no use for the holder.
  for (Class &type : heap.program().classes())
    named.push_back(heap.findStatics(type));
  return named;
}

std::vector<bool> findImmortal(const LiveCode &code, Heap &heap, const Reachability &reachability) {
  std::vector<bool> isImmortal(heap.objectCount());
  for (std::vector<Object *> pending = namedObjects(code, heap, reachability); !pending.empty();) {
    Object *object = pending.back();
    pending.pop_back();
    if (!object || isImmortal[object->id])
      continue;
    isImmortal[object->id] = true;
    forEachReference(*object, reachability, [&](Object *referent, bool canChange) {
      if (!canChange)
        pending.push_back(referent);
    });
  }
  return isImmortal;
}

} // namespace

std::vector<Lifetime> findLifetimes(const LiveCode &code, Heap &heap,
                                    const Reachability &reachability) {
  std::vector<bool> isImmortal = findImmortal(code, heap, reachability);
  const Class &stringClass = heap.program().requireClass("java/lang/String");
  std::vector<Lifetime> lifetimes(isImmortal.size());
  std::vector<Object *> texts;
  for (Object *object : reachability.objects()) {
    bool changes = false;
    bool links = false;
    forEachReference(*object, reachability, [&](Object *referent, bool canChange) {
      changes |= canChange;
      if (!referent || isImmortal[referent->id] || !reachability.isInImage(*referent))
        return;
      if (object->type == &stringClass)
        texts.push_back(referent);
      else
        links = true;
    });
    if (isImmortal[object->id])
      lifetimes[object->id] = changes ? Lifetime::Root : Lifetime::Immortal;
    else if (changes)
      lifetimes[object->id] = Lifetime::Changing;
    else
      lifetimes[object->id] = links ? Lifetime::Linking : Lifetime::Leaf;
  }
  for (Object *text : texts)
    lifetimes[text->id] = Lifetime::Text;
  return lifetimes;
}

} // namespace jaot::image
