#include "reach/Openness.h"

namespace jaot {

bool Openness::isExposed(const Field &field) const {
  if (!isOpen)
    return false;
  return field.owner->file ? field.info && field.owner->hasPlainFile() : !field.isStatic();
}

bool Openness::mayAssign(const Field &field) const {
  if (!isExposed(field))
    return false;
  const Class &owner = *field.owner;
  if (!field.is(AccFinal) || field.imageValue != ImageValue::Kept)
    return true;
  if (field.isStatic())
    return interpreter.stateOf(owner) != InitState::Initialized;
  return owner.origin == Origin::Application && owner.file &&
         !findAttribute(owner.file->attributes, "Record");
}

/// The interpreter takes monitors as it links. A virtual thread cannot wait for one while it is
/// being mounted or unmounted, or is on its way to wait for another.
static bool switchesThreads(const Method &method) {
  if (method.name == "<clinit>")
    return false;
  // The JDK never calls isPinned, whose native has no body.
  if (method.owner->name == "jdk/internal/vm/Continuation")
    return method.name != "isPinned" && method.name != "isPinned0";
  return method.owner->name == "java/lang/VirtualThread";
}

bool Openness::canInterpret(const Method &method) const {
  if (!isOpen || switchesThreads(method))
    return false;
  // A native without a body fails in the interpreter as it would in compiled code. The optimiser
  // takes boxing apart, and so needs its IR.
  return method.info && method.owner->hasPlainFile() &&
         (method.runsItsOwnCode() || !method.body.pool) && !method.isAltered &&
         method.cFunction.empty() && !method.boxedField && !library.findIntrinsic(method);
}

} // namespace jaot
