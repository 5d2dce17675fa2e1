#include "driver/ResourceRules.h"

#include "classpath/JavaPattern.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Regex.h"
#include <set>

using namespace llvm;
using namespace jaot;

constexpr StringRef fileNames[] = {"resource-config.json", "reachability-metadata.json"};

static bool hasRules(StringRef file, StringRef folder) {
  return file.starts_with((folder.rtrim('/') + "/").str()) &&
         is_contained(fileNames, file.rsplit('/').second);
}

ResourceRules::ResourceRules(ArrayRef<std::unique_ptr<Container>> containers,
                             ArrayRef<std::string> arguments, const NativeImageConfig &config)
    : containers(containers), config(config) {
  readResources([](StringRef file) { return hasRules(file, nativeImageFolder); });
  for (StringRef argument : arguments)
    readArgument(argument.split('=').first, argument.split('=').second);
}

void ResourceRules::readArgument(StringRef option, StringRef values) {
  if (option == "-H:IncludeResources")
    includedPatterns.emplace_back(values);
  for (StringRef value : split(values, ',')) {
    if (option == "-H:ResourceConfigurationFiles")
      readFile(value);
    else if (option == "-H:ResourceConfigurationResources")
      readResources([&](StringRef file) { return file == value; });
    else if (option == "-H:ConfigurationResourceRoots")
      readResources([&](StringRef file) { return hasRules(file, value); });
    else if (option == "-H:ConfigurationFileDirectories")
      for (StringRef name : fileNames)
        readFile(value + "/" + name);
  }
}

void ResourceRules::readResources(function_ref<bool(StringRef)> isWanted) {
  for (const std::unique_ptr<Container> &container : containers) {
    std::vector<std::string> files;
    container->list(files);
    sort(files);
    for (const std::string &file : files)
      if (isWanted(file) && !config.excludes(container->path(), file))
        readText(expectedToOptional(container->find(file)).value_or(std::nullopt).value_or(""));
  }
}

void ResourceRules::readFile(const Twine &path) {
  if (ErrorOr<std::unique_ptr<MemoryBuffer>> file = MemoryBuffer::getFile(path))
    readText((*file)->getBuffer());
}

void ResourceRules::readText(StringRef text) {
  text.consume_front("\xEF\xBB\xBF");
  std::optional<json::Value> contents = expectedToOptional(json::parse(text));
  const json::Object *parts = contents ? contents->getAsObject() : nullptr;
  if (!parts)
    return;
  include(parts->getArray("globs"));
  include(parts->getArray("resources"));
  const json::Object *lists = parts->getObject("resources");
  if (!lists)
    return;
  include(lists->getArray("includes"));
  if (const json::Array *entries = lists->getArray("excludes"))
    for (const json::Value &entry : *entries)
      if (const json::Object *fields = entry.getAsObject(); fields && fields->getString("pattern"))
        (fields->getObject("condition") ? conditional : excluded)
            .emplace_back(*fields->getString("pattern"));
}

void ResourceRules::include(const json::Array *entries) {
  for (const json::Value &entry : entries ? *entries : json::Array())
    if (const json::Object *fields = entry.getAsObject()) {
      if (std::optional<StringRef> pattern = fields->getString("pattern"))
        includedPatterns.emplace_back(*pattern);
      if (std::optional<StringRef> glob = fields->getString("glob"))
        includedGlobs.emplace_back(*glob);
    }
}

/// A rule that cannot be read may include anything.
bool ResourceRules::isIncluded(StringRef name) const {
  auto matchesPattern = [&](StringRef pattern) {
    pattern.consume_front("ALL-UNNAMED:");
    std::optional<std::string> posix = expectedToOptional(toPosixPattern("", pattern));
    return !posix || Regex("^(" + *posix + ")$").match(name);
  };
  auto matchesGlob = [&](StringRef glob) {
    // To LLVM a star matches slashes too, but it does not know that "**/" can match nothing.
    SmallVector<StringRef> parts(split(glob, "**/"));
    std::string simpler = join(parts, "*");
    std::optional<GlobPattern> parsed = expectedToOptional(GlobPattern::create(simpler));
    return !parsed || parsed->match(name);
  };
  return any_of(includedPatterns, matchesPattern) || any_of(includedGlobs, matchesGlob);
}

std::vector<std::string> ResourceRules::unregisteredServices() const {
  std::vector<std::string> files;
  for (const std::unique_ptr<Container> &container : containers)
    container->list(files);
  std::set<std::string> services;
  for (StringRef file : files)
    if (StringRef service = file;
        service.consume_front("META-INF/services/") && !service.contains('/') && !isIncluded(file))
      services.emplace(service);
  return {services.begin(), services.end()};
}
