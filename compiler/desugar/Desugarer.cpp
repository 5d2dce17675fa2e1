#include "desugar/Desugarer.h"

#include "desugar/Bootstraps.h"
#include "desugar/Conversions.h"
#include "desugar/MethodHandles.h"
#include "desugar/VarHandles.h"

namespace jaot::desugar {

namespace {

struct KnownBootstrap {
  StringRef owner;
  StringRef name;
  bool (*emit)(const Site &, Assembler &);
};

constexpr KnownBootstrap callSiteBootstraps[] = {
    {"java/lang/invoke/LambdaMetafactory", "metafactory", emitLambda},
    {"java/lang/invoke/LambdaMetafactory", "altMetafactory", emitLambdaWithFlags},
    {"java/lang/invoke/StringConcatFactory", "makeConcatWithConstants", emitConcat},
    {"java/lang/runtime/ObjectMethods", "bootstrap", emitRecordMethod},
    {"java/lang/runtime/SwitchBootstraps", "typeSwitch", emitTypeSwitch},
    {"java/lang/runtime/SwitchBootstraps", "enumSwitch", emitEnumSwitch},
};

constexpr StringRef compiledSite = "jaot/bootstrap/CompiledSite";

const KnownBootstrap *findKnownBootstrap(const Site &site) {
  for (const KnownBootstrap &known : callSiteBootstraps)
    if (site.hasBootstrap(known.owner, known.name) && site.fitsSyntheticBody())
      return &known;
  return nullptr;
}

void emitLinkedCall(const Site &site, Assembler &code) {
  Program &program = site.program;
  Program::FieldSpec field{AccStatic | AccFinal, "site", descriptorOfClass(compiledSite)};
  Class &holder = defineHiddenClass(program, site.host, "Site", site.number(), {}, field);
  Assembler setUp = program.newAssembler();
  setUp.type(Opcode::New, compiledSite).op(Opcode::Dup);
  setUp.pushClass(site.host.name).pushInt(site.index);
  setUp.invoke(Opcode::Invokespecial, compiledSite, "<init>", "(Ljava/lang/Class;I)V");
  setUp.field(Opcode::Putstatic, holder.name, field.name, field.descriptor);
  program.defineMethod(holder, AccStatic, "<clinit>", "()V", setUp.op(Opcode::Return));

  code.field(Opcode::Getstatic, holder.name, field.name, field.descriptor);
  pushBoxedParameters(code, site.descriptor, 0);
  code.invoke(Opcode::Invokevirtual, compiledSite, "call",
              "([Ljava/lang/Object;)Ljava/lang/Object;");
  returnUnboxed(code, kindOf(Signature(site.descriptor).result));
}

Method &defineStatic(Program &program, Class &owner, const Twine &name, const Twine &descriptor,
                     Assembler &code, const LinkError *error) {
  Method &method = program.defineMethod(owner, AccStatic | AccSynthetic, name, descriptor, code);
  if (error)
    program.makeThrow(method, *error);
  return method;
}

} // namespace

Class &Desugarer::companionOf(Class &host) {
  Class *&companion = companions[&host];
  if (!companion)
    companion = &defineHiddenClass(program, host, "Desugared", 0, {}, {});
  return *companion;
}

Method &Desugarer::callSite(Method &caller, const Bytecode &instruction) {
  Site site(program, caller, instruction.operand);
  auto define = [&](Assembler &code, const LinkError *error) -> Method & {
    return defineStatic(program, companionOf(site.host), "site$" + Twine(site.number()),
                        site.descriptor, code, error);
  };
  // Instructions may share the work of a known bootstrap method, which has no state.
  if (Method *shared = desugared.lookup({caller.body.pool, site.index}))
    return *shared;
  if (const KnownBootstrap *known = findKnownBootstrap(site)) {
    Assembler code = program.newAssembler();
    if (const LinkError *error = site.resolve(); error || known->emit(site, code))
      return *(desugared[{caller.body.pool, site.index}] = &define(code, error));
  }
  site.instruction = instruction.index;
  Assembler code = program.newAssembler();
  emitLinkedCall(site, code);
  return define(code, nullptr);
}

Method &Desugarer::constant(Method &caller, uint16_t index) {
  const ConstantPool &constants = caller.body.pool->constants;
  Kind kind = constants.tag(index) == Tag::Dynamic ? kindOf(constants.member(index).descriptor)
                                                   : Kind::Reference;
  Class &companion = companionOf(*caller.owner);
  std::string name = "constant$" + std::to_string(index);
  if (Method *known = companion.findMethod(name))
    return *known;
  Assembler code = program.newAssembler();
  code.pushClass(caller.owner->name).pushInt(index);
  code.invoke(Opcode::Invokestatic, compiledSite, "constant",
              "(Ljava/lang/Class;I)Ljava/lang/Object;");
  returnUnboxed(code, kind);
  StringRef type = kind == Kind::Reference ? "Ljava/lang/Object;" : descriptorOf(kind);
  return defineStatic(program, companion, name, "()" + type, code, nullptr);
}

Method &Desugarer::polymorphicCall(Method &declared, StringRef descriptor) {
  Class &companion = companionOf(*declared.owner);
  std::string receiver = declared.isStatic() ? "" : declared.owner->descriptor();
  std::string withReceiver = ("(" + receiver + descriptor.drop_front()).str();
  if (Method *known = companion.findMethod(declared.name, withReceiver))
    return *known;

  Assembler code = program.newAssembler();
  const LinkError *error = nullptr;
  if (declared.owner->name == "java/lang/invoke/VarHandle")
    error = emitVarHandleAccess(program, declared.name, descriptor, code);
  else
    error = emitHandleCall(program, declared, descriptor, code);
  return defineStatic(program, companion, declared.name, withReceiver, code, error);
}

Method &Desugarer::boxedAccess(StringRef mode) {
  Class &companion = companionOf(program.requireClass("java/lang/invoke/VarHandle"));
  std::string name = (mode + "$boxed").str();
  if (Method *known = companion.findMethod(name))
    return *known;
  Assembler code = program.newAssembler();
  emitBoxedAccess(program, mode, code);
  return defineStatic(program, companion, name,
                      "(Ljava/lang/Object;[Ljava/lang/Object;)Ljava/lang/Object;", code, nullptr);
}

} // namespace jaot::desugar
