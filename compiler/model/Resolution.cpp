// Resolution and selection of members (JVMS 5.4.3 to 5.4.6), with HotSpot's messages.

#include "model/Program.h"

#include "model/Access.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace jaot {

constexpr StringRef incompatibleChange = "java/lang/IncompatibleClassChangeError";

/// "void p.C.name(int, long)", or with no class if `owner` is empty.
static std::string describeMethod(StringRef owner, StringRef name, StringRef descriptor) {
  Signature signature(descriptor);
  std::string prefix = owner.empty() ? "" : binaryName(owner) + ".";
  return (sourceName(signature.result) + " " + prefix + name + "(" +
          llvm::join(llvm::map_range(signature.parameters, sourceName), ", ") + ")")
      .str();
}

std::string quoted(const Method &method) {
  return "'" + describeMethod(method.owner->name, method.name, method.descriptor) + "'";
}

Resolved<Class> Program::resolveClass(Pool &pool, uint16_t index) {
  if (void *known = pool.resolved[index])
    return static_cast<Class *>(known);
  Resolved<Class> type = load(pool.constants.text(index));
  if (const LinkError *error = type && pool.user ? checkAccess(*this, *pool.user, *type) : nullptr)
    return error;
  pool.resolved[index] = type.target;
  return type;
}

Class *Program::findConcealed(Pool &pool, const Bytecode &instruction) {
  using enum Opcode;
  Opcode opcode = instruction.opcode;
  bool namesMember = isBetween(opcode, Getstatic, Invokeinterface);
  if (!pool.user ||
      (!namesMember &&
       !llvm::is_contained({Ldc, New, Anewarray, Checkcast, Instanceof, Multianewarray}, opcode)))
    return nullptr;
  uint16_t index = namesMember ? pool.constants[instruction.operand].first : instruction.operand;
  Class *type =
      pool.constants.tag(index) == Tag::Class ? resolveClass(pool, index).target : nullptr;
  while (type && type->component)
    type = type->component;
  if (!type)
    return nullptr;
  // The check at run time also makes those of loading, unless the class's initialisation does.
  auto isInitialized = [&] {
    if (!llvm::is_contained({Getstatic, Putstatic, Invokestatic}, opcode))
      return namesMember || opcode == New;
    MemberRef member = pool.constants.member(instruction.operand);
    return type->findField(member.name, member.descriptor) ||
           type->findMethod(member.name, member.descriptor);
  };
  bool checksLoading = mayFailToLoad(*type) && !isInitialized() && !pool.user->isSubtypeOf(*type);
  return checksLoading || !exports.isDeclaredFor(*pool.user, *type) ? type : nullptr;
}

Field *Program::lookUpField(Class &type, StringRef name, StringRef descriptor) {
  if (Field *field = type.findField(name, descriptor))
    return field;
  // Recursion would walk every path through a lattice of interfaces.
  for (Class *direct : type.interfaces)
    for (Class *interface : llvm::concat<Class *const>(ArrayRef(direct), direct->allInterfaces))
      if (Field *field = interface->findField(name, descriptor))
        return field;
  return type.super ? lookUpField(*type.super, name, descriptor) : nullptr;
}

Resolved<Field> Program::resolveField(Method &user, const Bytecode &instruction) {
  Pool &pool = *user.body.pool;
  auto *field = static_cast<Field *>(pool.resolved[instruction.operand]);
  if (!field) {
    Resolved<Class> owner = resolveClass(pool, pool.constants[instruction.operand].first);
    if (!owner)
      return owner.error;
    MemberRef member = pool.constants.member(instruction.operand);
    field = lookUpField(*owner, member.name, member.descriptor);
    if (!field)
      return linkError("java/lang/NoSuchFieldError",
                       "Class " + binaryName(member.owner) + " does not have member field '" +
                           sourceName(member.descriptor) + " " + member.name + "'");
    if (const LinkError *error =
            pool.user ? checkAccess(*this, *pool.user, *owner, *field) : nullptr)
      return error;
    pool.resolved[instruction.operand] = field;
  }
  bool wantsStatic = instruction.opcode <= Opcode::Putstatic;
  if (field->isStatic() != wantsStatic)
    return linkError(incompatibleChange,
                     (wantsStatic ? "Expected static field " : "Expected non-static field ") +
                         binaryName(pool.constants.member(instruction.operand).owner) + "." +
                         field->name);
  if (pool.user &&
      (instruction.opcode == Opcode::Putstatic || instruction.opcode == Opcode::Putfield))
    if (const LinkError *error = checkAssignment(*this, user, *field))
      return error;
  return field;
}

