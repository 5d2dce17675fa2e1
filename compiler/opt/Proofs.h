// The stamps that a pass may rely on. A closed build has those of the type flow. In an open one the
// interpreter can put anything anywhere, so only the declared types hold.

#ifndef JAOT_OPT_PROOFS_H
#define JAOT_OPT_PROOFS_H

#include "opt/TypeFlow.h"

namespace jaot::opt {

class Proofs final : public StampSource {
public:
  Proofs(TypeFlow &flow, const Program &program, const Reachability &reachability)
      : closed(reachability.openness.isOpen ? nullptr : &flow), program(program),
        reachability(reachability) {}

  Stamp ofField(Field &field) override;
  Stamp ofParameter(Method &method, size_t position) override;
  Stamp ofResult(Method &method) override;
  Stamp ofResult(const ir::Instruction &virtualCall, const Stamp &receiver) override;
  Stamp ofInstances(Class &type) const override;

  /// The compiled method that any class, even one defined at run time, would select here. Null if
  /// there is none. The instruction is a CallVirtual or Selects.
  Method *onlyTarget(const ir::Instruction &call, const Stamp &receiver) const;

private:
  Stamp declared(StringRef descriptor) const {
    return promisedBy(declaredClass(program, descriptor));
  }

  /// Null in an open build.
  TypeFlow *closed;
  const Program &program;
  const Reachability &reachability;
};

} // namespace jaot::opt

#endif
