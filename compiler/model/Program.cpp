// Loading, layout, and synthetic classes. Resolution.cpp has the rest of Program.

#include "model/Program.h"

#include "abi/Object.h"
#include "classfile/Format.h"
#include "model/Access.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/raw_ostream.h"

namespace jaot {

/// Loading recurses through supertypes.
constexpr unsigned maxHierarchyDepth = 1000;
constexpr size_t maxSupertypes = 1000;
constexpr size_t maxClasses = 500'000;

void failInstallation(const Twine &message) {
  llvm::errs() << "jaot: error: this JDK does not match jaot: " << message << '\n';
  llvm::sys::Process::Exit(1, /*NoCleanup=*/true);
}

/// Places the largest fields first, after filling any gap that alignment would leave.
static uint32_t layOut(const Class &type, bool statics, uint32_t offset) {
  SmallVector<Field *, 16> pending;
  for (Field *field : type.fields)
    if (field->isStatic() == statics)
      pending.push_back(field);
  llvm::sort(pending, [](Field *a, Field *b) {
    return std::pair(sizeOf(b->kind), a->id) < std::pair(sizeOf(a->kind), b->id);
  });
  while (!pending.empty()) {
    auto *next = llvm::find_if(pending, [&](Field *f) { return offset % sizeOf(f->kind) == 0; });
    if (next == pending.end()) {
      ++offset;
      continue;
    }
    (*next)->offset = offset;
    offset += sizeOf((*next)->kind);
    pending.erase(next);
  }
  return offset;
}

static void layOut(Class &type) {
  type.instanceSize =
      layOut(type, false, type.super ? type.super->instanceSize : sizeof(abi::Object));
  type.staticsSize = layOut(type, true, sizeof(abi::Object));
  if (type.super)
    type.referenceFields = type.super->referenceFields;
  for (Field *field : type.fields)
    if (!field->isStatic() && field->kind == Kind::Reference)
      type.referenceFields.push_back(field);
}

const LinkError *Program::linkError(StringRef className, const Twine &message) {
  return new (arena) LinkError{className, save(message)};
}

void Program::warnOfClass(StringRef container, StringRef name, const LinkError &error) {
  warningMessages.push_back((container + ": " + toUtf8(binaryName(name)) + " will throw " +
                             error.className.rsplit('/').second + ": " + toUtf8(error.message))
                                .str());
}

Class *Program::findLoaded(StringRef name) const {
  auto found = classesByName.find(name);
  return found == classesByName.end() ? nullptr : found->second.target;
}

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
  constexpr StringRef rivalSigners = "its signers are compared with those of its package";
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
  return &type;
}

Class &Program::newClass(StringRef name, Class *super, ArrayRef<Class *> interfaces) {
  Class &type = allClasses.emplace_back();
  type.name = name;
  type.id = allClasses.size() - 1;
  type.super = super;
  type.interfaces.assign(interfaces.begin(), interfaces.end());
  if (super) {
    type.depth = super->depth + 1;
    type.allInterfaces = super->allInterfaces;
  }
  llvm::SmallPtrSet<Class *, 16> inherited(llvm::from_range, type.allInterfaces);
  auto inherit = [&](Class *interface) {
    if (inherited.insert(interface).second)
      type.allInterfaces.push_back(interface);
  };
  for (Class *interface : interfaces) {
    inherit(interface);
    llvm::for_each(interface->allInterfaces, inherit);
  }
  return type;
}

Class &Program::primitive(Kind kind) {
  Class *&type = primitives[static_cast<size_t>(kind)];
  if (!type) {
    type = &newClass(keywordOf(kind), nullptr, {});
    type->kind = kind;
    type->flags = AccPublic | AccFinal | AccAbstract;
    type->module = "java.base";
  }
  return *type;
}

