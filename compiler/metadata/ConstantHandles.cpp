#include "metadata/ConstantHandles.h"

#include "desugar/Site.h"
#include "metadata/CallStubs.h"
#include "metadata/MemberTables.h"
#include "llvm/Support/xxhash.h"

namespace jaot {

constexpr StringRef methodHandle = "java/lang/invoke/MethodHandle";
constexpr StringRef methodType = "java/lang/invoke/MethodType";
constexpr StringRef memberCode = "jaot/reflect/MemberCode";
constexpr StringRef fieldCode = "jaot/reflect/FieldCode";

ConstantHandles::ConstantHandles(const World &world) : world(world) {
  // The callee is a synthetic method for the call's descriptor, so it has no name to subscribe to.
  world.events.onEveryInstruction(
      [this](Method &method, ir::Instruction &instruction) { bindCall(method, instruction); });
}

Value ConstantHandles::read(const Object &object, StringRef owner, StringRef field) const {
  return object.get(world.program.requireField(owner, field));
}

/// The handle comes first, as in the method that stands for a call of it.
std::string ConstantHandles::descriptorOfCall(const Object &handle) const {
  const Object &type = *read(handle, methodHandle, "type").asObject();
  const Object &parameters = *read(type, methodType, "ptypes").asObject();
  std::string descriptor = "(" + descriptorOfClass(methodHandle);
  for (int32_t i = 0; i < parameters.length(); ++i)
    descriptor += parameters.element(i).asObject()->mirrored->descriptor();
  return descriptor + ")" + read(type, methodType, "rtype").asObject()->mirrored->descriptor();
}

static void loadArguments(Assembler &body, StringRef descriptor) {
  unsigned slot = 1;
  for (Signature signature(descriptor); StringRef each : llvm::drop_begin(signature.parameters)) {
    body.load(kindOf(each), slot);
    slot += slotsOf(kindOf(each));
  }
}

Member *ConstantHandles::emitCall(const Object &code, Assembler &body, StringRef descriptor) const {
  Class &owner = *read(code, memberCode, "owner").asObject()->mirrored;
  bool constructs = read(code, memberCode, "isConstructor").asInt() != 0;
  if (read(code, memberCode, "isExact").asInt() != 0 || (constructs && owner.is(AccAbstract)))
    return nullptr;
  auto &target = static_cast<Method &>(*declaredMembers(
      owner, constructs ? MemberKind::Constructor
                        : MemberKind::Method)[read(code, memberCode, "slot").asInt()]);
  if (constructs)
    body.type(Opcode::New, owner.name).op(Opcode::Dup);
  loadArguments(body, descriptor);
  body.invoke(invokeOpcode(target), owner.name, target.name, target.descriptor);
  return &target;
}

Member *ConstantHandles::emitAccess(const Object &code, Assembler &body,
                                    StringRef descriptor) const {
  Class &owner = *read(code, fieldCode, "owner").asObject()->mirrored;
  bool isStatic = read(code, fieldCode, "staticsBase").asObject() != nullptr;
  auto field = llvm::find_if(owner.fields, [&](Field *each) {
    return each->isStatic() == isStatic && each->offset == read(code, fieldCode, "offset").bits;
  });
  if (field == owner.fields.end())
    return nullptr;
  Opcode get = isStatic ? Opcode::Getstatic : Opcode::Getfield;
  Opcode put = isStatic ? Opcode::Putstatic : Opcode::Putfield;
  loadArguments(body, descriptor);
  body.field(read(code, fieldCode, "isSetter").asInt() != 0 ? put : get, owner.name, (*field)->name,
             (*field)->descriptor);
  return *field;
}

void ConstantHandles::bindCall(Method &method, ir::Instruction &instruction) {
  Method *callee = instruction.op == ir::Op::Call ? instruction.method : nullptr;
  if (!callee || !callee->owner->host || callee->owner->host->name != methodHandle ||
      (callee->name != "invokeExact" && callee->name != "invoke"))
    return;
  // A view of a direct handle shares its code, but may have other types than the member.
  const Object *handle = instruction.operand(0)->constantObject();
  if (!handle || handle->type->name != "java/lang/invoke/DirectMethodHandle" ||
      descriptorOfCall(*handle) != callee->descriptor)
    return;

  const Object &code = *read(*handle, methodHandle, "code").asObject();
  Assembler body = world.program.newAssembler();
  Member *member = code.type->name == memberCode ? emitCall(code, body, callee->descriptor)
                                                 : emitAccess(code, body, callee->descriptor);
  if (!member)
    return;
  Class &host = *member->owner;
  uint64_t number =
      llvm::xxh3_64bits((member->name + member->descriptor + callee->descriptor).str());
  Class *holder = world.program.findLoaded(desugar::hiddenClassName(host, "Handle", number));
  if (!holder) {
    holder = &desugar::defineHiddenClass(world.program, host, "Handle", number, {}, {});
    world.program.defineMethod(*holder, AccStatic | AccSynthetic, "call", callee->descriptor,
                               body.returnValue(callee->result));
  }
  world.reachability.addInitialization(*holder, method);
  instruction.method = holder->findMethod("call");
}

} // namespace jaot
