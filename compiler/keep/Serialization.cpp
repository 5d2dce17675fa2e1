#include "keep/Serialization.h"

#include "metadata/GenericSignature.h"
#include "llvm/ADT/STLExtras.h"

namespace jaot::keep {

constexpr StringRef inputStream = "java/io/ObjectInputStream";
constexpr StringRef outputStream = "java/io/ObjectOutputStream";
constexpr StringRef streamClass = "java/io/ObjectStreamClass";
/// Libraries with a format of their own get constructors and hooks from this.
constexpr StringRef libraryFactory = "sun/reflect/ReflectionFactory";

/// What a JCEKS key store holds.
constexpr StringRef keyStoreValues[] = {
    "com/sun/crypto/provider/SealedObjectForKeyProtector",
    "java/security/KeyRep",
    "javax/crypto/spec/SecretKeySpec",
};

/// The JDK makes objects of these packages for its own use, and their hooks lead to much more code.
constexpr StringRef costlyPackages[] = {"java/net", "java/text", "java/time/chrono",
                                        "java/util/regex"};

static bool belongsToSecurity(const Class &type) {
  constexpr StringRef prefixes[] = {"com/sun/crypto/", "java/security/", "javax/crypto/",
                                    "sun/security/"};
  return llvm::any_of(prefixes, [&](StringRef prefix) { return type.name.starts_with(prefix); });
}

static bool isOfType(const Class &type, StringRef name) {
  for (const Class *super = &type; super; super = super->super)
    if (super->name == name)
      return true;
  return llvm::any_of(type.allInterfaces, [&](Class *each) { return each->name == name; });
}

static bool isRecord(const Class &type) {
  return type.file && findAttribute(type.file->attributes, "Record");
}

static bool hasStringConstant(const ClassFile &file, StringRef text) {
  for (size_t index = 0; index < file.constants.entries.size(); ++index)
    if (file.constants.tag(index) == Tag::String && file.constants.text(index) == text)
      return true;
  return false;
}

static void forEachClassInType(const Member &field, function_ref<void(StringRef)> visit) {
  forEachNamedClass(field.descriptor, visit);
  if (field.info)
    forEachNamedClass(genericSignature(field.info->attributes, field.owner->file->constants),
                      visit);
}

/// An open field costs the optimiser, so the rest stay closed.
static bool canBeInStream(const Member &field) {
  const Class &owner = *field.owner;
  if (field.isStatic())
    return field.name == "serialVersionUID" || field.name == "serialPersistentFields";
  if (!owner.findField("serialPersistentFields"))
    return !field.is(AccTransient);
  return owner.origin == Origin::Application || hasStringConstant(*owner.file, field.name);
}

static bool isSerializable(const Class &type) {
  return !type.isArray() && isOfType(type, "java/io/Serializable");
}

/// A program that never calls into a costly package is taken not to write its objects.
bool Serialization::isLikelyWritten(const Class &type) const {
  if (!isGeneral)
    return belongsToSecurity(type) || type.name == "java/lang/String";
  return !llvm::is_contained(costlyPackages, type.packageName()) ||
         packagesInUse.contains(type.packageName()) || isOfType(type, "java/lang/Throwable");
}

void Serialization::noteGeneralUse(const Method &method) {
  if (!std::exchange(isGeneral, true))
    opening.note(&method, "uses serialization");
}

void Serialization::onMethod(const Method &method) {
  isUsed |= isNamed(method, "java/io/ObjectStreamClass.<init>");
  reads |= isNamed(method, "java/io/ObjectInputStream.readOrdinaryObject");
  if (method.owner->name == libraryFactory && method.name.contains("ForSerialization")) {
    isUsed = true;
    noteGeneralUse(method);
    picksConstructors |=
        isNamed(method, "sun/reflect/ReflectionFactory.newConstructorForSerialization");
    reads |= method.name.contains_insensitive("read");
  }
}

void Serialization::onInstruction(const Method &method, const ir::Instruction &instruction) {
  bool isProgram = method.owner->origin == Origin::Application;
  if (isProgram && (instruction.op == ir::Op::Call || instruction.op == ir::Op::CallVirtual))
    packagesInUse.insert(instruction.method->owner->packageName());
  if (instruction.op != ir::Op::Call)
    return;
  const Method &callee = *instruction.method;
  StringRef owner = callee.owner->name;
  bool opensStream =
      callee.isConstructor() &&
      (owner == inputStream || owner == outputStream || owner == "javax/crypto/SealedObject" ||
       owner == "java/security/SignedObject") &&
      callee.owner != method.owner && !belongsToSecurity(*method.owner);
  if (opensStream || (isProgram && owner == streamClass))
    noteGeneralUse(method);
}

void Serialization::add(Class &type) {
  for (Class *super = &type; super && isSerializable(*super); super = super->super)
    if (!super->isTemplate)
      kept.insert(super);
}

void Serialization::makeReadable(Class &type) {
  add(type);
  if (!type.is(AccEnum))
    retention.keep(type, ClassUse::Allocate);
}

void Serialization::keepMethod(Class &type, StringRef name, StringRef descriptor) {
  if (Method *method = type.findMethod(name, descriptor))
    retention.keepMember(*method, MemberKind::Method);
}

void Serialization::keepInheritedMethod(Class &type, StringRef name) {
  for (Class *owner = &type; owner; owner = owner->super)
    keepMethod(*owner, name, "()Ljava/lang/Object;");
}

void Serialization::keepSuperConstructor(Method *constructor) {
  if (constructor && superConstructors.insert(constructor).second)
    metadata.enableExactCall(*constructor);
}

void Serialization::keepFields(Class &type) {
  for (Member *field : declaredMembers(type, MemberKind::Field))
    if (canBeInStream(*field)) {
      retention.keepMember(*field, MemberKind::Field);
      if (type.origin == Origin::Application)
        forEachClassInType(*field,
                           [&](StringRef name) { packagesInUse.insert(name.rsplit('/').first); });
    }
}

void Serialization::keepForWriting(Class &type) {
  retention.keepByName(type);
  // Only its name goes into a stream.
  if (isOfType(type, "java/lang/Enum"))
    return;
  retention.describe(type, MemberKind::Field);
  for (Class *owner = &type; owner; owner = owner->super) {
    retention.describe(*owner, MemberKind::Method);
    retention.describe(*owner, MemberKind::Constructor);
  }
  // What this class is replaced with, or holds, is mostly of its own package.
  if (!isOfType(type, "java/lang/Throwable"))
    packagesInUse.insert(type.packageName());
  keepFields(type);
  keepMethod(type, "writeObject", "(Ljava/io/ObjectOutputStream;)V");
  keepInheritedMethod(type, "writeReplace");
}

void Serialization::keepConstructor(Class &type) {
  if (isRecord(type)) {
    std::string descriptor = "(";
    for (const MemberInfo &component : recordComponents(*type.file))
      descriptor += component.descriptor;
    if (Method *canonical = type.findMethod("<init>", descriptor + ")V"))
      retention.keepMember(*canonical, MemberKind::Constructor);
  } else if (isOfType(type, "java/io/Externalizable")) {
    if (Method *constructor = type.findMethod("<init>", "()V"))
      retention.keepMember(*constructor, MemberKind::Constructor);
  } else if (!type.isInterface() && !isSerializable(*type.super)) {
    keepSuperConstructor(type.super->findMethod("<init>", "()V"));
  }
}

void Serialization::keepForReading(Class &type) {
  if (type.host) {
    keepMethod(*type.host, "$deserializeLambda$", {});
    return;
  }
  if (isOfType(type, "java/lang/Enum"))
    return;
  keepConstructor(type);
  keepMethod(type, "readObject", "(Ljava/io/ObjectInputStream;)V");
  keepMethod(type, "readObjectNoData", "()V");
  keepInheritedMethod(type, "readResolve");
}

void Serialization::apply(ArrayRef<Class *> instantiated) {
  if (!isUsed)
    return;
  if (reads && world.program.findLoaded("com/sun/crypto/provider/JceKeyStore"))
    for (StringRef name : keyStoreValues)
      makeReadable(world.program.requireClass(name));
  for (Class *type : retention.allocatedClasses())
    add(*type);
  // The types of a class's fields bring more classes.
  size_t packageCount = 0;
  do {
    packageCount = packagesInUse.size();
    for (Class *type : instantiated)
      if (isLikelyWritten(*type))
        add(*type);
    while (writableDone < kept.size())
      keepForWriting(*kept[writableDone++]);
    while (reads && readableDone < kept.size())
      keepForReading(*kept[readableDone++]);
  } while (packageCount != packagesInUse.size());

  if (!picksConstructors)
    return;
  keepSuperConstructor(world.program.requireClass("java/lang/Object").findMethod("<init>"));
  for (Class *type : kept)
    if (type->file && !type->is(AccEnum))
      keepConstructor(*type);
  for (auto [member, kind] : retention.keptMembers())
    if (kind == MemberKind::Constructor && member->owner->origin == Origin::Application &&
        !member->owner->is(AccFinal))
      keepSuperConstructor(static_cast<Method *>(member));
}

} // namespace jaot::keep
