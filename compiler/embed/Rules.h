// The parts of Data. Each is in the file of its name.

#ifndef JAOT_EMBED_RULES_H
#define JAOT_EMBED_RULES_H

#include "embed/Data.h"

namespace jaot::jdk {

std::unique_ptr<ReachHooks> makeResourceRules(const World &world, const Reflection &reflection,
                                              const std::vector<llvm::GlobPattern> &excluded);
std::unique_ptr<ReachHooks> makeServiceRules(const World &world);
std::unique_ptr<ReachHooks> makeImplementationRules(const World &world, Reflection &reflection);
std::unique_ptr<ReachHooks> makeClassTableRules(const World &world, Reflection &reflection);
std::unique_ptr<ReachHooks> makeFeatureRules(const World &world);
std::unique_ptr<ReachHooks> makeSignerRules(const World &world);
std::unique_ptr<ReachHooks> makeUrlRules(const World &world);

/// Null unless the instruction is a call.
inline const Method *calleeOf(const ir::Instruction &instruction) {
  bool isCall = instruction.op == ir::Op::Call || instruction.op == ir::Op::CallVirtual;
  return isCall ? instruction.method : nullptr;
}

inline bool isString(const Object *object) {
  return object && object->type->name == "java/lang/String";
}

/// Sets a field of jaot.data.Reached.
inline void setReached(const World &world, StringRef flag) {
  Field &field = world.program.requireField("jaot/data/Reached", flag);
  if (!world.heap.getStatic(field).asInt())
    world.heap.setStatic(field, true);
}

} // namespace jaot::jdk

#endif
