#include "image/ObjectOrder.h"

#include "ir/Graph.h"

namespace jaot::image {

namespace {

/// A larger array would only push its neighbours apart.
constexpr uint64_t largeSize = 2048;

class Orderer {
public:
  Orderer(const Heap &heap, const Reachability &reachability)
      : heap(heap), reachability(reachability), seen(heap.objectCount()) {}

  std::vector<Object *> run(const LiveCode &code) {
    std::vector<Object *> mirrors;
    for (Object *object : reachability.objects())
      if (object->mirrored) {
        mirrors.push_back(object);
        seen[object->id] = true;
      }
    llvm::sort(mirrors, [](Object *a, Object *b) {
      return std::tie(a->mirrored->name, a->id) < std::tie(b->mirrored->name, b->id);
    });

    for (Method *method : code.methods)
      addUsedBy(reachability.function(*method));
    llvm::append_range(order, mirrors);
    for (Object *mirror : mirrors)
      for (Object *referent : referentsOf(*mirror))
        addTree(referent);
    for (Object *object : llvm::concat<Object *const>(usedInErrors, reachability.objects()))
      addTree(object);
    llvm::append_range(order, large);
    return std::move(order);
  }

private:
  void addUsedBy(const ir::Function &function) {
    std::vector<bool> cold = findColdBlocks(function);
    for (ir::Block *block : function.blocks)
      for (ir::Instruction *instruction : block->instructions) {
        const Field *field = instruction->field;
        Object *object = field && field->isStatic() ? heap.findStatics(*field->owner)
                                                    : instruction->constantObject();
        if (cold[block->id])
          usedInErrors.push_back(object);
        else
          addTree(object);
      }
  }

  SmallVector<Object *> referentsOf(const Object &object) const {
    SmallVector<Object *> referents;
    const Class &type = *object.type;
    if (type.isArray() && !type.component->isPrimitive())
      for (int32_t i = 0; i < object.length(); ++i)
        referents.push_back(object.element(i).asObject());
    for (Field *field : object.staticsOf ? object.staticsOf->fields : type.referenceFields)
      if (field->kind == Kind::Reference && field->isStatic() == (object.staticsOf != nullptr) &&
          reachability.isRead(*field))
        referents.push_back(object.get(*field).asObject());
    return referents;
  }

  /// Depth first, so that a string lies beside its bytes.
  void addTree(Object *root) {
    for (SmallVector<Object *> pending = {root}; !pending.empty();) {
      Object *object = pending.pop_back_val();
      if (!object || seen[object->id] || !reachability.isInImage(*object))
        continue;
      seen[object->id] = true;
      (object->size > largeSize ? large : order).push_back(object);
      SmallVector<Object *> referents = referentsOf(*object);
      pending.append(referents.rbegin(), referents.rend());
    }
  }

  const Heap &heap;
  const Reachability &reachability;
  std::vector<bool> seen;
  std::vector<Object *> order;
  std::vector<Object *> usedInErrors;
  std::vector<Object *> large;
};

} // namespace

std::vector<Object *> orderObjects(const LiveCode &code, const Heap &heap,
                                   const Reachability &reachability) {
  return Orderer(heap, reachability).run(code);
}

} // namespace jaot::image
