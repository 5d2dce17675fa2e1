#include "metadata/Mirrors.h"

#include "classfile/ByteReader.h"

namespace jaot {

constexpr StringRef moduleClass = "java/lang/Module";

Mirrors::Mirrors(const World &world) : world(world) {
  world.heap.onNewMirror = [this](Object &mirror) { fill(mirror); };
  world.interpreter.onInitialized = [this](Class &type) {
    this->world.heap.set(this->world.heap.mirror(type), field("initialized"), true);
  };
  world.interpreter.defineNative(moduleClass + ".defineModule0", [this](ArrayRef<Value> arguments) {
    Object &module = *arguments[0].asObject();
    Value name = module.get(this->world.program.requireField(moduleClass, "name"));
    defineModule(this->world.heap.textOf(*name.asObject()), module);
    return Value();
  });
  world.events.onRunTimeInitialization([this](Class &type) { prepareInitialization(type); });
  world.events.onInstantiated([this](Class &type) {
    this->world.heap.set(this->world.heap.mirror(type), field("hasInstances"), true);
  });
}

/// As Class.getModifiers gives them: a nested class's are in its InnerClasses attribute.
static uint16_t modifiersOf(const Class &type) {
  if (type.isArray())
    return (modifiersOf(*type.component) & (AccPublic | AccProtected | AccPrivate)) | AccAbstract |
           AccFinal;
  uint16_t flags = type.flags;
  if (type.file) {
    ByteReader in(findAttribute(type.file->attributes, "InnerClasses").value_or(""));
    for (unsigned count = in.u2(); count != 0; --count) {
      StringRef inner = type.file->constants.text(in.u2());
      in.u4();
      if (uint16_t innerFlags = in.u2(); inner == type.name)
        flags = innerFlags;
    }
  }
  constexpr uint16_t moduleFlag = 0x8000;
  return flags & ~(AccSuper | moduleFlag);
}

void Mirrors::fill(Object &mirror) {
  Heap &heap = world.heap;
  Class &type = *mirror.mirrored;
  heap.setAddress(mirror, {field("record").offset, &type});
  heap.set(mirror, field("modifiers"), int32_t{modifiersOf(type)});
  heap.set(mirror, field("primitive"), type.isPrimitive());
  heap.set(mirror, field("initialized"), type.isPrimitive() || type.isArray());
  if (type.isArray()) {
    Object &component = heap.mirror(*type.component);
    heap.set(mirror, field("componentType"), &component);
    heap.set(component, field("arrayClass"), &mirror);
  }
  if (Object *module = modules.lookup(type.module))
    setModule(mirror, *module);
}

void Mirrors::setModule(Object &mirror, Object &module) {
  world.heap.set(mirror, field("module"), &module);
  world.heap.set(mirror, field("classLoader"),
                 module.get(world.program.requireField(moduleClass, "loader")));
}

void Mirrors::defineModule(StringRef name, Object &module) {
  if (!modules.try_emplace(name, &module).second)
    return;
  for (size_t id = 0; id < world.program.classes().size(); ++id) {
    Class &type = world.program.classes()[id];
    if (Object *mirror = world.heap.findMirror(type); mirror && type.module == name)
      setModule(*mirror, module);
  }
}

void Mirrors::setApplicationLoader(Object &loader) {
  Field &unnamed = world.program.requireField("java/lang/ClassLoader", "unnamedModule");
  defineModule("", *loader.get(unnamed).asObject());
}

void Mirrors::prepareInitialization(Class &type) {
  Heap &heap = world.heap;
  Object &mirror = heap.mirror(type);
  heap.set(mirror, field("isInitializable"), true);
  if (Method *initializer = type.initializer())
    heap.setAddress(mirror, {field("initializer").offset, initializer});
  SmallVector<Object *, 2> loaded;
  for (Class *each : type.loadedToVerify)
    loaded.push_back(&heap.mirror(*each));
  if (type.verificationError)
    heap.set(mirror, field("initializationState"), &mirror);
  else if (!loaded.empty())
    heap.set(mirror, field("initializationState"), &heap.newArrayOf(*mirror.type, loaded));
  SmallVector<Object *, 2> first;
  for (Class *supertype : type.initializedFirst())
    if (world.interpreter.stateOf(*supertype) != InitState::Initialized)
      first.push_back(&heap.mirror(*supertype));
  if (!first.empty())
    heap.set(mirror, field("initializedFirst"), &heap.newArrayOf(*mirror.type, first));
}

} // namespace jaot
