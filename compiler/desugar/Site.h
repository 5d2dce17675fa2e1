// A constant that needs desugaring, with its bootstrap method and static arguments.

#ifndef JAOT_DESUGAR_SITE_H
#define JAOT_DESUGAR_SITE_H

#include "desugar/DirectHandle.h"

namespace jaot::desugar {

/// `Host$$Role.0x<number>`
std::string hiddenClassName(const Class &host, StringRef role, uint64_t number);
/// Defines a subclass of Object with such a name.
Class &defineHiddenClass(Program &program, Class &host, StringRef role, uint64_t number,
                         ArrayRef<Class *> interfaces, ArrayRef<Program::FieldSpec> fields);

/// As LinkHooks::desugarConstant, for the static arguments of a site.
using ConstantDesugarer = std::function<Method &(Method &caller, uint16_t index)>;

class Site {
public:
  /// For an InvokeDynamic, Dynamic, MethodType or MethodHandle.
  Site(Program &program, ConstantDesugarer desugarConstant, Method &caller, uint16_t index);

  /// Resolves what a JVM does before it calls the bootstrap method, dynamic arguments aside. Once
  /// this returns null, no type or handle of the site has an error.
  const LinkError *resolve() const;

  /// Tells this site from the others of its host, whatever the order of desugaring.
  uint64_t number() const;
  bool hasBootstrap(StringRef owner, StringRef method) const;
  DirectHandle bootstrapHandle() const { return {program, caller, bootstrap->handle}; }
  /// A BootstrapMethodError that names the bootstrap method.
  const LinkError *reject(const Twine &problem) const;

  size_t argumentCount() const { return bootstrap ? bootstrap->arguments.size() : 0; }
  /// None past the last argument.
  Tag tagAt(size_t position) const;
  const Constant &constantAt(size_t position) const { return constants[indexAt(position)]; }
  StringRef textAt(size_t position) const { return constants.text(indexAt(position)); }
  MethodType methodTypeAt(size_t position) const { return {program, textAt(position)}; }
  DirectHandle handleAt(size_t position) const { return {program, caller, indexAt(position)}; }
  Site siteAt(size_t position) const {
    return {program, desugarConstant, caller, indexAt(position)};
  }
  /// For a Class, or a Dynamic that names a primitive type. Otherwise null.
  Class *classAt(size_t position) const;
  /// Pushes an argument as the object that a bootstrap method would get.
  void pushBoxed(Assembler &code, size_t position) const;

  /// The type that this site names through ConstantBootstraps.primitiveClass, or null.
  Class *asPrimitiveClass() const;

  Program &program;
  Method &caller;
  Class &host;
  uint16_t index;
  Tag tag;
  /// Empty for a MethodType or MethodHandle.
  StringRef name;
  /// Of the call, or of the constant's value.
  StringRef descriptor;
  /// The offset of the instruction, if others that name the same constant link by themselves.
  std::optional<uint16_t> instruction;

private:
  uint16_t indexAt(size_t position) const { return bootstrap->arguments[position]; }
  MemberRef bootstrapName() const;
  const LinkError *resolveLoadable(uint16_t loadable) const;

  ConstantDesugarer desugarConstant;
  const ConstantPool &constants;
  const BootstrapMethod *bootstrap = nullptr;
};

constexpr StringRef constantBootstraps = "java/lang/invoke/ConstantBootstraps";

} // namespace jaot::desugar

#endif
