#include "keep/NativeImageMetadata.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace jaot::keep {

namespace json = llvm::json;

static bool isSet(const json::Object &entry, const Twine &key) {
  return entry.getBoolean(key.str()).value_or(false);
}

static void forEachObject(const json::Array *list, function_ref<void(const json::Object &)> visit) {
  if (list)
    for (const json::Value &item : *list)
      if (const json::Object *object = item.getAsObject())
        visit(*object);
}

void NativeImageMetadata::apply() {
  if (!std::exchange(isRead, true))
    read();
  for (Entry &entry : std::exchange(waiting, {}))
    if (isActive(entry))
      apply(entry);
    else
      waiting.push_back(std::move(entry));
}

void NativeImageMetadata::read() {
  NativeImageFiles found = findNativeImageFiles(world.program.classPath().containers(), config);
  for (NativeImageFile &file : found.files)
    if (!addFile(file))
      found.reject(file, "it is not in the format of native-image metadata");
  for (StringRef argument : found.arguments)
    applyArgument(argument);
  for (const std::string &error : found.errors)
    world.program.reportError(error);
  warnings = std::move(found.warnings);
}

void NativeImageMetadata::applyArgument(StringRef argument) {
  auto [option, values] = argument.split('=');
  for (StringRef value : llvm::split(values, ',')) {
    // A feature is code that registers classes. It does not run here, so its neighbours are kept.
    if ((option == "--features" || option == "-H:Features") && value.contains('.'))
      keepTree(value.rsplit('.').first, /*withSubpackages=*/true);
    else if (option == "-H:Preserve" && value.consume_front("package="))
      keepTree(value.rtrim(".*"), /*withSubpackages=*/value.ends_with("*"));
    else if (option == "-H:IncludeResourceBundles")
      keepBundle(value);
  }
}

bool NativeImageMetadata::addFile(NativeImageFile &file) {
  using enum NativeImageFile::Format;
  json::Object *parts = file.contents.getAsObject();
  auto addWhole = [&](Section section) { return addEntries(&file.contents, section); };
  auto add = [&](StringRef key, Section section) { return addEntries(parts->get(key), section); };
  switch (file.format) {
  case Reachability:
    return parts && add("reflection", Section::Reflection) && add("jni", Section::Reflection) &&
           add("serialization", Section::Serialization) && add("bundles", Section::Bundles) &&
           add("resources", Section::Bundles);
  case Reflection:
    return addWhole(Section::Reflection);
  case Proxies:
    return addWhole(Section::Proxies);
  case Serialization:
    return parts ? add("types", Section::Serialization) && add("proxies", Section::Proxies) &&
                       add("lambdaCapturingTypes", Section::Lambdas)
                 : addWhole(Section::Serialization);
  case Resources:
    return parts ? add("bundles", Section::Bundles) : addWhole(Section::Bundles);
  }
  llvm_unreachable("unknown format");
}

/// A null list is an absent one.
bool NativeImageMetadata::addEntries(json::Value *list, Section section) {
  json::Array *items = list ? list->getAsArray() : nullptr;
  if (!items)
    return !list;
  for (json::Value &item : *items) {
    if (json::Object *fields = item.getAsObject())
      waiting.push_back({section, std::move(*fields)});
    else if (section == Section::Proxies && item.getAsArray())
      waiting.push_back({section, json::Object{{"interfaces", std::move(item)}}});
    else
      return false;
  }
  return true;
}

bool NativeImageMetadata::isActive(const Entry &entry) const {
  const json::Object *condition = entry.fields.getObject("condition");
  if (!condition)
    return true;
  StringRef name = condition->getString("typeReached")
                       .value_or(condition->getString("typeReachable").value_or(""));
  Class *type = world.program.findLoaded(internalName(name));
  if (!type)
    return false;
  // A class that was initialised at build time may have been folded away, and left no mirror.
  Object *mirror = world.heap.findMirror(*type);
  return (mirror && world.reachability.isInImage(*mirror)) ||
         world.interpreter.stateOf(*type) == InitState::Initialized;
}

