#include "classpath/NativeImageFiles.h"

#include "classpath/InputError.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace jaot;
using Format = NativeImageFile::Format;

static std::optional<Format> formatOfFile(StringRef path) {
  return StringSwitch<std::optional<Format>>(sys::path::filename(path))
      .Case("reachability-metadata.json", Format::Reachability)
      .Cases({"reflect-config.json", "jni-config.json"}, Format::Reflection)
      .Case("proxy-config.json", Format::Proxies)
      .Case("serialization-config.json", Format::Serialization)
      .Case("resource-config.json", Format::Resources)
      .Default(std::nullopt);
}

/// For an option that ends in `suffix`, such as -H:JNIConfigurationFiles.
static std::optional<Format> formatOfOption(StringRef option, StringRef suffix) {
  return StringSwitch<std::optional<Format>>(option.consume_back(suffix) ? option : "")
      .Cases({"-H:Reflection", "-H:JNI"}, Format::Reflection)
      .Case("-H:DynamicProxy", Format::Proxies)
      .Case("-H:Serialization", Format::Serialization)
      .Case("-H:Resource", Format::Resources)
      .Default(std::nullopt);
}

namespace {

class Finder {
public:
  Finder(ArrayRef<std::unique_ptr<Container>> containers, const NativeImageConfig &config)
      : containers(containers), config(config) {}

  NativeImageFiles run() && {
    readFolder(nativeImageFolder);
    for (StringRef argument : config.arguments)
      readArgument(argument);
    return std::move(found);
  }

private:
  void readArgument(StringRef argument);
  void readFolder(StringRef folder);
  void readProperties(StringRef name);
  void readResource(StringRef name, Format format);
  void visitOnce(StringRef name, function_ref<void(StringRef container, StringRef text)> visit);
  void readDiskFolder(StringRef folder);
  void readDiskFile(StringRef path, Format format);
  void add(Format format, StringRef container, StringRef name, StringRef text);

  ArrayRef<std::unique_ptr<Container>> containers;
  const NativeImageConfig &config;
  StringSet<> visited;
  NativeImageFiles found;
};

void Finder::readArgument(StringRef argument) {
  auto [option, values] = argument.split('=');
  for (StringRef value : split(values, ',')) {
    if (std::optional<Format> ofFile = formatOfOption(option, "ConfigurationFiles")) {
      readDiskFile(value, *ofFile);
    } else if (std::optional<Format> format = formatOfOption(option, "ConfigurationResources")) {
      readResource(value, *format);
    } else if (option == "-H:ConfigurationFileDirectories") {
      readDiskFolder(value);
    } else if (option == "-H:ConfigurationResourceRoots") {
      readFolder(value);
    } else {
      found.arguments.emplace_back(argument);
      return;
    }
  }
}

void Finder::readFolder(StringRef folder) {
  std::vector<std::string> names;
  for (const std::unique_ptr<Container> &container : containers)
    container->list(names);
  std::string prefix = (folder.rtrim('/') + "/").str();
  erase_if(names, [&](StringRef name) { return !name.starts_with(prefix); });
  sort(names);
  for (StringRef name : names) {
    if (std::optional<Format> format = formatOfFile(name))
      readResource(name, *format);
    else if (name.ends_with("/native-image.properties"))
      readProperties(name);
  }
}

void Finder::readProperties(StringRef name) {
  visitOnce(name, [&](StringRef, StringRef text) {
    for (StringRef argument : readNativeImageProperties(name, text))
      // A jar has no business with the files of this machine.
      if (!argument.split('=').first.contains("ConfigurationFile"))
        readArgument(argument);
  });
}

void Finder::readResource(StringRef name, Format format) {
  visitOnce(name, [&](StringRef container, StringRef text) { add(format, container, name, text); });
}

/// Visits the resource in each container that has it, unless the name has been here before.
void Finder::visitOnce(StringRef name, function_ref<void(StringRef, StringRef)> visit) {
  if (!visited.insert(name).second)
    return;
  for (const std::unique_ptr<Container> &container : containers) {
    std::optional<StringRef> text;
    if (Error error = container->find(name).moveInto(text))
      found.warnings.push_back(toString(std::move(error)));
    else if (text && !config.excludes(container->path(), name))
      visit(container->path(), *text);
  }
}

void Finder::readDiskFolder(StringRef folder) {
  std::vector<std::string> paths;
  std::error_code error;
  for (sys::fs::directory_iterator it(folder, error), end; !error && it != end; it.increment(error))
    paths.push_back(it->path());
  sort(paths);
  for (StringRef path : paths)
    if (std::optional<Format> format = formatOfFile(path))
      readDiskFile(path, *format);
}

void Finder::readDiskFile(StringRef path, Format format) {
  if (ErrorOr<std::unique_ptr<MemoryBuffer>> file = MemoryBuffer::getFile(path))
    add(format, "", path, (*file)->getBuffer());
  else
    found.errors.push_back(toString(inputError(path, file.getError())));
}

void Finder::add(Format format, StringRef container, StringRef name, StringRef text) {
  text.consume_front("\xEF\xBB\xBF");
  NativeImageFile file = {format, container, name.str(), nullptr};
  if (Error error = json::parse(text).moveInto(file.contents))
    found.reject(file, toString(std::move(error)));
  else
    found.files.push_back(std::move(file));
}

} // namespace

void NativeImageFiles::reject(const NativeImageFile &file, const Twine &problem) {
  if (file.container.empty())
    errors.push_back((file.name + ": " + problem).str());
  else
    warnings.push_back((file.container + ": " + file.name + " is ignored: " + problem).str());
}

NativeImageFiles jaot::findNativeImageFiles(ArrayRef<std::unique_ptr<Container>> containers,
                                            const NativeImageConfig &config) {
  return Finder(containers, config).run();
}