/// JVMS 5.4.3.3.
static SmallVector<Method *, 2> maximallySpecific(const Class &type, StringRef name,
                                                  StringRef descriptor) {
  SmallVector<Method *, 2> candidates;
  for (Class *interface : type.allInterfaces)
    if (Method *method = interface->findMethod(name, descriptor))
      if (!method->is(AccPrivate) && !method->isStatic())
        candidates.push_back(method);
  SmallVector<Method *, 2> specific;
  for (Method *candidate : candidates)
    if (llvm::none_of(candidates, [&](Method *other) {
          return other != candidate && other->owner->isSubtypeOf(*candidate->owner);
        }))
      specific.push_back(candidate);
  return specific;
}

static bool isConcrete(const Method *method) { return !method->is(AccAbstract); }

Method *Program::lookUpMethod(Class &type, StringRef name, StringRef descriptor) {
  for (Class *owner = &type; owner; owner = owner->super) {
    Method *method = owner->findMethod(name, descriptor);
    bool isObjectOfInterface = type.isInterface() && owner != &type;
    if (method && (!isObjectOfInterface || (method->is(AccPublic) && !method->isStatic())))
      return method;
  }
  SmallVector<Method *, 2> specific = maximallySpecific(type, name, descriptor);
  if (auto *concrete = llvm::find_if(specific, isConcrete); concrete != specific.end())
    return *concrete;
  return specific.empty() ? nullptr : specific.front();
}

/// JVMS 2.9.3.
static Method *findPolymorphic(const Class &type, StringRef name) {
  if (type.name != "java/lang/invoke/MethodHandle" && type.name != "java/lang/invoke/VarHandle")
    return nullptr;
  Method *method = type.findMethod(name);
  return method && method->is(AccNative) && method->is(AccVarargs) ? method : nullptr;
}

Resolved<CallTarget> Program::resolveCall(Method &caller, const Bytecode &instruction) {
  std::pair<const void *, unsigned> key(caller.body.pool, instruction.operand << 8 |
                                                              static_cast<int>(instruction.opcode));
  // Each such instruction is linked by itself (JVMS 6.5).
  if (instruction.opcode == Opcode::Invokedynamic)
    key = {&caller, instruction.index};
  if (CallTarget *known = calls.lookup(key))
    return known;
  Resolved<CallTarget> call = resolveInvoke(caller, instruction);
  if (call)
    calls[key] = call.target;
  return call;
}

Resolved<CallTarget> Program::resolveInvoke(Method &caller, const Bytecode &instruction) {
  auto direct = [&](Method &method) { return new (arena) CallTarget{&method, nullptr}; };
  auto index = static_cast<uint16_t>(instruction.operand);
  Opcode opcode = instruction.opcode;
  if (opcode == Opcode::Invokedynamic)
    return direct(hooks->desugarCallSite(caller, instruction));
  if (opcode == Opcode::Ldc)
    return direct(hooks->desugarConstant(caller, index));

  Pool &pool = *caller.body.pool;
  for (auto [redirected, target] : caller.owner->redirections)
    if (redirected == index && pool.file == caller.owner->file)
      return direct(*target);
  Resolved<Class> named = resolveClass(pool, pool.constants[index].first);
  if (!named)
    return named.error;
  bool wantsInterface = pool.constants.tag(index) == Tag::InterfaceMethod;
  if (pool.file && named->isInterface() != wantsInterface)
    return linkError(incompatibleChange, (wantsInterface ? "Found class " : "Found interface ") +
                                             binaryName(named->name) + ", but " +
                                             (wantsInterface ? "interface" : "class") +
                                             " was expected");
  MemberRef member = pool.constants.member(index);
  if (Method *declared = findPolymorphic(*named, member.name))
    return direct(hooks->desugarPolymorphicCall(*declared, member.descriptor));

  Method *method = lookUpMethod(*named, member.name, member.descriptor);
  if (!method || (method->isConstructor() && method->owner != named.target))
    return linkError("java/lang/NoSuchMethodError",
                     "'" + describeMethod(member.owner, member.name, member.descriptor) + "'");
  if (const LinkError *error =
          pool.user ? checkAccess(*this, *pool.user, *named, *method) : nullptr)
    return error;
  if (method->isStatic() != (opcode == Opcode::Invokestatic))
    return linkError(incompatibleChange, (method->isStatic() ? "Expecting non-static method "
                                                             : "Expected static method ") +
                                             quoted(*method));

  if (opcode == Opcode::Invokespecial && !method->isConstructor()) {
    // A call to a superclass's method starts its search at the direct superclass.
    Class &current = *caller.owner;
    if (!named->isInterface() && &current != named.target && current.isSubtypeOf(*named) &&
        !method->is(AccPrivate))
      method = lookUpMethod(*current.super, member.name, member.descriptor);
    if (method->isStatic())
      return linkError(incompatibleChange, "Expecting non-static method " + quoted(*method));
    if (method->is(AccAbstract))
      return linkError("java/lang/AbstractMethodError", quoted(*method));
  }
  if (opcode == Opcode::Invokespecial || !method->isOverridable() || named->isArray())
    return direct(*method);
  return new (arena) CallTarget{method, named.target};
}

