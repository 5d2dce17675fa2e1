#include "desugar/Site.h"

#include "desugar/Conversions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

namespace jaot::desugar {

// A synthetic body has room for 65,535 constants. A label of a switch takes few of them, and an
// argument that must be unboxed takes many.
constexpr size_t maxSwitchLabels = 2500;
constexpr size_t maxStaticArguments = 500;
/// JVMS 4.3.3.
constexpr size_t maxParameters = 255;

std::string hiddenClassName(const Class &host, StringRef role, uint64_t number) {
  std::string digits = llvm::utohexstr(number, /*LowerCase=*/true, /*Width=*/16);
  return (host.name + "$$" + role + ".0x" + digits).str();
}

Class &defineHiddenClass(Program &program, Class &host, StringRef role, uint64_t number,
                         ArrayRef<Class *> interfaces, ArrayRef<Program::FieldSpec> fields) {
  return program.defineClass(hiddenClassName(host, role, number), host,
                             program.requireClass("java/lang/Object"), interfaces, fields);
}

Site::Site(Program &program, ConstantDesugarer desugarConstant, Method &caller, uint16_t index)
    : program(program), caller(caller), host(*caller.owner), index(index),
      tag(caller.body.pool->constants.tag(index)), desugarConstant(std::move(desugarConstant)),
      constants(caller.body.pool->constants) {
  if (tag == Tag::MethodType) {
    descriptor = "Ljava/lang/invoke/MethodType;";
  } else if (tag == Tag::MethodHandle) {
    descriptor = "Ljava/lang/invoke/MethodHandle;";
  } else {
    MemberRef member = constants.member(index);
    name = member.name;
    descriptor = member.descriptor;
    bootstrap = &caller.body.pool->file->bootstrapMethods[constants[index].first];
  }
}

const LinkError *Site::resolveLoadable(uint16_t loadable) const {
  switch (constants.tag(loadable)) {
  case Tag::Class:
    return program.resolveClass(*caller.body.pool, loadable).error;
  case Tag::MethodType: {
    MethodType type(program, constants.text(loadable));
    if (type.parameters.size() > maxParameters)
      return program.linkError("java/lang/ClassFormatError",
                               "a method type has too many parameters");
    return type.error;
  }
  case Tag::MethodHandle: {
    DirectHandle handle(program, caller, loadable);
    if (handle.parameters.size() > maxParameters)
      return program.linkError("java/lang/ClassFormatError", "a method has too many parameters");
    return handle.error;
  }
  default:
    return nullptr;
  }
}

const LinkError *Site::resolve() const {
  if (!bootstrap)
    return resolveLoadable(index);
  if (const LinkError *error = resolveLoadable(bootstrap->handle))
    return error;
  if (tag == Tag::Dynamic) {
    if (const LinkError *error = program.loadDescriptor(descriptor).error)
      return error;
  } else {
    MethodType type(program, descriptor);
    if (type.error)
      return type.error;
    if (type.parameters.size() > maxParameters)
      return reject("the call has too many parameters");
  }
  for (uint16_t argument : bootstrap->arguments)
    if (const LinkError *error = resolveLoadable(argument))
      return error;
  bool isSwitch =
      tag == Tag::InvokeDynamic && bootstrapName().owner == "java/lang/runtime/SwitchBootstraps";
  size_t limit = isSwitch ? maxSwitchLabels : maxStaticArguments;
  if (argumentCount() > limit)
    return reject("more than " + Twine(limit) + " static arguments are not supported by jaot");
  return nullptr;
}

uint64_t Site::number() const {
  if (instruction)
    return llvm::xxh3_64bits(caller.fullName()) << 16 | *instruction;
  const ClassFile *file = caller.body.pool->file;
  if (file == host.file)
    return index;
  // Each patch of the host has a pool of its own, and goes by the host's name.
  std::string identity = file->sourceFile.str();
  for (const MemberInfo &method : file->methods)
    identity += (method.name + method.descriptor).str();
  return llvm::xxh3_64bits(identity) << 16 | index;
}

MemberRef Site::bootstrapName() const {
  return constants.member(constants[bootstrap->handle].second);
}

bool Site::hasBootstrap(StringRef owner, StringRef method) const {
  return bootstrap && bootstrapName().owner == owner && bootstrapName().name == method;
}

const LinkError *Site::reject(const Twine &problem) const {
  MemberRef method = bootstrapName();
  return program.linkError("java/lang/BootstrapMethodError",
                           binaryName(method.owner) + "." + method.name + ": " + problem);
}

Tag Site::tagAt(size_t position) const {
  return position < argumentCount() ? constants.tag(indexAt(position)) : Tag::None;
}

Class *Site::asPrimitiveClass() const {
  if (!hasBootstrap(constantBootstraps, "primitiveClass") || argumentCount() != 0 ||
      descriptor != "Ljava/lang/Class;" || name.size() != 1 || kindOf(name) == Kind::Reference)
    return nullptr;
  return &program.primitive(kindOf(name));
}

Class *Site::classAt(size_t position) const {
  if (tagAt(position) == Tag::Class)
    return program.load(textAt(position)).target;
  return tagAt(position) == Tag::Dynamic ? siteAt(position).asPrimitiveClass() : nullptr;
}

void Site::pushBoxed(Assembler &code, size_t position) const {
  auto pushNumber = [&](Kind kind) {
    box(code.pushNumber(tagAt(position), constantAt(position).bits), kind);
  };
  switch (tagAt(position)) {
  case Tag::Integer:
    return pushNumber(Kind::Int);
  case Tag::Long:
    return pushNumber(Kind::Long);
  case Tag::Float:
    return pushNumber(Kind::Float);
  case Tag::Double:
    return pushNumber(Kind::Double);
  case Tag::String:
    code.pushString(textAt(position));
    return;
  case Tag::Class:
    code.pushClass(textAt(position));
    return;
  default:
    Method &getter = desugarConstant(caller, indexAt(position));
    code.invoke(Opcode::Invokestatic, getter.owner->name, getter.name, getter.descriptor);
    box(code, getter.result);
  }
}

} // namespace jaot::desugar
