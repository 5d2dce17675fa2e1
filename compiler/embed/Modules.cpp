#include "embed/Modules.h"

#include "classfile/ByteReader.h"
#include "metadata/GenericSignature.h"
#include "metadata/NameTable.h"

namespace jaot::embed {

/// A program uses these through java.base, without naming a class of theirs.
constexpr StringRef baseModules[] = {"java.base",      "java.logging",    "jdk.charsets",
                                     "jdk.localedata", "jdk.unsupported", "jdk.zipfs"};

/// It would double the size of a small program, so it needs more cause than the others.
constexpr StringRef desktop = "java.desktop";

/// A module, and one that provides a service which it loads by itself.
constexpr std::pair<StringRef, StringRef> providers[] = {
    {"java.management", "jdk.management"},
    {"java.naming", "jdk.naming.dns"},
    {"java.security.jgss", "jdk.security.jgss"},
    {"jdk.compiler", "jdk.javadoc"},
};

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
  for (StringRef module : baseModules)
    add(module);
  for (StringRef module : requested)
    add(module);
  bool wantsAll =
      llvm::is_contained(requested, "ALL-SYSTEM") || llvm::is_contained(requested, "ALL-DEFAULT");
  // A class or a stream that comes at run time may name any standard class.
  for (StringRef module : world.program.classPath().jdkModulesWith([](StringRef) { return true; }))
    if (wantsAll ||
        (opening.meetsUnknownClasses() && module.starts_with("java.") && module != desktop))
      add(module);
  addNamedByClassPath();
  world.events.onMirror([this](Class &type) {
    if (const Class &element = type.element(); element.origin == Origin::Jdk)
      element.file ? addModuleOf(element.name) : add(element.module);
  });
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
    if (constants.tag(index) == Tag::Class)
      addModuleOf(text);
    else if (constants.tag(index) == Tag::String)
      addNamedByString(file, index);
    else if (constants.tag(index) == Tag::Utf8 && text.contains(';'))
      forEachNamedClass(text, [&](StringRef name) { addModuleOf(name); });
  }
}

/// Those that it needs at run time (JVMS 4.7.25).
static std::vector<std::string> requiredBy(StringRef moduleInfo) {
  constexpr uint16_t onlyAtCompileTime = 0x40;
  std::vector<std::string> names;
  auto file = llvm::expectedToOptional(parseClassFile(moduleInfo));
  if (!file)
    return names;
  const ConstantPool &constants = (*file)->constants;
  ByteReader in(findAttribute((*file)->attributes, "Module").value_or(""));
  in.take(3 * sizeof(uint16_t));
  for (unsigned count = in.u2(); count != 0 && !in.truncated(); --count, in.u2())
    if (uint16_t module = in.u2();
        !(in.u2() & onlyAtCompileTime) && constants.tag(module) == Tag::Module)
      names.push_back(constants.text(constants[module].first).str());
  return names;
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
  if (std::optional<Resource> info =
          llvm::expectedToOptional(classPath.findJdkResource(module, "module-info.class"))
              .value_or(std::nullopt))
    for (StringRef required : requiredBy(info->bytes)) {
      if (module == "java.sql" && required == "java.xml")
        loneClasses.insert_range(xmlClassesOfSql);
      else
        add(required);
    }
  for (auto [user, provider] : providers)
    if (user == module)
      add(provider);
}

} // namespace jaot::embed
