#include "keep/Predictor.h"

#include "keep/Mentions.h"

namespace jaot::keep {

/// What the classes that a program defines spend their time in, if they are anything like code that
/// people write.
constexpr StringRef commonClasses[] = {
    "java/lang/Boolean",       "java/lang/Character",     "java/lang/Double",
    "java/lang/Integer",       "java/lang/Long",          "java/lang/Math",
    "java/lang/String",        "java/lang/StringBuilder", "java/util/ArrayDeque",
    "java/util/ArrayList",     "java/util/HashMap",       "java/util/HashSet",
    "java/util/LinkedHashMap", "java/util/Objects",
};

constexpr StringRef serializationHooks[] = {"readExternal",  "readObject",  "readResolve",
                                            "writeExternal", "writeObject", "writeReplace"};
/// Where the JDK has the classes that streams are full of.
constexpr StringRef packagesOfValues[] = {"java/math", "java/time", "java/util",
                                          "java/util/concurrent"};

static bool makesObjectStream(const ir::Instruction &instruction) {
  const Method *callee = calleeOf(instruction);
  return callee && (isNamed(*callee, "java/io/ObjectInputStream.<init>") ||
                    isNamed(*callee, "java/io/ObjectOutputStream.<init>"));
}

void Predictor::start(const Class *mainClass, ArrayRef<std::string> profiled) {
  Events &events = world.events;
  for (StringRef name : names.classPathNamesWith(""))
    classPathNames.insert(name);
  for (StringRef method : profiled)
    addProfiled(method);
  if (mainClass)
    addPackageOf(*mainClass);
  for (StringRef file : world.program.classPath().listApplication())
    addNamedInResource(file);
  events.onObject("java/lang/String", [this](Object &string) {
    if (auto scope = retention.because(string); world.events.isPredicting())
      addNamed(world.heap.textOf(string));
  });
  events.onEveryInstruction([this](Method &method, ir::Instruction &instruction) {
    if (Object *constant = instruction.constantObject();
        constant && constant->mirrored && method.owner->origin == Origin::Application) {
      auto scope = retention.because(method);
      addInstancesOf(*constant->mirrored);
    }
    if (method.owner->origin == Origin::Application && looksUpComputedName(instruction))
      addUnnamedIn(method);
    if (method.owner->origin == Origin::Application && makesObjectStream(instruction) &&
        !std::exchange(serializes, true))
      world.events.later([this] { addSerializationHooks(); });
    if (Method *callee = calleeOf(instruction); callee && method.owner->host &&
                                                isNamed(*callee, "jaot/bootstrap/CompiledSite") &&
                                                linkedAtRunTime.insert(method.owner->host).second)
      addHandlesOf(*method.owner->host);
  });
  events.onMirror([this](Class &type) {
    auto scope = retention.because("an annotation names its class");
    if (world.events.isPredicting() && type.origin == Origin::Application && type.file)
      forEachClassInAnnotations(*type.file, [&](StringRef name) { addNamedInAnnotation(name); });
  });
  events.afterRound([this] {
    if (opening.definesClasses() && !std::exchange(hasCommonMethods, true))
      addCommonMethods();
  });
}

void Predictor::addMethodsOf(Class &type) {
  retention.keepMembers(type, {MemberKind::Constructor});
  retention.keepMembers(type, {MemberKind::Method});
}

void Predictor::addPackageOf(const Class &mainClass) {
  auto scope = retention.because("it is in the main class's package");
  // No package is under the unnamed one.
  StringRef package = mainClass.packageName();
  for (StringRef name : names.classPathNamesWith(package.empty() ? "" : (package + "/").str()))
    if (Class *type = !package.empty() || !name.contains('/') ? names.load(name) : nullptr)
      addMethodsOf(*type);
}

void Predictor::addProfiled(StringRef fullName) {
  auto [owner, rest] = fullName.split('.');
  size_t parameters = rest.find('(');
  Class *type =
      owner.empty() || owner.starts_with("[") ? nullptr : world.program.load(owner).target;
  if (Method *method = type && type->hasPlainFile()
                           ? type->findMethod(rest.take_front(parameters), rest.substr(parameters))
                           : nullptr)
    world.events.later([this, method] {
      constexpr const char *reason = "the profile has it";
      if (method->name == "<clinit>")
        world.reachability.addInitialization(*method->owner, reason);
      else if (method->body.pool)
        world.reachability.addMethod(*method, reason);
      world.reachability.addLikelyCall(*method, reason);
    });
}

/// The text may be a binary name, an internal name or the name of a class file.
void Predictor::addNamed(StringRef text) {
  text.consume_back(".class");
  std::string name = internalName(text.ltrim('/'));
  if (Class *type = classPathNames.contains(name) ? names.load(name) : nullptr)
    addInstancesOf(*type);
}

/// A framework that finds an annotation takes the branch for it.
void Predictor::addNamedInAnnotation(StringRef name) {
  Class *type = classPathNames.contains(name) ? names.load(name) : nullptr;
  if (type && type->is(AccAnnotation))
    world.reachability.addLikelyProxy(*type);
  else if (type)
    addInstancesOf(*type);
}

/// A framework makes an object of such a class, and then calls it through the types that it knows.
void Predictor::addInstancesOf(Class &type) {
  if (type.origin == Origin::Application && type.file && !type.is(AccAbstract) &&
      named.insert(&type).second)
    retention.keepMembers(type, {MemberKind::Constructor});
}

/// A class that is not public, and that the rest of its package never uses, is there to be found by
/// name. A library picks one of its generated variants in this way.
void Predictor::addUnnamedIn(Method &finder) {
  StringRef package = finder.owner->packageName();
  if (package.empty() || !world.events.isPredicting() || !searchedPackages.insert(package).second)
    return;
  std::vector<StringRef> hidden;
  llvm::StringSet<> used;
  for (StringRef name : names.classPathNamesWith((package + "/").str())) {
    bool isInSubpackage = name.drop_front(package.size() + 1).contains('/');
    auto parsed = isInSubpackage ? nullptr : peekAtClass(world.program.classPath(), name);
    if (!parsed)
      continue;
    const ClassFile &file = *parsed;
    if (!(file.flags & (AccPublic | AccAbstract)))
      hidden.push_back(name);
    for (size_t index = 0; index < file.constants.entries.size(); ++index)
      if (StringRef text = file.constants.text(index);
          file.constants.tag(index) == Tag::Class && text != name && text != file.superName)
        used.insert(text);
  }
  auto scope = retention.because(finder);
  for (StringRef name : hidden)
    if (Class *type = used.contains(name) ? nullptr : names.load(name))
      addInstancesOf(*type);
}

static bool isNamePart(char c) {
  return llvm::isAlnum(c) || c == '_' || c == '$' || c == '.' || c == '/' || !llvm::isASCII(c);
}

void Predictor::addNamedInResource(StringRef file) {
  // A manifest names a dependency's launcher and a signature its every class. Native-image metadata
  // has a reader of its own.
  if (file.ends_with(".class") || file.ends_with(".java") || file.ends_with(".SF") ||
      file == "META-INF/MANIFEST.MF" || file.starts_with("META-INF/native-image/"))
    return;
  // A damaged resource is for the code that embeds it to report.
  std::optional<std::vector<Resource>> resources =
      llvm::expectedToOptional(world.program.classPath().findApplicationResources(file));
  auto scope = retention.becauseOf("the resource " + file + " names its class");
  constexpr size_t sniffed = 1024;
  for (const Resource &resource : resources.value_or(std::vector<Resource>())) {
    bool isBinary = resource.bytes.take_front(sniffed).contains('\0');
    for (StringRef rest = resource.bytes; !isBinary && !rest.empty();) {
      StringRef word = rest.take_while(isNamePart);
      rest = rest.drop_front(word.size()).drop_until(isNamePart);
      addNamed(word);
    }
  }
}

/// The run-time linker calls bootstrap methods through these, and passes others to them.
void Predictor::addHandlesOf(Class &type) {
  auto scope = retention.becauseOf("a method handle of " + binaryName(type.name) + " names it");
  const ConstantPool &constants = type.file->constants;
  for (size_t index = 0; index < constants.entries.size(); ++index)
    if (constants.tag(index) == Tag::MethodHandle) {
      MemberRef member = constants.member(constants[index].second);
      if (Class *owner = names.load(member.owner))
        retention.keepMethod(*owner, member.name);
    }
}

/// Object streams call these by reflection.
void Predictor::addSerializationHooks() {
  world.events.onInstantiated("java/io/Serializable", [this](Class &made) {
    auto scope = retention.because("an object stream is likely to call it");
    for (Class *type = &made; type && world.events.isPredicting(); type = type->super)
      if (type->origin == Origin::Application ||
          llvm::is_contained(packagesOfValues, type->packageName()))
        for (Method *method : type->methods)
          if (llvm::is_contained(serializationHooks, method->name))
            retention.keepMember(*method, MemberKind::Method);
  });
}

void Predictor::addCommonMethods() {
  auto scope = retention.because("the classes that the program defines are likely to call it");
  for (StringRef name : commonClasses) {
    Class &type = world.program.requireClass(name);
    for (MemberKind kind : {MemberKind::Constructor, MemberKind::Method})
      retention.keepMembers(type, {.kind = kind, .publicOnly = true});
  }
}

} // namespace jaot::keep