/// Array classes are made at run time, so an array needs only its element.
Class *NativeImageMetadata::load(StringRef sourceName) {
  while (sourceName.consume_back("[]")) {
  }
  Class *type = sourceName.contains('/') ? nullptr : names.load(internalName(sourceName));
  while (type && type->isArray())
    type = type->component;
  return type && type->file ? type : nullptr;
}

void NativeImageMetadata::apply(const Entry &entry) {
  const json::Object &fields = entry.fields;
  StringRef name = fields.getString("type").value_or(fields.getString("name").value_or(""));
  if (entry.section == Section::Bundles) {
    keepBundle(fields.getString("bundle").value_or(name));
    return;
  }
  keepProxies(fields.getArray("interfaces"));
  bool hasLambdas = entry.section == Section::Lambdas;
  if (const json::Object *described = fields.getObject("type")) {
    keepProxies(described->getArray("proxy"));
    if (const json::Object *lambda = described->getObject("lambda")) {
      name = lambda->getString("declaringClass").value_or("");
      hasLambdas = true;
    }
  }
  Class *type = load(name);
  if (!type)
    return;
  if (hasLambdas || entry.section == Section::Serialization || isSet(fields, "serializable")) {
    retention.keepWhole(*type);
    return;
  }
  retention.keepByName(*type);
  retention.describeWhole(*type);
  if (isSet(fields, "unsafeAllocated"))
    retention.keep(*type, ClassUse::Allocate);
  keepMembers(*type, fields);
}

void NativeImageMetadata::keepTree(StringRef package, bool withSubpackages) {
  std::string prefix = internalName(package) + "/";
  for (StringRef name : names.classPathNamesWith(prefix))
    if (withSubpackages || !name.drop_front(prefix.size()).contains('/'))
      if (Class *type = names.load(name))
        retention.keepWhole(*type);
}

void NativeImageMetadata::keepProxies(const json::Array *interfaces) {
  if (!interfaces)
    return;
  for (const json::Value &name : *interfaces)
    if (Class *type = load(name.getAsString().value_or(""))) {
      retention.keepByName(*type);
      retention.keepProxy(*type);
    }
}

/// A bundle may be a family of classes, one for each locale.
void NativeImageMetadata::keepBundle(StringRef name) {
  if (name.empty())
    return;
  std::string base = internalName(name);
  for (StringRef member : names.classPathNamesWith(base))
    if (member == base || member[base.size()] == '_')
      if (Class *type = names.load(member))
        retention.keepWhole(*type);
}

static bool hasParameters(const Member &method, const json::Array &names) {
  return llvm::equal(Signature(method.descriptor).parameters, names,
                     [](StringRef descriptor, const json::Value &name) {
                       return name.getAsString() == sourceName(descriptor) ||
                              name.getAsString() == binaryName(descriptor);
                     });
}

void NativeImageMetadata::keepMembers(Class &type, const json::Object &entry) {
  constexpr StringRef plurals[] = {"Fields", "Methods", "Constructors"};
  for (auto [kind, plural] : llvm::zip(memberKinds, plurals)) {
    if (isSet(entry, "allDeclared" + plural))
      retention.keepMembers(type, {kind});
    if (isSet(entry, "allPublic" + plural))
      retention.keepMembers(
          type, {.kind = kind, .publicOnly = true, .inherited = kind != MemberKind::Constructor});
  }
  forEachObject(entry.getArray("fields"), [&](const json::Object &field) {
    retention.keepMembers(type, {MemberKind::Field, field.getString("name").value_or("").str()});
  });
  forEachObject(entry.getArray("methods"), [&](const json::Object &wanted) {
    StringRef name = wanted.getString("name").value_or("");
    MemberKind kind = name == "<init>" ? MemberKind::Constructor : MemberKind::Method;
    const json::Array *parameters = wanted.getArray("parameterTypes");
    for (Member *method : declaredMembers(type, kind))
      if (method->name == name && (!parameters || hasParameters(*method, *parameters)))
        retention.keepMember(*method, kind);
  });
}

} // namespace jaot::keep
