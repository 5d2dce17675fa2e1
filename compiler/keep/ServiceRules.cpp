// Decides which services keep their providers. jaot.services.Services finds those providers.

#include "embed/Rules.h"
#include "keep/ClassPathSubtypes.h"
#include "llvm/ADT/StringSet.h"

namespace jaot::jdk {
namespace {

using Arguments = ArrayRef<Value>;

constexpr StringRef serviceLoader = "java/util/ServiceLoader";
constexpr StringRef servicesClass = "jaot/services/Services";
constexpr StringRef factoryClass = "jaot/services/ProviderFactory";
constexpr StringRef servicesFolder = "META-INF/services/";

class ServiceRules final : public ReachHooks {
public:
  explicit ServiceRules(const World &world);

  void onInstruction(Method &method, ir::Instruction &instruction) override;
  void onObject(Object &object) override;
  void afterRound() override;

private:
  const std::vector<std::string> &classPathServices();
  Value readProviderLists(StringRef service);
  Value newFactory(Class &provider);

  World world;
  ClassPathSubtypes subtypes{world.program};
  /// Each with whether the program is known to load it, as against having its class at hand.
  llvm::SetVector<std::pair<Class *, int>> services;
  size_t servicesDone = 0;
  /// Modules whose code loads a service that is not a constant. The application is "".
  llvm::StringSet<> openModules;
  /// Class literals, each with the module whose code has it.
  llvm::SetVector<std::pair<StringRef, Class *>> literals;
  std::optional<std::vector<std::string>> listedServices;
};

ServiceRules::ServiceRules(const World &world) : world(world) {
  Interpreter &interpreter = world.interpreter;
  Heap &heap = world.heap;
  interpreter.defineNative(servicesClass + ".readProviderLists", [this, &heap](Arguments values) {
    return readProviderLists(heap.textOf(*values[0].asObject()));
  });
  interpreter.defineNative(servicesClass + ".classPathServices", [this, &heap](Arguments) -> Value {
    std::vector<Object *> names;
    for (StringRef name : classPathServices())
      names.push_back(&heap.newString(name));
    return &heap.newArrayOf(heap.program().requireClass("java/lang/String"), names);
  });
  interpreter.defineNative(
      "jaot/services/FolderServices.subtypesOf", [this, &heap](Arguments values) -> Value {
        std::vector<Object *> names;
        for (Class *type : subtypes.of(*values[0].asObject()->mirrored))
          names.push_back(&heap.newString(binaryName(type->name)));
        return &heap.newArrayOf(heap.program().requireClass("java/lang/String"), names);
      });
  interpreter.defineNative(factoryClass + ".of", [this](Arguments values) {
    return newFactory(*values[0].asObject()->mirrored);
  });
}

const std::vector<std::string> &ServiceRules::classPathServices() {
  if (!listedServices) {
    listedServices.emplace();
    for (StringRef name : world.program.classPath().listApplication())
      if (name.consume_front(servicesFolder) && !name.contains('/'))
        listedServices->push_back(name.str());
  }
  return *listedServices;
}

/// For each container its name and the bytes of its list, or two nulls if it has none.
Value ServiceRules::readProviderLists(StringRef service) {
  std::vector<Object *> result;
  for (const std::unique_ptr<Container> &container : world.program.classPath().containers()) {
    std::optional<StringRef> list;
    if (llvm::Error error = container->find((servicesFolder + service).str()).moveInto(list))
      world.program.reportError(toString(std::move(error)));
    StringRef path = container->path();
    result.push_back(list ? &world.heap.newString(path.substr(path.rfind('/') + 1)) : nullptr);
    result.push_back(list ? &world.heap.newBytes(*list) : nullptr);
  }
  return &world.heap.newArrayOf(world.program.requireClass("java/lang/Object"), result);
}

/// An instance of a synthetic subclass of ProviderFactory, or null.
Value ServiceRules::newFactory(Class &provider) {
  Program &program = world.program;
  Method *maker = !provider.module.empty() ? provider.findMethod("provider") : nullptr;
  if (!maker || !maker->isStatic() || !maker->is(AccPublic) || !maker->parameters.empty())
    maker = provider.findMethod("<init>", "()V");
  if (!maker || !maker->is(AccPublic))
    return {};

  std::string name = (provider.name + "$$Factory.0").str();
  Class *factory = program.findLoaded(name);
  if (!factory) {
    factory = &program.defineClass(name, provider, program.requireClass(factoryClass), {}, {});
    Assembler code = program.newAssembler();
    if (maker->isConstructor())
      code.type(Opcode::New, provider.name).op(Opcode::Dup);
    code.invoke(maker->isStatic() ? Opcode::Invokestatic : Opcode::Invokespecial, provider.name,
                maker->name, maker->descriptor);
    code.returnValue(Kind::Reference);
    program.defineMethod(*factory, AccPublic | AccSynthetic, "make", "()Ljava/lang/Object;", code);
  }
  Class &made = maker->isStatic()
                    ? program.requireClass(classNameOf(maker->descriptor.split(')').second))
                    : provider;
  Object &instance = world.heap.newInstance(*factory);
  world.heap.set(instance, program.requireField(factoryClass, "type"), &world.heap.mirror(made));
  return &instance;
}

void ServiceRules::onInstruction(Method &method, ir::Instruction &instruction) {
  StringRef module = method.owner->origin == Origin::Application ? "" : method.owner->module;
  if (Object *constant = instruction.constantObject(); constant && constant->mirrored)
    literals.insert({module, constant->mirrored});
  const Method *callee = calleeOf(instruction);
  if (!callee || callee->owner->name != serviceLoader || !callee->name.starts_with("load") ||
      !callee->isStatic())
    return;
  bool takesLayer = callee->descriptor.starts_with("(Ljava/lang/ModuleLayer;");
  const ir::Instruction &service = *instruction.operand(takesLayer ? 1 : 0);
  if (!service.isConstant())
    openModules.insert(module);
  else if (Object *mirror = service.constantObject())
    services.insert({mirror->mirrored, true});
}

void ServiceRules::onObject(Object &object) {
  if (object.type->name == serviceLoader)
    services.insert(
        {object.get(world.program.requireField(serviceLoader, "service")).asObject()->mirrored,
         true});
}

void ServiceRules::afterRound() {
  Program &program = world.program;
  for (auto [module, type] : literals)
    if (type->file && !type->module.empty() && openModules.contains(module))
      services.insert({type, false});
  if (openModules.contains(""))
    for (StringRef name : classPathServices())
      if (Class *type = program.findLoaded(internalName(name)))
        if (Object *mirror = world.heap.findMirror(*type);
            mirror && world.reachability.isInImage(*mirror))
          services.insert({type, true});

  while (servicesDone < services.size()) {
    auto [service, isLoaded] = services[servicesDone++];
    llvm::Expected<Value> kept = world.interpreter.run(program.requireMethod(servicesClass, "keep"),
                                                       {&world.heap.mirror(*service), isLoaded});
    if (!kept)
      program.reportError("cannot list the providers of " + binaryName(service->name) + ": " +
                          toString(kept.takeError()));
  }
}

} // namespace

std::unique_ptr<ReachHooks> makeServiceRules(const World &world) {
  return std::make_unique<ServiceRules>(world);
}

} // namespace jaot::jdk
