#include "jdk/Library.h"

#include "jdk/Finalizers.h"
#include "jdk/Intrinsics.h"
#include "jdk/JniLibraries.h"
#include "jdk/NativeMethods.h"

namespace jaot::jdk {

/// Each of these would slow the build and enlarge the image, with tables that few runs need: those
/// of East Asian charsets, and the characters of Unicode 3.2, which come with TLS.
static bool fillsLargeTables(const Class &type) {
  if (!type.name.starts_with("sun/nio/cs/"))
    return type.name == "jdk/internal/icu/text/NormalizerBase$Unicode32";
  return type.name.ends_with("$EncodeHolder") || type.name.ends_with("$DecodeHolder") ||
         ((type.name.ends_with("$Encoder") || type.name.ends_with("$Decoder")) &&
          (type.name.contains("_HKSCS") || type.name.contains("EUC_TW")));
}

Library::Library(Program &program, const Target &target)
    : patches(program), desugarer(program), program(program),
      embedsJniLibraries(target.embedsJniLibraries()),
      intrinsicsByName(makeIntrinsics(program, target.isOpenWorld)) {
  program.setHooks(*this);
}

std::vector<StringRef> Library::alteredClasses() const {
  std::vector<StringRef> names = patches.targets();
  for (StringRef method : intrinsicsByName.keys())
    names.push_back(method.split('.').first);
  llvm::sort(names);
  names.erase(llvm::unique(names), names.end());
  return names;
}

void Library::editFile(ClassFile &file, Origin origin) {
  if (origin == Origin::Support)
    patches.renamePatches(file);
}

void Library::editClass(Class &type) {
  patches.apply(type);
  if (type.origin == Origin::Application || (embedsJniLibraries && needsJniLibrary(type)))
    addJniBodies(program, type);
  markBoxing(type);
  markFinalizable(type);
  if (fillsLargeTables(type))
    type.runTimeReason = "It fills large tables.";
}

StringFields Library::stringFields() {
  constexpr StringRef string = "java/lang/String";
  return {program.requireField(string, "value"), program.requireField(string, "coder"),
          program.requireField(string, "hash")};
}

Method &Library::helper(ir::Helper helper) {
  constexpr std::pair<StringRef, StringRef> names[ir::helperCount] = {
      {"jaot/exceptions/Faults", "throwNullPointer"},
      {"jaot/exceptions/Faults", "throwDivideByZero"},
      {"jaot/exceptions/Faults", "throwIndexOutOfBounds"},
      {"jaot/exceptions/Faults", "throwClassCast"},
      {"jaot/exceptions/Faults", "throwArrayStore"},
      {"jaot/exceptions/Faults", "throwIncompatibleReceiver"},
      {"jaot/exceptions/Faults", "throwNoClassDef"},
      {"jaot/exceptions/Faults", "throwStackOverflow"},
      {"jaot/objects/Allocation", "newInstance"},
      {"jaot/objects/Allocation", "newArray"},
      {"jaot/objects/Allocation", "newMultiArray"},
      {"jaot/threads/Monitors", "enter"},
      {"jaot/threads/Monitors", "exit"},
      {"jaot/objects/ClassInitialization", "initialize"},
  };
  auto [owner, name] = names[static_cast<size_t>(helper)];
  return program.requireMethod(owner, name);
}

Field &Library::initializedFlag() { return program.requireField("java/lang/Class", "initialized"); }

Field &Library::referent() { return program.requireField("java/lang/ref/Reference", "referent"); }

Method &Library::exportCheck() {
  return program.requireMethod("jaot/exceptions/ModuleAccess", "check");
}

std::vector<Class *> Library::commonClasses() {
  std::vector<Class *> classes;
  for (StringRef name : {"java/lang/String", "java/util/ArrayList", "java/util/ArrayList$Itr",
                         "java/util/HashMap", "java/util/ImmutableCollections$ListN",
                         "java/util/HashSet", "java/util/HashMap$Node", "java/lang/StringBuilder"})
    if (Class *type = program.findLoaded(name))
      classes.push_back(type);
  return classes;
}

const ir::Intrinsic *Library::findIntrinsic(const Method &method) {
  auto [entry, isNew] = intrinsics.try_emplace(&method, nullptr);
  if (isNew)
    if (auto found = intrinsicsByName.find(method.fullName()); found != intrinsicsByName.end())
      entry->second = &found->second;
  return entry->second;
}

} // namespace jaot::jdk
