#include "keep/Services.h"

namespace jaot::keep {

using Arguments = ArrayRef<Value>;

constexpr StringRef serviceLoader = "java/util/ServiceLoader";
constexpr StringRef servicesClass = "jaot/services/Services";
constexpr StringRef factoryClass = "jaot/services/ProviderFactory";
constexpr StringRef servicesFolder = "META-INF/services/";

Services::Services(const World &world, ClassPathSubtypes &subtypes)
    : world(world), subtypes(subtypes) {
  defineNatives();
  Events &events = world.events;
  events.onCall("java/util/ServiceLoader.load*",
                [this](Method &caller, ir::Instruction &call) { onLoad(caller, call); });
  events.onEveryInstruction([this](Method &method, ir::Instruction &instruction) {
    if (Object *constant = instruction.constantObject(); constant && constant->mirrored)
      onClassLiteral(method, *constant->mirrored);
  });
  events.onObject(serviceLoader, [this](Object &loader) {
    keep(*loader.get(this->world.program.requireField(serviceLoader, "service"))
              .asObject()
              ->mirrored,
         true);
  });
}

void Services::defineNatives() {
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

llvm::Error Services::omitFromModules(const Omissions &omissions) {
  for (auto [method, names] : {std::pair("omitService", &omissions.services),
                               std::pair("omitProvider", &omissions.providers)})
    for (const std::string &name : *names)
      if (llvm::Error error =
              world.interpreter
                  .run(world.program.requireMethod("jaot/services/Omissions", method),
                       {&world.heap.newString(toModifiedUtf8(name))})
                  .takeError())
        return error;
  return llvm::Error::success();
}

const std::vector<std::string> &Services::classPathServices() {
  if (!listedServices) {
    listedServices.emplace();
    for (StringRef name : world.program.classPath().listApplication())
      if (name.consume_front(servicesFolder) && !name.contains('/'))
        listedServices->push_back(name.str());
  }
  return *listedServices;
}

/// For each container its name and the bytes of its list, or two nulls if it has none.
Value Services::readProviderLists(StringRef service) {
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
Value Services::newFactory(Class &provider) {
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

static StringRef moduleOf(const Method &method) {
  return method.owner->origin == Origin::Application ? "" : method.owner->module;
}

void Services::onLoad(const Method &caller, const ir::Instruction &call) {
  if (!call.method->isStatic())
    return;
  bool takesLayer = call.method->descriptor.starts_with("(Ljava/lang/ModuleLayer;");
  const ir::Instruction &service = *call.operand(takesLayer ? 1 : 0);
  if (!service.isConstant())
    openModule(moduleOf(caller));
  else if (Object *mirror = service.constantObject())
    keep(*mirror->mirrored, true);
}

void Services::onClassLiteral(const Method &user, Class &type) {
  StringRef module = moduleOf(user);
  if (type.file && !type.module.empty() && literalsByModule[module].insert(&type) &&
      openModules.contains(module))
    keep(type, false);
}

/// Code that loads a service that is not a constant may load any that it has a Class for.
void Services::openModule(StringRef module) {
  if (!openModules.insert(module).second)
    return;
  for (Class *type : literalsByModule[module])
    keep(*type, false);
  if (!module.empty())
    return;
  llvm::StringSet<> listed;
  for (StringRef name : classPathServices())
    listed.insert(internalName(name));
  world.events.onMirror([this, listed = std::move(listed)](Class &type) {
    if (listed.contains(type.name))
      keep(type, true);
  });
}

void Services::keep(Class &service, bool isLoaded) {
  if (!kept.insert({&service, isLoaded}).second)
    return;
  world.events.later([this, &service, isLoaded] {
    Method &keeper = world.program.requireMethod(servicesClass, "keep");
    if (llvm::Error error =
            world.interpreter.run(keeper, {&world.heap.mirror(service), isLoaded}).takeError())
      world.program.reportError("cannot list the providers of " + binaryName(service.name) + ": " +
                                toString(std::move(error)));
  });
}

} // namespace jaot::keep
