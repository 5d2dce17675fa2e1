// Access control (JVMS 5.4.4) for the application's classes, with HotSpot's messages. What modules
// export can change while a program runs, so that is checked then.

#include "model/Access.h"

#include "classfile/ByteReader.h"

namespace jaot {

constexpr StringRef illegalAccess = "java/lang/IllegalAccessError";

static std::string placeOf(const Class &type) {
  return (type.module.empty() ? "unnamed module" : "module " + type.module.str()) +
         (type.origin == Origin::Application ? " of loader 'app'" : " of loader 'bootstrap'");
}

static std::string placesOf(const Class &a, const Class &b) {
  return a.module == b.module ? " (" + binaryName(a.name) + " and " + binaryName(b.name) +
                                    " are in " + placeOf(a) + ")"
                              : " (" + binaryName(a.name) + " is in " + placeOf(a) + "; " +
                                    binaryName(b.name) + " is in " + placeOf(b) + ")";
}

static bool lists(const Class &type, StringRef attribute, StringRef name) {
  ByteReader in(findAttribute(type.file->attributes, attribute).value_or(""));
  for (unsigned count = in.u2(); count != 0 && !in.truncated(); --count)
    if (type.file->constants.text(in.u2()) == name)
      return true;
  return false;
}

bool mayFailToLoad(const Class &type) {
  return type.hasConcealedSupertype || type.runTimeReason == rivalSigners ||
         (type.super && mayFailToLoad(*type.super));
}

Class &nestHostOf(Program &program, Class &member) {
  constexpr uint16_t firstWithNests = 55;
  auto hasNests = [](const Class &type) {
    return type.file && type.file->majorVersion >= firstWithNests;
  };
  std::optional<StringRef> claim =
      hasNests(member) ? findAttribute(member.file->attributes, "NestHost") : std::nullopt;
  if (!claim)
    return member;
  Resolved<Class> host = program.load(member.file->constants.text(ByteReader(*claim).u2()));
  return host && hasNests(*host) && host->sharesPackageWith(member) &&
                 lists(*host, "NestMembers", member.name)
             ? *host
             : member;
}

static bool canName(const Class &user, const Class &type) {
  const Class &element = type.element();
  return element.is(AccPublic) || element.sharesPackageWith(user);
}

const LinkError *checkAccess(Program &program, const Class &user, const Class &type) {
  return canName(user, type)
             ? nullptr
             : program.linkError(illegalAccess, "failed to access class " +
                                                    binaryName(type.element().name) +
                                                    " from class " + binaryName(user.name) +
                                                    placesOf(type.element(), user));
}

static bool canUse(Program &program, Class &user, const Class &named, const Member &member) {
  Class &owner = *member.owner;
  if (member.is(AccPublic) || &owner == &user || (named.isArray() && member.name == "clone"))
    return true;
  if (member.is(AccPrivate))
    return &nestHostOf(program, user) == &nestHostOf(program, owner);
  return owner.sharesPackageWith(user) ||
         (member.is(AccProtected) && user.isSubtypeOf(owner) &&
          (member.isStatic() || named.isSubtypeOf(user) || user.isSubtypeOf(named)));
}

static const LinkError *refuse(Program &program, const Class &user, const Member &member,
                               const Twine &what) {
  return program.linkError(illegalAccess, "class " + binaryName(user.name) + " tried to access " +
                                              (member.is(AccAbstract) ? "abstract " : "") +
                                              (member.is(AccProtected) ? "protected "
                                               : member.is(AccPrivate) ? "private "
                                                                       : "") +
                                              what + placesOf(user, *member.owner));
}

const LinkError *checkAccess(Program &program, Class &user, const Class &named,
                             const Field &field) {
  return canUse(program, user, named, field)
             ? nullptr
             : refuse(program, user, field,
                      "field " + binaryName(field.owner->name) + "." + field.name);
}

const LinkError *checkAccess(Program &program, Class &user, const Class &named,
                             const Method &method) {
  return canUse(program, user, named, method)
             ? nullptr
             : refuse(program, user, method, "method " + quoted(method));
}

const LinkError *checkAssignment(Program &program, const Method &writer, const Field &field) {
  constexpr uint16_t firstWithStrictFinals = 53;
  if (!field.is(AccFinal))
    return nullptr;
  auto refuseFrom = [&](const Twine &place) {
    return program.linkError(
        illegalAccess,
        (field.isStatic() ? "Update to static final field " : "Update to non-static final field ") +
            binaryName(field.owner->name) + "." + field.name + " attempted from a different " +
            place);
  };
  if (field.owner != writer.owner)
    return refuseFrom("class (" + binaryName(writer.owner->name) +
                      ") than the field's declaring class");
  StringRef initializer = field.isStatic() ? "<clinit>" : "<init>";
  if (writer.name != initializer && writer.owner->file->majorVersion >= firstWithStrictFinals)
    return refuseFrom("method (" + writer.name + ") than the initializer method " + initializer +
                      " ");
  return nullptr;
}

static const Method *findFinalOverridden(const Class &type, const Method &method) {
  if (method.isStatic() || method.is(AccPrivate) || method.isConstructor())
    return nullptr;
  for (const Class *super = type.super; super; super = super->super)
    if (const Method *other = super->findMethod(method.name, method.descriptor);
        other && other->is(AccFinal) && !other->is(AccPrivate) &&
        (other->is(AccPublic) || other->is(AccProtected) || super->sharesPackageWith(type)))
      return other;
  return nullptr;
}

/// Empty unless `super` is sealed against `type`.
static std::string checkSealing(const Class &type, const Class &super) {
  constexpr uint16_t firstWithSealing = 61;
  if (!super.file || super.file->majorVersion < firstWithSealing ||
      !findAttribute(super.file->attributes, "PermittedSubclasses"))
    return "";
  std::string name = binaryName(type.name), sealed = binaryName(super.name);
  if (super.module != type.module)
    return "Failed same module check: subclass " + name + " is in " + placeOf(type) +
           ", and sealed class " + sealed + " is in " + placeOf(super);
  if (!canName(super, type))
    return "Failed same package check: non-public subclass " + name +
           " is not in the package of sealed class " + sealed;
  if (!lists(super, "PermittedSubclasses", type.name))
    return "Failed listed permitted subclass check: class " + name +
           " is not a permitted subclass of " + sealed;
  return "";
}

const LinkError *checkSupertypes(Program &program, const Class &type) {
  constexpr StringRef incompatible = "java/lang/IncompatibleClassChangeError";
  std::string subject = "class " + binaryName(type.name);
  SmallVector<Class *, 4> supertypes(type.interfaces.begin(), type.interfaces.end());
  supertypes.push_back(type.super);
  for (const Class *super : supertypes) {
    if (std::string objection = checkSealing(type, *super); !objection.empty())
      return program.linkError(incompatible, objection);
    if (!canName(type, *super))
      return program.linkError(illegalAccess, subject + " cannot access its " +
                                                  (super->isInterface()     ? "superinterface "
                                                   : super->is(AccAbstract) ? "abstract superclass "
                                                                            : "superclass ") +
                                                  binaryName(super->name) + placesOf(type, *super));
  }
  for (const Method *method : type.methods)
    if (const Method *overridden = findFinalOverridden(type, *method))
      return program.linkError(incompatible, subject + " overrides final method " +
                                                 binaryName(overridden->owner->name) + "." +
                                                 method->name + method->descriptor);
  return nullptr;
}

} // namespace jaot
