#include "metadata/Proxies.h"

#include "desugar/Conversions.h"
#include "llvm/ADT/STLExtras.h"

namespace jaot {

constexpr StringRef proxyClass = "jaot/reflect/ProxyClass";
constexpr const char *keptForProxies = "a proxy can implement it";

static bool isDispatched(const Method &method) {
  return method.info && method.is(AccPublic) && method.isOverridable();
}

void Proxies::whenMade(Events::Action action) {
  world.events.onRead(world.program.requireField(proxyClass, "template"),
                      [this, action = std::move(action)] {
                        prepare();
                        action();
                      });
}

void Proxies::prepare() {
  if (pattern)
    return;
  Program &program = world.program;
  Class &proxy = program.requireClass("java/lang/reflect/Proxy");
  stubs = &program.defineClass(proxy.name + "$$Stubs.0", proxy, proxy, {}, {});
  pattern = &program.defineClass(proxy.name + "$$Template.0", proxy, *stubs, {}, {});
  stubs->flags = pattern->flags = AccSynthetic;
  stubs->isTemplate = pattern->isTemplate = true;
  for (Method *method : proxy.super->methods)
    if (isDispatched(*method))
      addStub(*method);
  world.heap.setStatic(program.requireField(proxyClass, "template"), &world.heap.mirror(*pattern));
  world.reachability.addInstantiated(*pattern, "the program makes proxies");
}

void Proxies::add(Class &interface) {
  prepare();
  if (pattern->isSubtypeOf(interface))
    return;
  for (Class *extended : interface.interfaces)
    add(*extended);
  for (Method *method : interface.methods) {
    if (isDispatched(*method))
      addStub(*method);
    // JVMS 5.5: a class initialises those of its interfaces that have code for instances.
    if (!method->isStatic() && !method->is(AccAbstract))
      world.reachability.addInitialization(interface, keptForProxies);
  }
  world.reachability.addInterface(*pattern, interface, keptForProxies);
}

/// A handler gets null for no arguments.
static void pushArguments(Assembler &code, ArrayRef<Kind> parameters) {
  if (parameters.empty()) {
    code.op(Opcode::AconstNull);
    return;
  }
  code.pushInt(parameters.size()).type(Opcode::Anewarray, "java/lang/Object");
  unsigned slot = 1;
  for (auto [index, kind] : llvm::enumerate(parameters)) {
    code.op(Opcode::Dup).pushInt(index).load(kind, slot);
    desugar::box(code, kind);
    code.op(Opcode::Aastore);
    slot += slotsOf(kind);
  }
}

void Proxies::addStub(const Method &declared) {
  std::string key = (declared.name + declared.descriptor).str();
  if (!stubKeys.insert(key).second)
    return;
  Assembler code = world.program.newAssembler();
  code.load(Kind::Reference, 0).pushString(key);
  pushArguments(code, ArrayRef(declared.parameters).drop_front());
  code.invoke(Opcode::Invokestatic, proxyClass, "dispatch",
              "(Ljava/lang/reflect/Proxy;Ljava/lang/String;[Ljava/lang/Object;)Ljava/lang/Object;");
  if (declared.result == Kind::Void)
    code.op(Opcode::Pop);
  else if (declared.result == Kind::Reference)
    code.type(Opcode::Checkcast, classNameOf(Signature(declared.descriptor).result));
  else
    desugar::unbox(code, declared.result);
  code.returnValue(declared.result);
  world.program.defineMethod(*stubs, AccPublic, declared.name, declared.descriptor, code);
}

} // namespace jaot
