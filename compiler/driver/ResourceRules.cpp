#include "driver/ResourceRules.h"

#include "classpath/JavaPattern.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/Regex.h"
#include <set>

using namespace llvm;
using namespace jaot;

/// The class that an entry waits for, or the empty string.
static StringRef conditionOf(const json::Object &entry) {
  const json::Object *condition = entry.getObject("condition");
  if (!condition)
    return "";
  StringRef type = condition->getString("typeReached")
                       .value_or(condition->getString("typeReachable").value_or(""));
  return type == "java.lang.Object" ? "" : type;
}

/// `unreadable` is the answer for a pattern that jaot cannot translate.
static bool matches(StringRef pattern, StringRef name, bool unreadable) {
  pattern.consume_front("ALL-UNNAMED:");
  std::optional<std::string> posix = expectedToOptional(toPosixPattern("", pattern));
  return posix ? Regex("^(" + *posix + ")$").match(name) : unreadable;
}

ResourceRules::ResourceRules(ArrayRef<std::unique_ptr<Container>> containers,
                             const NativeImageConfig &config)
    : containers(containers) {
  using enum NativeImageFile::Format;
  NativeImageFiles found = findNativeImageFiles(containers, config);
  for (const NativeImageFile &file : found.files)
    if (const json::Object *parts = file.contents.getAsObject())
      if (file.format == Reachability || file.format == Resources)
        read(*parts);
  excludedPatterns = excludedByFiles;
  for (StringRef argument : found.arguments)
    if (argument.consume_front("-H:IncludeResources="))
      includedPatterns.emplace_back(argument);
    else if (argument.consume_front("-H:ExcludeResources="))
      excludedPatterns.emplace_back(argument);
}

void ResourceRules::read(const json::Object &parts) {
  include(parts.getArray("globs"));
  include(parts.getArray("resources"));
  const json::Object *lists = parts.getObject("resources");
  if (!lists)
    return;
  include(lists->getArray("includes"));
  if (const json::Array *entries = lists->getArray("excludes"))
    for (const json::Value &entry : *entries)
      // GraalVM chooses the resources before its analysis, when no condition holds yet.
      if (const json::Object *fields = entry.getAsObject(); fields && conditionOf(*fields).empty())
        if (std::optional<StringRef> pattern = fields->getString("pattern"))
          excludedByFiles.emplace_back(*pattern);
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

/// Where a rule cannot be read, the resource stays.
bool ResourceRules::isIncluded(StringRef name) const {
  auto includes = [&](StringRef pattern) { return matches(pattern, name, /*unreadable=*/true); };
  auto excludes = [&](StringRef pattern) { return matches(pattern, name, /*unreadable=*/false); };
  auto matchesGlob = [&](StringRef glob) {
    // To LLVM a star matches slashes too, but it does not know that "**/" can match nothing.
    SmallVector<StringRef> parts(split(glob, "**/"));
    std::string simpler = join(parts, "*");
    std::optional<GlobPattern> parsed = expectedToOptional(GlobPattern::create(simpler));
    return !parsed || parsed->match(name);
  };
  return (any_of(includedPatterns, includes) || any_of(includedGlobs, matchesGlob)) &&
         none_of(excludedPatterns, excludes);
}

std::string ResourceRules::findUseOfBuilder() const {
  constexpr StringRef signs[] = {"initializeAtBuildTime", "hosted/RuntimeResourceAccess",
                                 "dynamicaccess/ResourceAccess", "impl/RuntimeResourceSupport",
                                 "configure/ResourcesRegistry"};
  for (const std::unique_ptr<Container> &container : containers) {
    std::vector<std::string> files;
    container->list(files);
    sort(files);
    for (StringRef file : files) {
      // GraalVM's SDK only declares them.
      if (!file.ends_with(".class") || file.contains("graalvm/nativeimage/"))
        continue;
      StringRef bytes =
          expectedToOptional(container->find(file)).value_or(std::nullopt).value_or("");
      if (any_of(signs, [&](StringRef sign) { return bytes.contains(sign); }))
        return file.str();
    }
  }
  return "";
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
