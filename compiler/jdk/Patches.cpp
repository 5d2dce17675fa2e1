#include "jdk/Patches.h"

#include "abi/Object.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Endian.h"

namespace jaot::jdk {

namespace {

/// The annotations of a class or member, by simple name.
class Marks {
public:
  Marks(ArrayRef<Attribute> attributes, const ConstantPool &constants)
      : annotations(readAnnotations(attributes, constants)) {}

  const Annotation *find(StringRef simpleName) const {
    for (const Annotation &annotation : annotations) {
      auto [package, name] = classNameOf(annotation.type).rsplit('/');
      if (name == simpleName &&
          (package == "jaot/annotation" || package == "jdk/internal/vm/annotation"))
        return &annotation;
    }
    return nullptr;
  }

  StringRef valueOf(StringRef simpleName) const {
    const Annotation *annotation = find(simpleName);
    return annotation ? annotation->text("value") : StringRef();
  }

private:
  SmallVector<Annotation, 2> annotations;
};

void applyMarks(const Marks &marks, Class &type) {
  if (marks.find("InitializeAtRunTime"))
    type.runTimeReason = marks.valueOf("InitializeAtRunTime");
}

void applyMarks(const Marks &marks, Field &field) {
  if (marks.find("Mutable"))
    field.imageValue = ImageValue::Mutable;
  if (marks.find("Reset"))
    field.imageValue = ImageValue::Reset;
  if (marks.find("RunTimeOnly"))
    field.imageValue = ImageValue::RunTimeOnly;
}

void applyMarks(const Marks &marks, Method &method) {
  method.isHidden |= marks.find("Hidden") != nullptr;
  method.forceInline |= marks.find("ForceInline") != nullptr;
  method.neverInline |= marks.find("DontInline") != nullptr;
  method.runsRarely |= marks.find("RunsRarely") != nullptr;
  method.runsOften |= marks.find("RunsOften") != nullptr;
  method.isInterpreterLoop |= marks.find("InterpreterLoop") != nullptr;
  method.checksStack &= marks.find("NoStackCheck") == nullptr;
  method.cFunction = marks.valueOf("CFunction");
  method.cEntry = marks.valueOf("CEntry");
}

/// These only tell a JVM where the natives and their fields are.
bool onlyLinksNatives(const Method &method) {
  return method.is(AccNative) && method.descriptor == "()V" &&
         (method.name == "registerNatives" || method.name == "initIDs");
}

} // namespace

Patches::Patches(Program &program) : deferredStatics(program), program(program) {
  std::vector<std::pair<StringRef, std::unique_ptr<ClassFile>>> patches;
  for (StringRef name : program.classPath().listSupport()) {
    if (!name.consume_back(".class"))
      continue;
    llvm::Expected<std::optional<Resource>> found = program.classPath().findClass(name);
    if (!found)
      failInstallation(toString(found.takeError()));
    llvm::Expected<std::unique_ptr<ClassFile>> parsed =
        parseClassFile(found->value_or(Resource{}).bytes);
    if (!parsed)
      failInstallation(name + ": " + toString(parsed.takeError()));
    ClassFile &file = **parsed;
    if (llvm::any_of(file.methods, [&](const MemberInfo &method) {
          return Marks(method.attributes, file.constants).find("CEntry");
        }))
      classesWithEntries.push_back(file.name);
    Marks marks(file.attributes, file.constants);
    if (const Annotation *patch = marks.find("Patch")) {
      StringRef target = patch->text("name").empty()
                             ? classNameOf(patch->text("value"))
                             : program.save(internalName(patch->text("name")));
      targetsByPatch[file.name] = target;
      patches.emplace_back(target, std::move(*parsed));
    }
  }
  for (auto &[target, patch] : patches) {
    renamePatches(*patch);
    for (const MemberInfo &method : patch->methods) {
      Marks marks(method.attributes, patch->constants);
      if (const Annotation *redirect = marks.find("RedirectInJdk"))
        redirections.push_back(
            {redirect->text("call"), method.name, method.descriptor, redirect->text("when")});
    }
    if (!patchByTarget.try_emplace(target, std::move(patch)).second)
      failInstallation(target + " has more than one patch");
  }
}

StringRef Patches::rename(StringRef text) {
  if (StringRef target = targetsByPatch.lookup(text); !target.empty())
    return target;
  if (!isFieldDescriptor(text) && !isMethodDescriptor(text))
    return text;
  std::string renamed;
  for (StringRef rest = text; !rest.empty();) {
    renamed += rest.front();
    if (rest.consume_front("L")) {
      StringRef name = rest.take_until([](char c) { return c == ';'; });
      renamed += rename(name);
      rest = rest.drop_front(name.size());
    } else {
      rest = rest.drop_front();
    }
  }
  return program.save(renamed);
}

void Patches::renamePatches(ClassFile &file) {
  for (Constant &constant : file.constants.entries)
    if (constant.tag == Tag::Utf8)
      constant.text = rename(constant.text);
  for (MemberInfo &member : llvm::concat<MemberInfo>(file.fields, file.methods))
    member.descriptor = rename(member.descriptor);
  if (!file.superName.empty())
    file.superName = rename(file.superName);
  for (StringRef &name : file.interfaceNames)
    name = rename(name);
}

void Patches::apply(Class &type) {
  if (type.origin == Origin::Application)
    return;
  const ConstantPool &constants = type.file->constants;
  if (type.origin == Origin::Support) {
    applyMarks(Marks(type.file->attributes, constants), type);
    for (Field *field : type.fields)
      applyMarks(Marks(field->info->attributes, constants), *field);
  }
  for (Method *method : type.methods) {
    method->isHidden = type.origin == Origin::Support;
    applyMarks(Marks(method->info->attributes, constants), *method);
    if (onlyLinksNatives(*method)) {
      Assembler nothing = program.newAssembler();
      program.setBody(*method, nothing.op(Opcode::Return));
    }
  }
  if (auto found = patchByTarget.find(type.name); found != patchByTarget.end())
    merge(*found->second, type);
  type.runtimeFlags = llvm::StringSwitch<uint32_t>(type.name)
                          .Case("java/lang/ref/Reference", abi::IsReference)
                          .Case("java/lang/ref/SoftReference", abi::IsSoftReference)
                          .Case("java/lang/ref/PhantomReference", abi::IsPhantomReference)
                          .Case("java/lang/ref/FinalReference", abi::IsFinalReference)
                          .Default(0);
}

[[noreturn]] static void failPatch(const ClassFile &patch, const MemberInfo &member,
                                   StringRef problem) {
  failInstallation(patch.name + "." + member.name + " " + member.descriptor + " " + problem);
}

/// Marks the methods that call through this constant of their class file.
static void markCallers(Class &type, size_t constant) {
  for (Method *method : type.methods) {
    if (!method->info || !method->info->code)
      continue;
    // An operand may look like a call, which only costs a method that need not have been compiled.
    ArrayRef<uint8_t> code = method->info->code->bytes;
    for (size_t at = 0; at + 2 < code.size(); ++at)
      method->isAltered |= isBetween(static_cast<Opcode>(code[at]), Opcode::Invokevirtual,
                                     Opcode::Invokeinterface) &&
                           llvm::support::endian::read16be(&code[at + 1]) == constant;
  }
}

/// Sends the calls of `callee`, given as "p/C.name", that the owner of `target` makes to `target`.
static bool redirectCalls(StringRef callee, Method &target) {
  const ConstantPool &constants = target.owner->file->constants;
  for (size_t index = 0; index < constants.entries.size(); ++index) {
    if (constants.tag(index) != Tag::Method && constants.tag(index) != Tag::InterfaceMethod)
      continue;
    auto [owner, name, descriptor] = constants.member(index);
    if (callee.split('.') == std::pair(owner, name) &&
        (target.descriptor == descriptor ||
         target.descriptor == ("(L" + owner + ";" + descriptor.drop_front()).str())) {
      target.owner->redirections.emplace_back(index, &target);
      markCallers(*target.owner, index);
      return true;
    }
  }
  return false;
}

void Patches::merge(const ClassFile &patch, Class &target) {
  target.isPatched = true;
  applyMarks(Marks(patch.attributes, patch.constants), target);
  SmallVector<Field *, 2> deferred;
  bool defersRest = false;
  for (const MemberInfo &info : patch.fields) {
    Field *field = mergeField(patch, info, target);
    Marks marks(info.attributes, patch.constants);
    if (const Annotation *deferral = marks.find("Deferred"); deferral && field) {
      deferred.push_back(field);
      defersRest |= !deferral->text("withRest").empty();
    }
  }
  Pool &pool = program.addPool(patch);
  for (const MemberInfo &method : patch.methods)
    mergeMethod(pool, method, target);
  if (!deferred.empty())
    deferredStatics.splitInitializer(target, deferred, defersRest);
}

/// Gives the field of the target, or null for a constant.
Field *Patches::mergeField(const ClassFile &patch, const MemberInfo &info, Class &target) {
  Marks marks(info.attributes, patch.constants);
  // javac has put the values of constants where they are used.
  if (!marks.find("Alias") && findAttribute(info.attributes, "ConstantValue"))
    return nullptr;
  Field *field = marks.find("Alias") ? program.lookUpField(target, info.name, info.descriptor)
                                     : target.findField(info.name);
  if ((field != nullptr) != (marks.find("Alias") != nullptr) && !marks.find("SomeUpdates"))
    failPatch(patch, info, field ? "is already in its target" : "is not in its target");
  if (!field)
    field = &program.addField(target, info.flags, info.name, info.descriptor);
  applyMarks(marks, *field);
  return field;
}

void Patches::mergeMethod(Pool &pool, const MemberInfo &info, Class &target) {
  const ClassFile &patch = *pool.file;
  Marks marks(info.attributes, patch.constants);
  StringRef name = marks.find("Named") ? marks.valueOf("Named") : info.name;
  auto require = [&](Method *found) -> Method & {
    if (!found || found->isStatic() != ((info.flags & AccStatic) != 0))
      failPatch(patch, info, "is not in its target");
    return *found;
  };
  auto setCode = [&](Method &method, Pool *constants, const MemberInfo &from) {
    method.body = from.code ? Body{constants, &*from.code} : Body();
    applyMarks(marks, method);
  };
  if (marks.find("SomeUpdates") && !target.findMethod(name, info.descriptor))
    return;
  if (marks.find("Alias")) {
    require(program.lookUpMethod(target, name, info.descriptor));
  } else if (marks.find("Replace")) {
    Method &method = require(target.findMethod(name, info.descriptor));
    if (!method.is(AccNative) && marks.valueOf("Replace").empty())
      failPatch(patch, info, "is not native, and its replacement gives no reason");
    setCode(method, &pool, info);
  } else if (name != "<init>") {
    if (target.findMethod(name, info.descriptor) || name == "<clinit>")
      failPatch(patch, info, "cannot be added to its target");
    Method &added = program.addMethod(target, info.flags, name, info.descriptor);
    added.isHidden = true;
    if (marks.find("Original")) {
      added.flags &= ~AccNative;
      setCode(added, &program.addPool(*target.file),
              *require(target.findMethod(marks.valueOf("Original"), info.descriptor)).info);
    } else {
      setCode(added, &pool, info);
    }
    if (const Annotation *redirect = marks.find("Redirect"))
      if (!added.isStatic() || !redirectCalls(redirect->text("call"), added))
        failPatch(patch, info, "matches no call in its target");
  }
}

} // namespace jaot::jdk
