#include "jdk/BuildTimeNatives.h"

#include "abi/Settings.h"
#include "jdk/Intrinsics.h"
#include "llvm/Support/MemoryBuffer.h"
#include <cmath>

namespace jaot::jdk {

namespace {

using Arguments = ArrayRef<Value>;

/// For a native that dereferences all of its reference arguments.
void define(const World &world, const Twine &name, Interpreter::Native native) {
  Interpreter &interpreter = world.interpreter;
  interpreter.defineNative(name, [&interpreter, native = std::move(native)](Arguments arguments) {
    for (auto [kind, value] : llvm::zip(interpreter.stack().back()->parameters, arguments))
      if (kind == Kind::Reference && !value.asObject())
        return interpreter.abort("it passes null");
    return native(arguments);
  });
}

Class &classIn(Value mirror) { return *mirror.asObject()->mirrored; }

Value nothing(Arguments /*arguments*/) { return {}; }

Value copyArray(const World &world, Arguments arguments) {
  Object &source = *arguments[0].asObject();
  Object &target = *arguments[2].asObject();
  int32_t from = arguments[1].asInt();
  int32_t to = arguments[3].asInt();
  int32_t length = arguments[4].asInt();
  Class *component = target.type->component;
  if (!component || !source.type->isArray() || source.type->component->kind != component->kind ||
      std::min({from, to, length}) < 0 || length > source.length() - from ||
      length > target.length() - to)
    return world.interpreter.abort("an array copy fails");
  for (int32_t i = 0; i < length && !source.type->isSubtypeOf(*target.type); ++i)
    if (Object *element = source.element(from + i).asObject();
        element && !element->type->isSubtypeOf(*component))
      return world.interpreter.abort("an array copy fails");
  if (length != 0 && world.interpreter.mayRead(source) && world.interpreter.mayWrite(target))
    world.heap.write(target, target.elementOffset(to), source.bytes() + source.elementOffset(from),
                     static_cast<size_t>(length) * sizeOf(component->kind));
  return {};
}

void defineObjects(const World &world) {
  Heap &heap = world.heap;
  Interpreter &interpreter = world.interpreter;
  auto hash = [&heap](Arguments arguments) -> Value {
    return arguments[0].asObject() ? heap.identityHash(*arguments[0].asObject()) : 0;
  };
  interpreter.defineNative("java/lang/Object.hashCode", hash);
  interpreter.defineNative("java/lang/System.identityHashCode", hash);
  interpreter.defineNative("java/lang/Object.notify", nothing);
  interpreter.defineNative("java/lang/Object.notifyAll", nothing);
  interpreter.defineNative("java/lang/Throwable.fillInStackTrace(I)Ljava/lang/Throwable;",
                           [](Arguments arguments) { return arguments[0]; });
  define(world, "java/lang/Object.getClass",
         [&heap](Arguments arguments) { return &heap.mirror(*arguments[0].asObject()->type); });
  define(world, "java/lang/Object.clone", [world](Arguments arguments) -> Value {
    Object &original = *arguments[0].asObject();
    if (!original.type->isSubtypeOf(world.program.requireClass("java/lang/Cloneable")))
      return world.interpreter.abort("it clones what cannot be cloned");
    if (!world.interpreter.mayRead(original) ||
        !world.interpreter.mayAllocate(*original.type, original.size))
      return {};
    return &world.heap.clone(original);
  });
  define(world, "java/lang/String.intern",
         [&heap](Arguments arguments) { return &heap.intern(*arguments[0].asObject()); });
  define(world, "java/lang/System.arraycopy",
         [world](Arguments arguments) { return copyArray(world, arguments); });
  define(world, "java/lang/reflect/Array.newArray", [world](Arguments arguments) -> Value {
    Class &component = classIn(arguments[0]);
    if (component.kind == Kind::Void)
      return world.interpreter.abort("it makes an impossible array");
    return world.interpreter.newArray(world.program.arrayOf(component), arguments[1].asInt());
  });
  define(world, "java/lang/reflect/Array.getLength", [&interpreter](Arguments arguments) -> Value {
    Object &array = *arguments[0].asObject();
    return array.type->isArray() ? array.length() : interpreter.abort("it expects an array");
  });
}

void defineNumbers(Interpreter &interpreter) {
  for (auto [name, kind] : {std::pair("Float.floatToRawIntBits", Kind::Int),
                            {"Float.intBitsToFloat", Kind::Float},
                            {"Double.doubleToRawLongBits", Kind::Long},
                            {"Double.longBitsToDouble", Kind::Double}})
    interpreter.defineNative(Twine("java/lang/") + name, [kind](Arguments arguments) {
      return Value::fromBits(kind, arguments[0].bits);
    });
  interpreter.defineNative("java/lang/StrictMath.sqrt",
                           [](Arguments arguments) { return std::sqrt(arguments[0].asDouble()); });
}

Value findCallerClass(const World &world) {
  // The innermost two are getCallerClass and the method that asks.
  ArrayRef<Method *> callers = world.interpreter.stack();
  for (Method *method : llvm::reverse(callers.drop_back(std::min<size_t>(2, callers.size())))) {
    Class &owner = *method->owner;
    if (!owner.host && owner.name != "java/lang/reflect/Method" &&
        owner.name != "jaot/reflect/ReflectiveCall" &&
        owner.name != "jdk/internal/reflect/DirectMethodHandleAccessor")
      return &world.heap.mirror(owner);
  }
  return world.interpreter.abort("it has no caller");
}

void defineClasses(const World &world) {
  Heap &heap = world.heap;
  world.interpreter.defineNative("java/lang/Class.isInstance", [](Arguments arguments) {
    Object *object = arguments[1].asObject();
    return object && object->type->isSubtypeOf(classIn(arguments[0]));
  });
  define(world, "java/lang/Class.isAssignableFrom", [](Arguments arguments) {
    return classIn(arguments[1]).isSubtypeOf(classIn(arguments[0]));
  });
  define(world, "java/lang/Class.getSuperclass", [&heap](Arguments arguments) {
    Class &type = classIn(arguments[0]);
    return type.super && !type.isInterface() ? &heap.mirror(*type.super) : nullptr;
  });
  define(world, "java/lang/Class.initClassName", [&heap](Arguments arguments) {
    return &heap.intern(binaryName(classIn(arguments[0]).name));
  });
  define(world, "jdk/internal/reflect/Reflection.getCallerClass",
         [world](Arguments) { return findCallerClass(world); });
  define(world, "jaot/objects/ClassInitialization.initialize", [world](Arguments arguments) {
    world.interpreter.initialize(classIn(arguments[0]));
    return Value();
  });
  define(world, "jaot/objects/Allocation.newInstance",
         [&heap](Arguments arguments) { return &heap.newInstance(classIn(arguments[0])); });
}

/// Takes Unsafe, two objects with their offsets, and a size. Reverses each `elementSize` bytes.
Value copyMemory(const World &world, Arguments arguments, uint64_t elementSize) {
  uint64_t size = arguments[5].bits;
  auto holds = [size](const Object *array, uint64_t offset) {
    return array && offset <= array->size && size <= array->size - offset;
  };
  Object *source = arguments[1].asObject();
  Object *target = arguments[3].asObject();
  if (!holds(source, arguments[2].bits) || !holds(target, arguments[4].bits))
    return world.interpreter.abort("it uses raw memory");
  if (!world.interpreter.mayRead(*source) || !world.interpreter.mayWrite(*target))
    return {};
  std::string bytes(source->bytes() + arguments[2].bits, size);
  for (char *at = bytes.data(); at != bytes.data() + size; at += elementSize)
    std::reverse(at, at + elementSize);
  world.heap.write(*target, arguments[4].bits, bytes.data(), size);
  return {};
}

void defineUnsafe(const World &world) {
  // Takes the object and offset, then the values.
  using Access = std::function<Value(Object &, uint64_t, Arguments)>;
  auto defineAccess = [&](const std::string &name, Kind kind, const Access &access) {
    world.interpreter.defineNative(name, [world, kind, access](Arguments arguments) {
      Object *base = arguments[1].asObject();
      uint64_t offset = arguments[2].bits;
      // The JDK makes a narrow atomic access through the int around it, which may end in padding.
      if (!base || offset < sizeof(abi::Object) ||
          offset > llvm::alignTo(base->size, 8) - sizeOf(kind))
        return world.interpreter.abort("it uses raw memory");
      Arguments values = arguments.drop_front(3);
      bool isAllowed =
          values.empty() ? world.interpreter.mayRead(*base) : world.interpreter.mayWrite(*base);
      return isAllowed ? access(*base, offset, values) : Value();
    });
  };
  Heap &heap = world.heap;
  for (Kind kind : unsafeKinds) {
    for (StringRef suffix : {"", "Volatile"}) {
      defineAccess(
          unsafeAccessor("get", kind, suffix, 0, kind), kind,
          [kind](Object &base, uint64_t offset, Arguments) { return base.get(kind, offset); });
      defineAccess(unsafeAccessor("put", kind, suffix, 1, Kind::Void), kind,
                   [&heap, kind](Object &base, uint64_t offset, Arguments values) {
                     heap.set(base, kind, offset, values[0]);
                     return Value();
                   });
    }
    Access exchange = [&heap, kind](Object &base, uint64_t offset, Arguments values) {
      Value old = base.get(kind, offset);
      if (old == values[0])
        heap.set(base, kind, offset, values[1]);
      return old;
    };
    defineAccess(unsafeAccessor("compareAndExchange", kind, "", 2, kind), kind, exchange);
    defineAccess(unsafeAccessor("compareAndSet", kind, "", 2, Kind::Boolean), kind,
                 [exchange](Object &base, uint64_t offset, Arguments values) {
                   return exchange(base, offset, values) == values[0];
                 });
  }
  world.interpreter.defineNative("jdk/internal/misc/Unsafe.fullFence", nothing);
  world.interpreter.defineNative(
      "jdk/internal/misc/Unsafe.copyMemory0",
      [world](Arguments arguments) { return copyMemory(world, arguments, 1); });
  world.interpreter.defineNative(
      "jdk/internal/misc/Unsafe.copySwapMemory0",
      [world](Arguments arguments) { return copyMemory(world, arguments, arguments[6].bits); });
}

void defineSupport(const World &world) {
  Interpreter &interpreter = world.interpreter;
  interpreter.defineNative("jaot/abi/Intrinsics.isBuildTime", [](Arguments) { return true; });
  interpreter.defineNative("jaot/abi/Intrinsics.isOpenWorld", [](Arguments) { return false; });
  interpreter.defineNative("jaot/abi/Intrinsics.callStub", [&interpreter](Arguments arguments) {
    return interpreter.call(*std::bit_cast<Method *>(arguments[0].bits), arguments.drop_front())
        .value_or(Value());
  });
  define(world, "java/lang/Thread.currentThread", [world](Arguments) {
    return world.heap.getStatic(world.program.requireField("jaot/threads/Threads", "main"));
  });
  define(world, "jaot/foreign/EntryPoints.of", [world](Arguments arguments) {
    Method &method = world.program.requireMethod(classIn(arguments[0]).name,
                                                 world.heap.textOf(*arguments[1].asObject()));
    Object &cell = world.heap.newArray(world.program.requireClass("[J"), 1);
    world.heap.setAddress(cell, {cell.elementOffset(0), &method});
    return &cell;
  });
  define(world, "jaot/boot/BuildTimeProperties.isFrozen", [world](Arguments arguments) -> Value {
    return abi::Settings::isFrozenProperty(world.heap.textOf(*arguments[0].asObject()));
  });
  define(world, "jaot/boot/BuildTime.waitForRunTime", [world](Arguments arguments) {
    return world.interpreter.abort(world.heap.textOf(*arguments[0].asObject()));
  });
}

void defineJdkData(const World &world) {
  auto text = [world](Value string) { return world.heap.textOf(*string.asObject()); };
  define(world, "jaot/boot/BuildTime.readJdkFile", [=](Arguments arguments) -> Value {
    auto file =
        llvm::MemoryBuffer::getFile(world.program.classPath().jdkHome() + "/" + text(arguments[0]));
    return file ? &world.heap.newBytes((*file)->getBuffer()) : nullptr;
  });
  define(world, "jaot/boot/BuildTime.readJdkResource", [=](Arguments arguments) -> Value {
    llvm::Expected<std::optional<Resource>> found =
        world.program.classPath().findJdkResource(text(arguments[0]), text(arguments[1]));
    if (!found)
      failInstallation(toString(found.takeError()));
    const std::optional<Resource> &resource = *found;
    return resource ? &world.heap.newBytes(resource->bytes) : nullptr;
  });
}

} // namespace

void defineBuildTimeNatives(const World &world, const Target &target) {
  world.interpreter.defineNative("jaot/boot/Target.isAarch64",
                                 [isArm = target.isAArch64()](Arguments) { return isArm; });
  defineObjects(world);
  defineNumbers(world.interpreter);
  defineClasses(world);
  defineUnsafe(world);
  defineSupport(world);
  defineJdkData(world);
}

} // namespace jaot::jdk
