#include "desugar/Site.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

namespace jaot::desugar {

std::string hiddenClassName(const Class &host, StringRef role, uint64_t number) {
  std::string digits = llvm::utohexstr(number, /*LowerCase=*/true, /*Width=*/16);
  return (host.name + "$$" + role + ".0x" + digits).str();
}

Class &defineHiddenClass(Program &program, Class &host, StringRef role, uint64_t number,
                         ArrayRef<Class *> interfaces, ArrayRef<Program::FieldSpec> fields) {
  return program.defineClass(hiddenClassName(host, role, number), host,
                             program.requireClass("java/lang/Object"), interfaces, fields);
}

Site::Site(Program &program, Method &caller, uint16_t index)
    : program(program), caller(caller), host(*caller.owner), index(index),
      constants(caller.body.pool->constants),
      bootstrap(caller.body.pool->file->bootstrapMethods[constants[index].first]) {
  name = constants.member(index).name;
  descriptor = constants.member(index).descriptor;
}

bool Site::fitsSyntheticBody() const {
  // Such a body has room for 65,535 constants, and a label of a switch takes a few of them.
  constexpr size_t maxArguments = 2500;
  constexpr size_t maxParameters = 255; // JVMS 4.3.3.
  auto fits = [](StringRef type) { return Signature(type).parameters.size() <= maxParameters; };
  return argumentCount() <= maxArguments && fits(descriptor) &&
         llvm::all_of(bootstrap.arguments, [&](uint16_t each) {
           return constants.tag(each) != Tag::MethodType || fits(constants.text(each));
         });
}

const LinkError *Site::resolveLoadable(uint16_t loadable) const {
  switch (constants.tag(loadable)) {
  case Tag::Class:
    return program.resolveClass(*caller.body.pool, loadable).error;
  case Tag::MethodType:
    return MethodType(program, constants.text(loadable)).error;
  case Tag::MethodHandle:
    return DirectHandle(program, caller, loadable).error;
  default:
    return nullptr;
  }
}

const LinkError *Site::resolve() const {
  const LinkError *error = resolveLoadable(bootstrap.handle);
  error = error ? error : MethodType(program, descriptor).error;
  for (uint16_t argument : bootstrap.arguments)
    error = error ? error : resolveLoadable(argument);
  return error;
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

bool Site::hasBootstrap(StringRef owner, StringRef method) const {
  MemberRef named = constants.member(constants[bootstrap.handle].second);
  return named.owner == owner && named.name == method;
}

Tag Site::tagAt(size_t position) const {
  return position < argumentCount() ? constants.tag(indexAt(position)) : Tag::None;
}

Class *Site::classAt(size_t position) const {
  return tagAt(position) == Tag::Class ? program.load(textAt(position)).target : nullptr;
}

} // namespace jaot::desugar