Class &Program::arrayOf(Class &component) {
  if (!component.array) {
    Class &array =
        newClass(save("[" + component.descriptor()), &requireClass("java/lang/Object"),
                 {&requireClass("java/lang/Cloneable"), &requireClass("java/io/Serializable")});
    array.flags = (component.flags & AccPublic) | AccFinal | AccAbstract;
    array.origin = component.origin;
    array.module = component.module;
    array.component = &component;
    component.array = &array;
    classesByName.try_emplace(array.name, &array);
  }
  return *component.array;
}

Class &Program::requireClass(StringRef name) {
  Resolved<Class> type = load(name);
  if (!type)
    failInstallation(errorMessages.empty() ? "no class " + type.error->message
                                           : Twine(errorMessages.back()));
  return *type;
}

Field &Program::requireField(StringRef owner, StringRef name) {
  Field *field = requireClass(owner).findField(name);
  if (!field)
    failInstallation("no field " + owner + "." + name);
  return *field;
}

Method &Program::requireMethod(StringRef owner, StringRef name, StringRef descriptor) {
  Method *method = requireClass(owner).findMethod(name, descriptor);
  if (!method)
    failInstallation("no method " + owner + "." + name + descriptor);
  return *method;
}

Field &Program::addField(Class &owner, uint16_t flags, StringRef name, StringRef descriptor) {
  Field &field = allFields.emplace_back();
  static_cast<Member &>(field) = {&owner, name, descriptor, flags,
                                  static_cast<uint32_t>(allFields.size() - 1)};
  field.kind = kindOf(descriptor);
  owner.fields.push_back(&field);
  return field;
}

Method &Program::addMethod(Class &owner, uint16_t flags, StringRef name, StringRef descriptor) {
  Method &method = allMethods.emplace_back();
  static_cast<Member &>(method) = {&owner, name, descriptor, flags,
                                   static_cast<uint32_t>(allMethods.size() - 1)};
  if (!method.isStatic())
    method.parameters.push_back(Kind::Reference);
  Signature signature(descriptor);
  for (StringRef parameter : signature.parameters)
    method.parameters.push_back(kindOf(parameter));
  for (Kind kind : method.parameters)
    method.parameterSlots += slotsOf(kind);
  method.result = kindOf(signature.result);
  owner.methods.push_back(&method);
  return method;
}

Pool &Program::addPool(const ClassFile &file) { return pools.emplace_back(file.constants, &file); }

Class &Program::defineClass(const Twine &name, Class &host, Class &super,
                            ArrayRef<Class *> interfaces, ArrayRef<FieldSpec> fields) {
  Class &type = newClass(save(name), &super, interfaces);
  type.flags = AccFinal | AccSynthetic;
  type.origin = host.origin;
  type.module = host.module;
  type.host = &host;
  for (const FieldSpec &field : fields)
    addField(type, field.flags, save(field.name), save(field.descriptor));
  layOut(type);
  assert(!findLoaded(type.name) && "a synthetic class needs a new name");
  classesByName.insert_or_assign(type.name, &type);
  return type;
}

Method &Program::defineMethod(Class &owner, uint16_t flags, const Twine &name,
                              const Twine &descriptor, Assembler &code) {
  Method &method = addMethod(owner, flags, save(name), save(descriptor));
  method.isHidden = true;
  setBody(method, code);
  return method;
}

void Program::setBody(Method &method, Assembler &code) {
  Assembler::Result assembled = code.finish();
  ConstantPool &constants = syntheticConstants.emplace_back(std::move(assembled.constants));
  Body &body = method.body;
  body.pool = &pools.emplace_back(constants, nullptr);
  body.code = nullptr;
  body.maxLocals = std::max(assembled.maxLocals, method.parameterSlots);
  // No instruction pushes more than two slots.
  body.maxStack = 2 * assembled.code.instructions.size();
  body.decoded = std::move(assembled.code);
}

void Program::makeThrow(Method &method, const LinkError &error) {
  Assembler code = newAssembler();
  setBody(method, code.throwNew(error.className, error.message));
}

} // namespace jaot
