#include "image/LiveCode.h"

namespace jaot::image {

namespace {

bool neverRuns(const ir::Function &function) {
  return function.blocks.front()->instructions.front()->op == ir::Op::Unreachable;
}

class LiveMarker {
public:
  LiveMarker(LiveCode &code, Program &program, const Reachability &reachability)
      : code(code), program(program), reachability(reachability) {}

  void mark(Method &method) {
    if (!reachability.isReachable(method))
      code.interpreted.insert(&method);
    else if (marked.insert(&method).second)
      code.methods.push_back(&method);
  }

  void run() {
    for (size_t next = 0; next < code.methods.size(); ++next)
      for (ir::Block *block : reachability.function(*code.methods[next]).blocks)
        for (ir::Instruction *instruction : block->instructions)
          markCallees(*instruction);
  }

private:
  void markCallees(const ir::Instruction &call) {
    if (call.op == ir::Op::Call)
      mark(*call.method);
    if (reachability.openness.isOpen) {
      if (call.op == ir::Op::CallVirtual || call.op == ir::Op::Selects)
        code.selections.try_emplace(call.method);
      return;
    }
    if (call.op != ir::Op::CallVirtual ||
        !virtualCalls.insert({call.classType, call.method}).second)
      return;
    llvm::DenseMap<const Class *, Method *> &selected = code.selections[call.method];
    for (Class *receiver : reachability.instantiatedSubtypes(*call.classType)) {
      Method &target = program.select(*receiver, *call.method);
      if (!reachability.isReachable(target) || neverRuns(reachability.function(target)))
        continue;
      selected[receiver] = &target;
      mark(target);
    }
  }

  LiveCode &code;
  Program &program;
  const Reachability &reachability;
  llvm::DenseSet<const Method *> marked;
  llvm::DenseSet<std::pair<Class *, Method *>> virtualCalls;
};

} // namespace

LiveCode::LiveCode(ArrayRef<Method *> roots, Heap &heap, const Reachability &reachability) {
  LiveMarker marker(*this, heap.program(), reachability);
  for (Method *root : roots)
    marker.mark(*root);
  for (Object *object : reachability.objects())
    for (const Address &address : heap.addressesIn(*object))
      if (auto *method = dyn_cast<Method *>(address.target)) {
        marker.mark(*method);
        addressed.insert(method);
      }
  // The interpreter may call any of them.
  for (Method *method :
       reachability.openness.isOpen ? reachability.methods() : ArrayRef<Method *>())
    marker.mark(*method);
  marker.run();
  llvm::sort(methods, [](Method *a, Method *b) {
    return std::tie(a->owner->name, a->name, a->descriptor, a->id) <
           std::tie(b->owner->name, b->name, b->descriptor, b->id);
  });
}

} // namespace jaot::image
