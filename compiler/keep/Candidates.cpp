#include "keep/Candidates.h"

#include "keep/Mentions.h"
#include "metadata/GenericSignature.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace jaot::keep {

/// A binary name, an internal name or the name of a class file, as an internal name.
static std::string asClassName(StringRef text) {
  text.consume_back(".class");
  std::string name = text.ltrim('/').str();
  llvm::replace(name, '.', '/');
  return name;
}

static bool isNamePart(char c) {
  return llvm::isAlnum(c) || c == '_' || c == '$' || c == '.' || c == '/' || !llvm::isASCII(c);
}

/// The launcher of a dependency is in its manifest, and native-image metadata has its own reader.
static bool mayConfigureClasses(StringRef file) {
  return !file.ends_with(".class") && !file.ends_with(".java") && file != "META-INF/MANIFEST.MF" &&
         !file.ends_with(".SF") && !file.starts_with("META-INF/maven/") &&
         !file.starts_with("META-INF/native-image/");
}

void Candidates::addProgramCode(const ir::Instruction &instruction) {
  if (Object *constant = instruction.constantObject())
    if (constant->mirrored || constant->type->name == "java/lang/String")
      programConstants.insert(constant);
  bool isCall = instruction.op == ir::Op::Call || instruction.op == ir::Op::CallVirtual;
  if (isCall && instruction.method->owner->origin != Origin::Application) {
    calledByProgram.insert(instruction.method);
  } else if (isCall || instruction.op == ir::Op::Store || instruction.op == ir::Op::Return) {
    for (ir::Instruction *operand : instruction.operands)
      if (Object *constant = operand->resolved()->constantObject())
        handedOn.insert(constant);
  }
}

/// Libraries keep lists of names to refuse or to treat apart, and one name of a widget in such a
/// list would bring in the whole of Swing.
bool Candidates::isLikelyLoaded(const Object &name, const Class &type) const {
  return type.module == "java.base" || handedOn.contains(&name) ||
         packagesCalled.contains(type.packageName());
}

void Candidates::add(Class *type, Route route) {
  while (type && type->isArray())
    type = type->component;
  // Proxy classes describe themselves, and extend the class above the stubs.
  while (type && type->isTemplate)
    type = type->super;
  if (!type || type->isPrimitive())
    return;
  if (type->origin == Origin::Application)
    route = Route::ClassPath;
  else if (route == Route::ClassPath)
    route = Route::Inherited;
  if (!known.insert({type, static_cast<unsigned>(route)}).second)
    return;
  found.push_back({type, route});
  add(type->super, route);
  for (Class *interface : type->interfaces)
    add(interface, route);
}

/// The class-path classes among these follow once their mirrors enter the image.
void Candidates::addMentionedBy(const Class &type) {
  auto mention = [&](StringRef name) {
    if (!classPathNames.contains(name))
      add(world.program.load(name).target, Route::Mentioned);
  };
  const ClassFile &file = *type.file;
  forEachClassInAnnotations(file, mention);
  forEachNamedClass(genericSignature(file.attributes, file.constants), mention);
  for (const MemberInfo &member : llvm::concat<const MemberInfo>(file.fields, file.methods)) {
    forEachNamedClass(member.descriptor, mention);
    forEachNamedClass(genericSignature(member.attributes, file.constants), mention);
  }
}

void Candidates::addWithPrefix(StringRef prefix, bool withSubpackages) {
  for (StringRef name : names.classPathNamesWith(prefix))
    if (withSubpackages || !name.drop_front(prefix.size()).contains('/'))
      add(names.load(name), Route::ClassPath);
}

void Candidates::addIfOnClassPath(StringRef name) {
  if (classPathNames.contains(name))
    add(names.load(name), Route::ClassPath);
}

