#include "desugar/Desugarer.h"

#include "desugar/Bootstraps.h"
#include "desugar/MethodHandles.h"
#include "desugar/VarHandles.h"
#include "llvm/ADT/STLExtras.h"

namespace jaot::desugar {

namespace {

struct KnownBootstrap {
  StringRef owner;
  StringRef name;
  const LinkError *(*emit)(const Site &, Assembler &);
};

constexpr KnownBootstrap callSiteBootstraps[] = {
    {"java/lang/invoke/LambdaMetafactory", "metafactory", emitLambda},
    {"java/lang/invoke/LambdaMetafactory", "altMetafactory", emitLambdaWithFlags},
    {"java/lang/invoke/StringConcatFactory", "makeConcat", emitConcat},
    {"java/lang/invoke/StringConcatFactory", "makeConcatWithConstants", emitConcatByRecipe},
    {"java/lang/runtime/ObjectMethods", "bootstrap", emitRecordMethod},
    {"java/lang/runtime/SwitchBootstraps", "typeSwitch", emitTypeSwitch},
    {"java/lang/runtime/SwitchBootstraps", "enumSwitch", emitEnumSwitch},
};

/// Desugaring recurses through static arguments.
constexpr size_t maxConstantNesting = 256;

const KnownBootstrap *findKnownBootstrap(const Site &site) {
  for (const KnownBootstrap &known : callSiteBootstraps)
    if (site.hasBootstrap(known.owner, known.name))
      return &known;
  return nullptr;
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
  auto index = static_cast<uint16_t>(instruction.operand);
  PoolEntry entry(caller.body.pool, index);
  if (Method *known = desugared.lookup(entry))
    return *known;
  Site site(program, std::bind_front(&Desugarer::constant, this), caller, index);
  // Instructions may share the work of a known bootstrap method, which has no state.
  const KnownBootstrap *known = findKnownBootstrap(site);
  if (!known)
    site.instruction = instruction.index;
  Assembler code = program.newAssembler();
  const LinkError *error = site.resolve();
  if (!error)
    error = known ? known->emit(site, code) : emitLinkedCall(site, code);
  Method &method = defineStatic(program, companionOf(site.host), "site$" + Twine(site.number()),
                                site.descriptor, code, error);
  if (known)
    desugared[entry] = &method;
  return method;
}

Method &Desugarer::constant(Method &caller, uint16_t index) {
  PoolEntry entry(caller.body.pool, index);
  if (Method *known = desugared.lookup(entry))
    return *known;
  Site site(program, std::bind_front(&Desugarer::constant, this), caller, index);
  Class &companion = companionOf(site.host);
  std::string descriptor = ("()" + site.descriptor).str();
  Assembler code = program.newAssembler();

  // JVMS 5.4.3.6: a constant that is among its own arguments overflows the stack.
  if (llvm::is_contained(pendingConstants, entry) || pendingConstants.size() > maxConstantNesting) {
    std::string name = "overflow$" + std::to_string(site.number());
    if (Method *known = companion.findMethod(name, descriptor))
      return *known;
    code.throwNew("java/lang/StackOverflowError", "dynamic constants nest too deeply");
    return defineStatic(program, companion, name, descriptor, code, nullptr);
  }

  pendingConstants.push_back(entry);
  const LinkError *error = site.resolve();
  if (!error)
    error = emitConstant(site, code);
  pendingConstants.pop_back();
  Method &method =
      defineStatic(program, companion, "constant$" + Twine(site.number()), descriptor, code, error);
  desugared[entry] = &method;
  return method;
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
    error = emitVarHandleAccess(program, companion, declared.name, descriptor, code);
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