/// JVMS 5.4.5, for two methods of one name and descriptor.
static bool canOverride(const Method &method, const Method &overridden) {
  if (&method == &overridden)
    return true;
  if (method.is(AccPrivate) || method.isStatic() || overridden.is(AccPrivate))
    return false;
  if (overridden.is(AccPublic) || overridden.is(AccProtected) ||
      method.owner->sharesPackageWith(*overridden.owner))
    return true;
  for (Class *between = method.owner->super; between && between != overridden.owner;
       between = between->super)
    if (Method *link = between->findMethod(method.name, method.descriptor))
      if (canOverride(*link, overridden) && canOverride(method, *link))
        return true;
  return false;
}

/// The methods with code among which selection must find just one.
static SmallVector<Method *, 2> selectable(const Class &receiver, Method &resolved) {
  SmallVector<Method *, 2> found;
  for (const Class *owner = &receiver; owner && found.empty(); owner = owner->super)
    if (Method *method = owner->findMethod(resolved.name, resolved.descriptor))
      if (canOverride(*method, resolved))
        found.push_back(method);
  if (found.empty())
    found = maximallySpecific(receiver, resolved.name, resolved.descriptor);
  llvm::erase_if(found, std::not_fn(isConcrete));
  return found;
}

Method *findSelection(const Class &receiver, Method &resolved) {
  SmallVector<Method *, 2> found = selectable(receiver, resolved);
  return found.size() == 1 ? found.front() : nullptr;
}

Method &Program::select(Class &receiver, Method &resolved) {
  if (Method *known = selections.lookup({&receiver, &resolved}))
    return *known;
  Method &selected = selectUncached(receiver, resolved);
  selections[{&receiver, &resolved}] = &selected;
  return selected;
}

Method *Program::peekSelection(Class &receiver, Method &resolved) const {
  if (Method *known = selections.lookup({&receiver, &resolved}))
    return known;
  return resolved.isOverridable() ? findSelection(receiver, resolved) : &resolved;
}

Method &Program::selectUncached(Class &receiver, Method &resolved) {
  if (!resolved.isOverridable())
    return resolved;
  SmallVector<Method *, 2> found = selectable(receiver, resolved);
  if (found.size() == 1)
    return *found.front();

  Assembler code = newAssembler();
  if (found.empty()) {
    StringRef sort = resolved.owner->is(AccAbstract) ? "abstract class " : "class ";
    code.throwNew("java/lang/AbstractMethodError",
                  "Receiver class " + binaryName(receiver.name) +
                      " does not define or inherit an implementation of the resolved method '" +
                      (resolved.is(AccAbstract) ? "abstract " : "") +
                      describeMethod("", resolved.name, resolved.descriptor) + "' of " +
                      (resolved.owner->isInterface() ? "interface " : sort) +
                      binaryName(resolved.owner->name) + ".");
  } else {
    auto nameOf = [](Method *method) { return (method->owner->name + "." + method->name).str(); };
    code.throwNew(incompatibleChange, "Conflicting default methods: " +
                                          llvm::join(llvm::map_range(found, nameOf), " "));
  }
  // No class file can declare this name, so no lookup finds the method.
  return defineMethod(receiver, AccPrivate, resolved.owner->name + ";" + resolved.name,
                      resolved.descriptor, code);
}

const Body &Program::decodedBody(Method &method) {
  Body &body = method.body;
  if (body.decoded)
    return body;
  if (!body.pool) {
    makeThrow(method, *linkError(method.is(AccNative) ? "java/lang/UnsatisfiedLinkError"
                                                      : "java/lang/AbstractMethodError",
                                 quoted(method)));
    return body;
  }
  // The class never initialises, but the analysis may still look at its methods.
  if (const LinkError *error = verify(*method.owner)) {
    makeThrow(method, *error);
    return body;
  }
  llvm::Expected<DecodedCode> decoded = decode(*body.code, body.pool->constants);
  if (!decoded) {
    makeThrow(method, *linkError("java/lang/VerifyError",
                                 toString(decoded.takeError()) + " in " + method.fullName()));
    return body;
  }
  body.decoded = std::move(*decoded);
  body.maxLocals = body.code->maxLocals;
  body.maxStack = body.code->maxStack;
  return body;
}

} // namespace jaot
