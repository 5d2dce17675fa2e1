#include "jdk/ModulePath.h"

#include "classpath/Manifest.h"
#include "llvm/Support/Path.h"

namespace jaot::jdk {

using Arguments = ArrayRef<Value>;

constexpr StringRef javaHalf = "jaot/boot/ModulePath";

void defineModulePathNatives(const World &world) {
  Heap &heap = world.heap;
  ClassPath &classPath = world.program.classPath();
  auto text = [&heap](StringRef utf8) { return &heap.newString(toModifiedUtf8(utf8)); };
  auto define = [&](StringRef name, std::function<Value(Container &, Arguments)> native) {
    world.interpreter.defineNative(
        javaHalf + "." + name, [&classPath, native = std::move(native)](Arguments arguments) {
          return native(*classPath.modulePath()[arguments[0].asInt()], arguments.drop_front());
        });
  };
  auto textIn = [&heap](Value string) { return toUtf8(heap.textOf(*string.asObject())); };

  world.interpreter.defineNative(javaHalf + ".entryCount", [&classPath](Arguments) {
    return static_cast<int32_t>(classPath.modulePath().size());
  });
  define("pathOf", [=](Container &entry, Arguments) { return text(entry.path()); });
  define("filesOf", [=](Container &entry, Arguments) {
    std::vector<std::string> files;
    entry.list(files);
    llvm::sort(files);
    std::vector<Object *> names;
    names.reserve(files.size());
    for (StringRef file : files)
      names.push_back(text(file));
    return &world.heap.newArrayOf(world.program.requireClass("java/lang/String"), names);
  });
  define("read", [=](Container &entry, Arguments arguments) -> Value {
    std::optional<StringRef> bytes;
    if (llvm::Error error = entry.find(textIn(arguments[0])).moveInto(bytes))
      return world.interpreter.abort(toString(std::move(error)));
    return bytes ? &world.heap.newBytes(*bytes) : nullptr;
  });
  define("attributeOf", [=](Container &entry, Arguments arguments) {
    Manifest manifest(llvm::expectedToOptional(entry.find("META-INF/MANIFEST.MF"))
                          .value_or(std::nullopt)
                          .value_or(""));
    return text(manifest.get(textIn(arguments[0])).trim());
  });
  define("setModule", [&heap](Container &entry, Arguments arguments) {
    entry.module = heap.textOf(*arguments[0].asObject());
    return Value();
  });
  world.interpreter.defineNative(
      "jaot/resources/Archives.moduleAt", [&heap, &classPath](Arguments arguments) -> Value {
        StringRef module = classPath.containers()[arguments[0].asInt()]->module;
        return module.empty() ? nullptr : &heap.intern(module);
      });
}

llvm::Expected<std::string> findMainClassOf(const World &world, StringRef launch) {
  auto [module, given] = launch.split('/');
  llvm::Expected<Value> declared =
      world.interpreter.run(world.program.requireMethod(javaHalf, "mainClassOf"),
                            {&world.heap.intern(toModifiedUtf8(module))});
  if (!declared)
    return declared.takeError();
  if (!declared->asObject())
    return llvm::createStringError("module '" + module +
                                   "' was not found; name its folder with --module-path");
  std::string name = given.empty() ? toUtf8(world.heap.textOf(*declared->asObject())) : given.str();
  if (name.empty())
    return llvm::createStringError("module '" + module +
                                   "' names no main class; give one, as in '-m " + module +
                                   "/pkg.Main'");
  Resolved<Class> type = world.program.load(internalName(toModifiedUtf8(name)));
  if (type ? toUtf8(type->module) != module : world.program.errors().empty())
    return llvm::createStringError("main class '" + name + "' was not found in module '" + module +
                                   "'");
  return name;
}

} // namespace jaot::jdk
