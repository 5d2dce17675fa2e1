#include "embed/Modules.h"

#include "jdk/JniLibraries.h"
#include "metadata/GenericSignature.h"
#include "metadata/NameTable.h"

namespace jaot::embed {

/// A program uses these through java.base, without naming a class of theirs.
constexpr StringRef baseModules[] = {"java.base",      "java.logging", "jdk.charsets",
                                     "jdk.localedata", "jdk.net",      "jdk.unsupported",
                                     "jdk.zipfs"};

/// It would double the size of a small program, so it needs more cause than the others.
constexpr StringRef desktop = "java.desktop";

/// A module, and one that provides a service which it loads by itself.
constexpr std::pair<StringRef, StringRef> providers[] = {
    {"java.management", "jdk.management"},       {"java.management.rmi", "jdk.management.agent"},
    {"java.naming", "jdk.naming.dns"},           {"java.security.jgss", "jdk.security.auth"},
    {"java.security.jgss", "jdk.security.jgss"},
};

/// A module, and a class of the desktop that it loads in case the program uses that.
constexpr std::pair<StringRef, StringRef> probes[] = {
    {"java.base", "java/awt/font/JavaAWTFontAccessImpl"},
    {"java.base", "java/awt/font/NumericShaper"},
    {"java.base", "java/awt/font/TextAttribute"},
    {"java.management", "java/beans/ConstructorProperties"},
    {"java.management", "java/beans/Introspector"},
};

/// What javac loads from jdk.javadoc, which is large with fonts.
constexpr StringRef checkerOfComments[] = {"jdk/javadoc/internal/doclint/",
                                           "jdk/javadoc/internal/html/",
                                           "jdk/javadoc/internal/tool/AccessLevel"};

/// All that java.sql names of java.xml, which is far larger. Many libraries name java.sql
/// only to convert its dates.
constexpr StringRef xmlClassesOfSql[] = {"javax/xml/transform/Result",
                                         "javax/xml/transform/Source"};

Modules::Modules(const World &world, const jdk::Library &library, const keep::Opening &opening)
    : world(world), library(library), opening(opening) {
  world.events.onCompletion([this] { choose(); });
}

void Modules::choose() {
  alteredClasses = library.alteredClasses();
  ClassPath &classPath = world.program.classPath();
  std::vector<std::string> all = classPath.jdkModulesWith([](StringRef) { return true; });
  for (const std::string &module : all)
    if (std::optional<Resource> file =
            llvm::expectedToOptional(classPath.findJdkResource(module, "module-info.class"))
                .value_or(std::nullopt))
      infos[module] = parseModuleInfo(file->bytes).value_or(ModuleInfo());
  for (StringRef module : baseModules)
    add(module);
  for (StringRef module : requested)
    add(module);
  bool wantsAll =
      llvm::is_contained(requested, "ALL-SYSTEM") || llvm::is_contained(requested, "ALL-DEFAULT");
  // A class or a stream that comes at run time may name any standard class.
  for (StringRef module : all)
    if (wantsAll ||
        (opening.meetsUnknownClasses() && module.starts_with("java.") && module != desktop))
      add(module);
  addNamedByClassPath();
  world.events.onMirror([this](Class &type) {
    if (const Class &element = type.element(); element.origin == Origin::Jdk)
      element.file ? addModuleOf(element.name) : add(element.module);
  });
}

std::vector<StringRef> Modules::nativeFiles() const {
  std::vector<StringRef> files;
  for (StringRef module : chosen.keys())
    llvm::append_range(files, jdk::nativeFilesOf(module));
  return files;
}

void Modules::addNamedByClassPath() {
  ClassPath &classPath = world.program.classPath();
  for (StringRef name : classNamesIn(classPath.listApplication())) {
    // A damaged class is refused when it is loaded.
    std::optional<Resource> found =
        llvm::expectedToOptional(classPath.findClass(toModifiedUtf8(name))).value_or(std::nullopt);
    if (auto file = found ? llvm::expectedToOptional(parseClassFile(found->bytes)) : std::nullopt)
      addNamedBy(**file);
    // Only the build knows who signed a class.
    if (Class *type = found && (found->signers || found->hasRivalSigners)
                          ? world.program.load(toModifiedUtf8(name)).target
                          : nullptr)
      world.reachability.addObject(world.heap.mirror(*type), "its jar is signed");
  }
}

/// An annotation needs nothing but its class file, and those of java.beans would bring the desktop.
void Modules::addModuleOf(StringRef className) {
  StringRef module = world.program.classPath().jdkModuleOf(className);
  if (module.empty() || contains(module) || loneClasses.contains(className))
    return;
  Class *type = world.program.load(className).target;
  if (!type || !type->is(AccAnnotation))
    return add(module);
  loneClasses.insert(className);
  addNamedBy(*type->file);
}

/// Whether all that the class does with the string is to put it in a set or compare it, as it does
/// with the names in a list of forbidden classes.
static bool isOnlyCompared(const ClassFile &file, size_t string) {
  constexpr StringRef comparisons[] = {"java/util/Set.add", "java/util/HashSet.add",
                                       "java/lang/String.equals"};
  bool isUsed = false;
  for (const MemberInfo &method : file.methods) {
    std::optional<DecodedCode> code =
        method.code ? llvm::expectedToOptional(decode(*method.code, file.constants)) : std::nullopt;
    for (size_t i = 0; code && i + 1 < code->instructions.size(); ++i) {
      const Bytecode &load = code->instructions[i], &use = code->instructions[i + 1];
      if (load.opcode != Opcode::Ldc || size_t(load.operand) != string)
        continue;
      if (use.opcode != Opcode::Invokeinterface && use.opcode != Opcode::Invokevirtual)
        return false;
      MemberRef called = file.constants.member(use.operand);
      if (!llvm::is_contained(comparisons, (called.owner + "." + called.name).str()))
        return false;
      isUsed = true;
    }
  }
  return isUsed;
}

void Modules::addNamedByString(const ClassFile &file, size_t string) {
  std::string name = internalName(file.constants.text(string));
  if (world.program.classPath().jdkModuleOf(name) != desktop || contains(desktop) ||
      !isOnlyCompared(file, string))
    addModuleOf(name);
}

void Modules::addNamedBy(const ClassFile &file) {
  const ConstantPool &constants = file.constants;
  for (size_t index = 0; index < constants.entries.size(); ++index) {
    StringRef text = constants.text(index);
    classPathNamesJrtFs |= text.ends_with("jrt-fs.jar");
    classPathNamesModuleReader |= text.ends_with("ModuleReader");
    if (constants.tag(index) == Tag::Class)
      addModuleOf(text);
    else if (constants.tag(index) == Tag::String)
      addNamedByString(file, index);
    else if (constants.tag(index) == Tag::Utf8 && text.contains(';'))
      forEachNamedClass(text, [&](StringRef name) { addModuleOf(name); });
  }
}

/// Only what it takes to load the class and make an instance, so that a search can pass over it.
void Modules::addSought(StringRef className) {
  StringRef module = world.program.classPath().jdkModuleOf(className);
  Class *type = contains(module) ? nullptr : world.program.load(className).target;
  if (!type || !soughtClasses.insert(className).second)
    return;
  if (llvm::is_contained(alteredClasses, className)) {
    loneClasses.insert(className);
    world.reachability.addObject(world.heap.mirror(*type), "jaot alters it");
  }
  const ConstantPool &constants = type->file->constants;
  for (size_t index = 0; index < constants.entries.size(); ++index)
    if (StringRef name = constants.text(index);
        constants.tag(index) == Tag::Class &&
        (name.starts_with((className + "$").str()) || name == type->file->superName ||
         llvm::is_contained(type->file->interfaceNames, name)))
      addSought(name);
}

void Modules::add(StringRef module) {
  if (module.empty() || !chosen.insert(module).second)
    return;
  ClassPath &classPath = world.program.classPath();
  // The run-time linker knows nothing of patches and intrinsics.
  for (StringRef name : alteredClasses)
    if (Class *type =
            classPath.jdkModuleOf(name) == module ? world.program.load(name).target : nullptr)
      world.reachability.addObject(world.heap.mirror(*type), "jaot alters it");
  const ModuleInfo &info = infos[module.str()];
  for (StringRef required : info.required) {
    if (module == "java.sql" && required == "java.xml")
      loneClasses.insert_range(xmlClassesOfSql);
    else
      add(required);
  }
  for (auto [user, provider] : providers)
    if (user == module)
      add(provider);
  for (auto [user, className] : probes)
    if (user == module)
      addSought(className);
  if (module == "jdk.compiler")
    for (StringRef name : classNamesIn(classPath.listJdkModule("jdk.javadoc")))
      if (llvm::any_of(checkerOfComments, [&](StringRef part) { return name.starts_with(part); }))
        loneClasses.insert(name);
  for (const auto &[other, declared] : infos)
    for (auto [service, implementation] : declared.providers)
      if (llvm::is_contained(info.usedServices, service))
        addSought(implementation);
}

} // namespace jaot::embed
