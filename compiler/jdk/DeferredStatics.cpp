#include "jdk/DeferredStatics.h"

#include "llvm/ADT/BitVector.h"

namespace jaot::jdk {

namespace {

constexpr StringRef assignmentsName = "assignDeferredStatics";

/// A field takes with it the instructions since the assignment before its own.
llvm::BitVector findMovedCode(ArrayRef<Field *> fields, bool takesRest, const DecodedCode &code,
                              const ConstantPool &constants) {
  llvm::BitVector moved(code.instructions.size());
  unsigned start = 0;
  for (auto [index, instruction] : llvm::enumerate(code.instructions)) {
    if (instruction.opcode != Opcode::Putstatic)
      continue;
    StringRef assigned = constants.member(instruction.operand).name;
    if (llvm::any_of(fields, [&](Field *field) { return field->name == assigned; }))
      moved.set(start, index + 1);
    start = index + 1;
  }
  if (takesRest)
    moved.set(start, moved.size());
  return moved;
}

/// Blanks the other instructions but the final return, so that jumps keep their targets.
void keepOnly(DecodedCode &code, const llvm::BitVector &kept) {
  for (size_t i = 0; i + 1 < code.instructions.size(); ++i)
    if (!kept[i])
      code.instructions[i] = {Opcode::Nop, code.instructions[i].index};
  llvm::erase_if(code.handlers, [&](const Handler &handler) { return !kept[handler.start]; });
}

} // namespace

void DeferredStatics::splitInitializer(Class &type, ArrayRef<Field *> fields, bool takesRest) {
  Method *initializer = type.initializer();
  if (!initializer)
    failInstallation(type.name + " has no initialiser");
  Method &assignments = program.addMethod(type, AccStatic, assignmentsName, "()V");
  assignments.isHidden = true;
  initializer->isAltered = true;
  assignments.body = program.decodedBody(*initializer);
  std::optional<DecodedCode> &early = initializer->body.decoded;
  std::optional<DecodedCode> &late = assignments.body.decoded;
  assert(early && late && "decodedBody decodes");
  llvm::BitVector moved = findMovedCode(fields, takesRest, *late, type.file->constants);
  keepOnly(*late, moved);
  keepOnly(*early, moved.flip());

  Class &trigger = defineTrigger(assignments);
  for (Field *field : fields) {
    field->imageValue = ImageValue::RunTimeOnly;
    field->trigger = &trigger;
  }
}

Class &DeferredStatics::defineTrigger(Method &assignments) {
  Class &owner = *assignments.owner;
  Class &trigger = program.defineClass(owner.name + "$$Deferred", owner,
                                       program.requireClass("java/lang/Object"), {}, {});
  trigger.runTimeReason = "It assigns the fields that depend on the machine.";
  Assembler code = program.newAssembler();
  code.invoke(Opcode::Invokestatic, owner.name, assignments.name, assignments.descriptor);
  program.defineMethod(trigger, AccStatic, "<clinit>", "()V", code.op(Opcode::Return));
  return trigger;
}

void DeferredStatics::guardUses(ir::Function &function) {
  Method &method = function.method;
  if (method.owner->origin == Origin::Application || method.name == assignmentsName)
    return;
  for (ir::Block *block : function.blocks) {
    std::vector<ir::Instruction *> &instructions = block->instructions;
    for (auto place = instructions.begin(); place != instructions.end(); ++place) {
      const Field *field = (*place)->field;
      Class *trigger = field ? field->trigger : nullptr;
      if (!trigger)
        continue;
      ir::Details check = {.op = ir::Op::Initialize,
                           .classType = trigger,
                           .site = ir::newSite({&method, 0, nullptr})};
      place = std::next(instructions.insert(place, function.newInstruction(check)));
    }
  }
}

} // namespace jaot::jdk
