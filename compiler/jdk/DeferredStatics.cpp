#include "jdk/DeferredStatics.h"

#include "llvm/ADT/BitVector.h"

namespace jaot::jdk {

namespace {

constexpr StringRef assignmentsName = "assignDeferredStatics";

struct Deferral {
  StringRef owner;
  StringRef fields[2];
  /// Whether the code after the initialiser's last assignment moves too.
  bool takesRest = false;
};

constexpr Deferral deferrals[] = {
    // The rest starts the thread that wakes blocked virtual threads.
    {"java/lang/VirtualThread", {"DEFAULT_SCHEDULER"}, true},
    {"java/util/concurrent/CompletableFuture", {"ASYNC_POOL"}},
    {"java/util/concurrent/DelayScheduler", {"nanoTimeOffset"}},
    {"java/util/concurrent/ForkJoinPool", {"common"}},
    {"java/util/concurrent/LinkedTransferQueue$DualNode", {"isUniprocessor"}},
    {"java/util/concurrent/Phaser", {"NCPU", "SPINS_PER_ARRIVAL"}},
    // The rest gives the seeder a secure seed, if a property asks for one.
    {"java/util/concurrent/ThreadLocalRandom", {"instance", "seeder"}, true},
    {"java/util/concurrent/atomic/Striped64", {"NCPU"}},
    {"java/util/stream/AbstractTask", {"LEAF_TARGET"}},
};

/// Each of these takes millions of steps to fill tables that few runs need: those of East Asian
/// encoders, and the characters of Unicode 3.2, which come with TLS.
bool fillsLargeTables(StringRef name) {
  if (!name.starts_with("sun/nio/cs/"))
    return name == "jdk/internal/icu/text/NormalizerBase$Unicode32";
  return name.ends_with("$EncodeHolder") ||
         (name.ends_with("$Encoder") && (name.contains("_HKSCS") || name.contains("EUC_TW")));
}

/// A field takes with it the instructions since the assignment before its own.
llvm::BitVector findMovedCode(const Deferral &deferral, const DecodedCode &code,
                              const ConstantPool &constants) {
  llvm::BitVector moved(code.instructions.size());
  unsigned start = 0;
  for (auto [index, instruction] : llvm::enumerate(code.instructions)) {
    if (instruction.opcode != Opcode::Putstatic)
      continue;
    if (llvm::is_contained(deferral.fields, constants.member(instruction.operand).name))
      moved.set(start, index + 1);
    start = index + 1;
  }
  if (deferral.takesRest)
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

void DeferredStatics::splitInitializer(Class &type) {
  if (fillsLargeTables(type.name))
    type.runTimeReason = "It would slow the build.";
  const Deferral *deferral =
      llvm::find_if(deferrals, [&](const Deferral &each) { return each.owner == type.name; });
  if (deferral == std::end(deferrals))
    return;
  Method *initializer = type.initializer();
  if (!initializer)
    failInstallation(type.name + " has no initialiser");
  Method &assignments = world.program.addMethod(type, AccStatic, assignmentsName, "()V");
  assignments.isHidden = true;
  assignments.body = world.program.decodedBody(*initializer);
  std::optional<DecodedCode> &early = initializer->body.decoded;
  std::optional<DecodedCode> &late = assignments.body.decoded;
  assert(early && late && "decodedBody decodes");
  llvm::BitVector moved = findMovedCode(*deferral, *late, type.file->constants);
  keepOnly(*late, moved);
  keepOnly(*early, moved.flip());

  Class &trigger = defineTrigger(assignments);
  for (StringRef name : deferral->fields) {
    if (name.empty())
      continue;
    Field *field = type.findField(name);
    if (!field)
      failInstallation("no field " + type.name + "." + name);
    field->imageValue = ImageValue::RunTimeOnly;
    triggers[field] = &trigger;
  }
}

Class &DeferredStatics::defineTrigger(Method &assignments) {
  Program &program = world.program;
  Class &owner = *assignments.owner;
  Class &trigger = program.defineClass(owner.name + "$$Deferred", owner,
                                       program.requireClass("java/lang/Object"), {}, {});
  trigger.runTimeReason = "It assigns the fields that depend on the machine.";
  Assembler code = program.newAssembler();
  code.invoke(Opcode::Invokestatic, owner.name, assignments.name, assignments.descriptor);
  program.defineMethod(trigger, AccStatic, "<clinit>", "()V", code.op(Opcode::Return));
  return trigger;
}

void DeferredStatics::onMethod(Method &method) {
  if (method.owner->origin == Origin::Application || method.name == assignmentsName)
    return;
  ir::Function &function = world.reachability.function(method);
  for (ir::Block *block : function.blocks) {
    std::vector<ir::Instruction *> &instructions = block->instructions;
    for (auto place = instructions.begin(); place != instructions.end(); ++place) {
      const Field *field = (*place)->field;
      Class *trigger = field && field->isReset() ? triggers.lookup(field) : nullptr;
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
