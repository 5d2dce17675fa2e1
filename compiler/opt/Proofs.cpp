#include "opt/Proofs.h"

namespace jaot::opt {

Stamp Proofs::ofField(Field &field) {
  return closed ? closed->ofField(field) : declared(field.descriptor);
}

Stamp Proofs::ofParameter(Method &method, size_t position) {
  if (closed)
    return closed->ofParameter(method, position);
  if (position == 0 && !method.isStatic())
    return promisedBy(method.owner).orNull(false);
  return declared(Signature(method.descriptor).parameters[position - !method.isStatic()]);
}

Stamp Proofs::ofResult(Method &method) {
  return closed ? closed->ofResult(method)
                : declared(Signature(method.descriptor).result).orNull(!method.boxedField);
}

Stamp Proofs::ofResult(const ir::Instruction &virtualCall, const Stamp &receiver) {
  return closed ? closed->ofResult(virtualCall, receiver) : ofResult(*virtualCall.method);
}

Stamp Proofs::ofInstances(Class &type) const {
  return closed ? closed->ofInstances(type) : anyInstanceOf(type);
}

Method *Proofs::onlyTarget(const ir::Instruction &call, const Stamp &receiver) const {
  Method *only = nullptr;
  if (receiver.isListed()) {
    Stamp passing = receiver.narrowed(*call.classType, {});
    for (Class *type : passing.classes()) {
      Method *selected = findSelection(*type, *call.method);
      if (!selected || (only && selected != only))
        return nullptr;
      only = selected;
    }
  } else if (Class &bound = TypeFlow::boundOf(call, receiver); !bound.isInterface()) {
    only = findSelection(bound, *call.method);
    if (only && !only->is(AccFinal) && !bound.is(AccFinal))
      return nullptr;
  }
  return only && reachability.isReachable(*only) ? only : nullptr;
}

} // namespace jaot::opt
