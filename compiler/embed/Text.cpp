#include "embed/Text.h"

#include "embed/BundlePacker.h"
#include "embed/Deflate.h"
#include "llvm/Support/Regex.h"

namespace jaot::embed {

Text::Text(const World &world, const std::optional<Cache> &cache) : world(world), cache(cache) {
  defineNatives();
}

void Text::defineNatives() {
  using Arguments = ArrayRef<Value>;
  auto text = [this](Value string) { return world.heap.textOf(*string.asObject()); };
  auto define = [this](StringRef name, Interpreter::Native native) {
    world.interpreter.defineNative("jaot/resources/JdkData." + name, std::move(native));
  };
  define("compress", [this](Arguments values) -> Value {
    return &world.heap.newBytes(deflateBlock(values[0].asObject()->elementBytes()));
  });
  define("list", [this, text](Arguments values) {
    return listJdkResources(text(values[0]), text(values[1]));
  });
  define("packBundles", [this, text](Arguments values) {
    return packBundles(*values[0].asObject(), text(values[1]), values[2].asInt() != 0);
  });
  define("classPathHas", [this, text](Arguments values) -> Value {
    auto found = world.program.classPath().findApplicationResources(text(values[0]));
    if (found)
      return !found->empty();
    world.program.reportError(toString(found.takeError()));
    return false;
  });
}

Value Text::listJdkResources(StringRef module, StringRef part) {
  auto [files, isNew] = filesByModule.try_emplace(module);
  if (isNew)
    files->second = world.program.classPath().listJdkModule(module);
  std::vector<Object *> paths;
  for (StringRef file : files->second)
    if (file.contains(part))
      paths.push_back(&world.heap.newString((module + "/" + file).str()));
  return &world.heap.newArrayOf(world.program.requireClass("java/lang/String"), paths);
}

Value Text::packBundles(const Object &paths, StringRef keyPattern, bool keepsMatches) {
  std::vector<BundleFile> files;
  std::vector<StringRef> inputs;
  for (int32_t i = 0; i < paths.length(); ++i) {
    std::string path = world.heap.textOf(*paths.element(i).asObject());
    auto [module, name] = StringRef(path).split('/');
    auto found = world.program.classPath().findJdkResource(module, name);
    if (!found)
      failInstallation(toString(found.takeError()));
    inputs.push_back(found->value_or(Resource{}).bytes);
    files.push_back({inputs.back(), module == "java.base"});
  }
  std::string recipe = ("bundles " + Twine(keepsMatches) + " " + keyPattern).str();
  return &world.heap.newBytes(makeOnce(cache ? &*cache : nullptr, recipe, inputs, [&] {
    llvm::Regex keys(keyPattern);
    llvm::Expected<std::string> series =
        embed::packBundles(files, [&](StringRef key) { return keys.match(key) == keepsMatches; });
    if (!series)
      failInstallation(toString(series.takeError()));
    return std::move(*series);
  }));
}

Value Text::tell(StringRef owner, StringRef method, Object *string) {
  llvm::Expected<Value> result =
      world.interpreter.run(world.program.requireMethod(owner, method), Value(string));
  if (!result)
    failInstallation(owner + "." + method + " fails: " + toString(result.takeError()));
  return *result;
}

llvm::Error Text::choose(ArrayRef<std::string> locales, ArrayRef<std::string> charsets) {
  for (const std::string &locale : locales)
    if (!tell("jaot/locale/LanguageChoice", "add", &world.heap.newString(locale)).asInt())
      return llvm::createStringError("--locales: the JDK has no data for '" + locale +
                                     "'; give language codes, as in en,de");
  for (const std::string &name : charsets)
    if (!tell("jaot/text/CharsetChoice", "allow",
              name == "all" ? nullptr : &world.heap.newString(name))
             .asInt())
      return llvm::createStringError("--charsets: the JDK has no charset '" + name + "'");
  return llvm::Error::success();
}

} // namespace jaot::embed
