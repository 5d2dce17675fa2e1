// Finding a class by name, and deriving it from its class file and supertypes (JVMS 5.3).

#include "model/Program.h"

#include "classfile/Format.h"
#include "model/Access.h"
#include "model/FieldLayout.h"
#include "llvm/ADT/STLExtras.h"

namespace jaot {

// These lie far above what real programs have. They give a crafted jar an error, where it would
// otherwise exhaust the stack, through which loading recurses, or the memory.
constexpr unsigned maxHierarchyDepth = 1000;
constexpr size_t maxSupertypes = 1000;
constexpr size_t maxClasses = 500'000;

Resolved<Class> Program::load(StringRef name) {
  if (auto found = classesByName.find(name); found != classesByName.end())
    return found->second;
  if (name.starts_with("[")) {
    if (!isFieldDescriptor(name))
      return linkError("java/lang/NoClassDefFoundError", name);
    Resolved<Class> component = loadDescriptor(name.drop_front());
    return component ? &arrayOf(*component) : component;
  }
  // A supertype that leads back here finds this error.
  classesByName.try_emplace(name, linkError("java/lang/ClassCircularityError", name));
  ++loadDepth;
  Resolved<Class> loaded = loadFromFile(name);
  --loadDepth;
  classesByName.insert_or_assign(name, loaded);
  return loaded;
}

Resolved<Class> Program::loadDescriptor(StringRef descriptor) {
  Kind kind = kindOf(descriptor);
  return kind == Kind::Reference ? load(classNameOf(descriptor)) : &primitive(kind);
}

Class *Program::loadModuleInfo(StringRef module) {
  std::optional<Resource> resource = path.findModuleInfo(module);
  std::unique_ptr<ClassFile> file =
      resource ? llvm::expectedToOptional(parseClassFile(resource->bytes)).value_or(nullptr)
               : nullptr;
  if (!file)
    return nullptr;
  llvm::erase_if(file->attributes,
                 [](const Attribute &each) { return each.name != "RuntimeVisibleAnnotations"; });
  if (file->attributes.empty())
    return nullptr;
  file->name = save("module-info$" + Twine(allClasses.size()));
  file->flags = AccInterface | AccAbstract | AccSynthetic;
  file->superName = "java/lang/Object";
  return link(std::move(file), *resource).target;
}

Resolved<Class> Program::loadFromFile(StringRef name) {
  auto missing = [&] { return linkError("java/lang/NoClassDefFoundError", name); };
  llvm::Expected<std::optional<Resource>> found = path.findClass(name);
  if (!found) {
    reportError(toString(found.takeError()));
    return missing();
  }
  const std::optional<Resource> &resource = *found;
  if (!resource)
    return missing();
  auto reject = [&](const Twine &cause) {
    reportError(resource->container + ": " + name + ".class: " + cause);
    return missing();
  };
  if (loadDepth > maxHierarchyDepth)
    return reject("supertypes nest more than " + Twine(maxHierarchyDepth) + " deep");
  if (allClasses.size() >= maxClasses)
    return reject("the program has more classes than the limit of " + Twine(maxClasses));
  llvm::Expected<std::unique_ptr<ClassFile>> file = parseClassFile(resource->bytes);
  if (!file)
    return reject(toString(file.takeError()));
  if ((*file)->name != name)
    return linkError("java/lang/NoClassDefFoundError",
                     name + " (wrong name: " + (*file)->name + ")");
  if (resource->origin == Origin::Application)
    if (std::string problem = findFormatError(**file); !problem.empty()) {
      const LinkError *error = linkError("java/lang/ClassFormatError", problem);
      warnOfClass(resource->container, name, *error);
      return error;
    }
  hooks->editFile(**file, resource->origin);
  return link(std::move(*file), *resource);
}

Resolved<Class> Program::link(std::unique_ptr<ClassFile> file, const Resource &resource) {
  auto incompatible = [&](const Twine &problem) {
    return linkError("java/lang/IncompatibleClassChangeError",
                     "class " + binaryName(file->name) + problem);
  };
  SmallVector<Class *, 2> interfaces;
  for (StringRef name : file->interfaceNames) {
    Resolved<Class> interface = load(name);
    if (!interface)
      return interface;
    if (!interface->isInterface())
      return incompatible(" can not implement " + binaryName(name) +
                          ", because it is not an interface");
    interfaces.push_back(interface.target);
  }
  Class *super = nullptr;
  if (!file->superName.empty()) {
    Resolved<Class> loaded = load(file->superName);
    if (!loaded)
      return loaded;
    super = loaded.target;
    if (super->isInterface())
      return incompatible(" has interface " + binaryName(super->name) + " as super class");
    if (super->is(AccFinal))
      return incompatible(" cannot inherit from final class " + binaryName(super->name));
  }

  Class &type = newClass(file->name, super, interfaces);
  if (type.depth + type.allInterfaces.size() > maxSupertypes) {
    reportError(resource.container + ": " + file->name +
                ".class: it has more supertypes than the limit of " + Twine(maxSupertypes));
    return linkError("java/lang/NoClassDefFoundError", file->name);
  }
  type.file = files.emplace_back(std::move(file)).get();
  type.flags = type.file->flags;
  type.origin = resource.origin;
  type.module = resource.module;
  type.container = resource.container;
  // Initialising a class leaves out most of its interfaces, but loading it takes them all.
  if (resource.hasRivalSigners || llvm::any_of(interfaces, [&](const Class *interface) {
        return interface->runTimeReason == rivalSigners;
      }))
    type.runTimeReason = rivalSigners;
  for (const MemberInfo &info : type.file->fields)
    addField(type, info.flags, info.name, info.descriptor).info = &info;
  Pool &pool = addPool(*type.file);
  for (const MemberInfo &info : type.file->methods) {
    // Before version 51 an initialiser is static whatever its flags say.
    uint16_t flags = info.name == "<clinit>" ? uint16_t{AccStatic} : info.flags;
    Method &method = addMethod(type, flags, info.name, info.descriptor);
    method.info = &info;
    if (info.code) {
      method.body.pool = &pool;
      method.body.code = &*info.code;
    }
  }
  hooks->editClass(type);
  layOut(type);
  if (type.origin != Origin::Application)
    return &type;
  pool.user = &type;
  if (const LinkError *error = checkSupertypes(*this, type))
    return error;
  type.hasConcealedSupertype =
      llvm::any_of(llvm::concat<Class *const>(ArrayRef(super), interfaces), [&](Class *each) {
        return each->hasConcealedSupertype || !exports.isDeclaredFor(type, *each);
      });
  if (type.hasConcealedSupertype)
    type.runTimeReason = "an option or the program may give it access to its supertypes";
  return &type;
}

} // namespace jaot