void Candidates::addNamedInResource(StringRef file) {
  // A damaged resource is for the code that embeds it to report.
  std::optional<std::vector<Resource>> resources =
      llvm::expectedToOptional(world.program.classPath().findApplicationResources(file));
  constexpr size_t sniffed = 1024;
  for (const Resource &resource : resources.value_or(std::vector<Resource>())) {
    bool isBinary = resource.bytes.take_front(sniffed).contains('\0');
    for (StringRef rest = resource.bytes; !rest.empty();) {
      StringRef word = rest.take_while(isNamePart);
      rest = rest.drop_front(word.size()).drop_until(isNamePart);
      if (isBinary && word.find_first_of("./") == StringRef::npos)
        continue;
      addIfOnClassPath(asClassName(word));
      // In binary data a byte of length may come first. In text a member's name may follow.
      addIfOnClassPath(asClassName(isBinary ? word.drop_front() : word.rsplit('.').first));
    }
  }
}

void Candidates::addNamedByProgram(Object &string) {
  std::string owned = world.heap.textOf(string);
  StringRef text = owned;
  programStrings.insert(text);
  if (!text.contains('.') || text.contains('/'))
    return;
  if (Class *type = findByBinaryName(world.program, text)) {
    add(type, Route::Listed);
    listed.emplace_back(&string, type);
    return;
  }
  // The start of a name, which concatenation or a format completes.
  StringRef start = text.take_while(isNamePart);
  StringRef rest = text.drop_front(start.size());
  if (start.trim('.').empty() || !start.contains('.') ||
      !(rest.empty() || rest.starts_with("%s") || rest.starts_with("{0}")))
    return;
  addWithPrefix(internalName(start), /*withSubpackages=*/false);
}

void Candidates::start() {
  for (StringRef name : names.classPathNamesWith(""))
    classPathNames.insert(name);
  // A library has no main class, and no package is under the unnamed one.
  if (mainClass && mainClass->packageName().empty())
    addWithPrefix("", /*withSubpackages=*/false);
  else if (mainClass)
    addWithPrefix((mainClass->packageName() + "/").str(), /*withSubpackages=*/true);
  for (StringRef file : world.program.classPath().listApplication())
    if (mayConfigureClasses(file))
      addNamedInResource(file);
}

ArrayRef<Candidate> Candidates::update(ArrayRef<Class *> mirrored, ArrayRef<Class *> instantiated) {
  if (!std::exchange(isStarted, true))
    start();
  for (Class *type : mirrored.drop_front(std::exchange(mirroredDone, mirrored.size())))
    if (type->origin == Origin::Application && type->file)
      add(type, Route::ClassPath);
  for (Class *type : instantiated.drop_front(std::exchange(instantiatedDone, instantiated.size())))
    if (type->origin != Origin::Support)
      add(type, Route::Instantiated);

  Class &string = world.program.requireClass("java/lang/String");
  ArrayRef<Object *> objects = world.reachability.objects();
  for (Object *object : objects.drop_front(std::exchange(objectsDone, objects.size())))
    if (object->type == &string)
      addIfOnClassPath(asClassName(world.heap.textOf(*object)));

  while (callsDone < calledByProgram.size()) {
    Class &owner = *calledByProgram[callsDone++]->owner;
    packagesCalled.insert(owner.packageName());
    if (owner.origin == Origin::Jdk)
      add(&owner, Route::Mentioned);
  }
  while (programConstantsDone < programConstants.size()) {
    Object &constant = *programConstants[programConstantsDone++];
    if (constant.mirrored)
      add(constant.mirrored, Route::Named);
    else
      addNamedByProgram(constant);
  }
  for (auto [name, type] : listed)
    if (isLikelyLoaded(*name, *type))
      add(type, Route::Named);

  // A name may be that of another class with a suffix, as in `type.getName() + "Impl"`.
  for (size_t i = 0; i < found.size(); ++i) {
    auto [type, route] = found[i];
    if (route != Route::ClassPath || !type->file)
      continue;
    if (i >= foundDone)
      addMentionedBy(*type);
    for (StringRef name : names.classPathNamesWith(type->name))
      if (name != type->name && isProgramString(name.drop_front(type->name.size())))
        add(names.load(name), Route::ClassPath);
  }
  foundDone = found.size();
  return found;
}

} // namespace jaot::keep
