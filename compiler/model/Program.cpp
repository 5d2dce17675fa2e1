// The part of Program for arrays, primitives and synthetic classes. Loading.cpp and Resolution.cpp
// have the rest.

#include "model/Program.h"

#include "model/FieldLayout.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/raw_ostream.h"

namespace jaot {

void failInstallation(const Twine &message) {
  llvm::errs() << "jaot: error: this JDK does not match jaot: " << message << '\n';
  llvm::sys::Process::Exit(1, /*NoCleanup=*/true);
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
